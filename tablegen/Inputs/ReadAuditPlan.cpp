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

using namespace llvm;
using namespace llvm::isem;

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
         Reader.getWord("Triple", /*MayBeEmpty=*/true), Reader.getOrigin()});
  }
}
