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

#include "Model/ModelBuilder.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// For a field that the first release's schema lacks.
static std::string getLaterText(RecordReader &Reader, StringRef Field) {
  return Reader.getDef().getValue(Field) ? Reader.getText(Field) : "";
}

static AuditPlan::Waiver readWaiver(const Record &Def) {
  RecordReader Reader(Def);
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

void ModelBuilder::readAuditPlan() {
  if (const Record *Def = getOnly("AuditTarget")) {
    RecordReader Reader(*Def);
    M.Audit.Triple = Reader.getWord("Triple");
    M.Audit.Processors = Reader.getWords("Processors");
  }
  for (const Record *Def : getAll("ArrivesIn")) {
    RecordReader Reader(*Def);
    if (std::optional<unsigned> Input = findInput(Reader.getRecord("Input")))
      M.Audit.Arrivals.push_back(
          {*Input, Reader.getWord("Argument", /*MayBeEmpty=*/true),
           Reader.getWords("Registers"),
           Reader.getWord("EntryLoadsThrough", /*MayBeEmpty=*/true),
           Reader.getInts("ServesCastsFrom", 0, 31)});
  }
  for (const Record *Def : getAll("CallRecipe")) {
    RecordReader Reader(*Def);
    M.Audit.Recipes.push_back(
        {Reader.getText("Glob"), Reader.getTexts("Types"),
         Reader.getTexts("Operands"), Reader.getTexts("CallAttributes"),
         Reader.getInts("InRegOperands", 0, UINT16_MAX),
         Reader.getText("Declarations"),
         Reader.getWord("CallingConv", /*MayBeEmpty=*/true),
         Reader.getWord("Triple", /*MayBeEmpty=*/true),
         getLaterText(Reader, "FunctionAttributes"),
         getLaterText(Reader, "Parameters"), getLaterText(Reader, "Body"),
         Reader.getOrigin()});
  }
  if (const Record *Def = getOnly("EffectAudit")) {
    RecordReader Reader(*Def);
    M.Audit.Quads = {Reader.getWord("Triple"), Reader.getWord("CallingConv"),
                     Reader.getWord("Pass"), Reader.getGlobs("Opcodes")};
  }
  for (const Record *Def : getAll("HarmlessEffects"))
    M.Audit.Waivers.push_back(readWaiver(*Def));
}
