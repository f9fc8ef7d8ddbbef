//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the records that only isem-audit uses.
///
//===----------------------------------------------------------------------===//

#include "Inputs/AuditPlan.h"
#include "Inputs/Inputs.h"
#include "Support/RecordSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

static AuditPlan::Waiver readWaiver(RecordReader &Reader) {
  AuditPlan::Waiver W{Reader.getGlobs("Intrinsics"), Reader.getGlobs("Opcodes"),
                      Reader.getWords("Effects"), Reader.getText("Reason"),
                      Reader.getOrigin()};
  for (const std::string &Effect : W.Effects)
    if (!is_contained(AuditPlan::EffectNames, Effect))
      Reader.error("the effects are " +
                   join(ArrayRef(AuditPlan::EffectNames), ", ") +
                   ", and not '" + Effect + "'");
  if (Reader.ok() && StringRef(W.Reason).trim().empty())
    Reader.error("the record must say why the effects are harmless");
  return W;
}

AuditPlan isem::readAuditPlan(RecordSet &Records, const InputModel &M) {
  AuditPlan Plan;
  if (auto Only = Records.readOnly("AuditTarget", M.Target.TargetName)) {
    RecordReader &Reader = *Only;
    Plan.Triple = Reader.getWord("Triple");
    Plan.Processors = Reader.getWords("Processors");
  }
  for (RecordReader &Reader : Records.read("ArrivesIn")) {
    if (std::optional<unsigned> Input = M.findInput(Reader.getRecord("Input")))
      Plan.Arrivals.push_back(
          {*Input, Reader.getWord("Argument", /*MayBeEmpty=*/true),
           Reader.getWords("Registers"),
           Reader.getWord("EntryLoadsThrough", /*MayBeEmpty=*/true),
           Reader.getInts("ServesCastsFrom", 0, 31)});
  }
  for (RecordReader &Reader : Records.read("CallRecipe")) {
    Plan.Recipes.push_back(
        {Reader.getText("Glob"), Reader.getTexts("Types"),
         Reader.getTexts("Operands"), Reader.getTexts("CallAttributes"),
         Reader.getInts("InRegOperands", 0, UINT16_MAX),
         Reader.getText("Declarations"),
         Reader.getWord("CallingConv", /*MayBeEmpty=*/true),
         Reader.getWord("Triple", /*MayBeEmpty=*/true),
         Reader.getText("FunctionAttributes"), Reader.getText("Parameters"),
         Reader.getText("Body"), Reader.getOrigin()});
  }
  if (auto Only = Records.readOnly("EffectAudit", M.Target.TargetName)) {
    RecordReader &Reader = *Only;
    Plan.Quads = {Reader.getWord("Triple"), Reader.getWord("CallingConv"),
                  Reader.getWord("Pass"), Reader.getGlobs("Opcodes")};
  }
  for (RecordReader &Reader : Records.read("HarmlessEffects"))
    Plan.Waivers.push_back(readWaiver(Reader));
  return Plan;
}
