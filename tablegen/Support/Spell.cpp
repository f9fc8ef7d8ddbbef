//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes values as a record would.
///
//===----------------------------------------------------------------------===//

#include "Support/RecordReader.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

SmallVector<std::string> isem::spellArguments(const Record &Def,
                                              const Record &Class) {
  SmallVector<std::string> Arguments;
  for (const Init *Parameter : Class.getTemplateArgs()) {
    std::string Name =
        StringRef(Parameter->getAsUnquotedString()).split(':').second.str();
    const RecordVal *Field = Def.getValue(toUpper(Name[0]) + Name.substr(1));
    const Init *Default = Class.getValue(Parameter)->getValue();
    if (Field && Field->getValue() != Default)
      Arguments.push_back((Default->isComplete() ? Name + " = " : "") +
                          spellDag(Field->getValue()));
  }
  return Arguments;
}

std::string isem::spellDag(const Init *Value, StringRef Name) {
  std::string Text;
  if (const auto *Dag = dyn_cast<DagInit>(Value)) {
    Text = "(" + spellDag(Dag->getOperator(), Dag->getNameStr());
    for (unsigned I = 0; I != Dag->getNumArgs(); ++I)
      Text +=
          (I ? ", " : " ") + spellDag(Dag->getArg(I), Dag->getArgNameStr(I));
    Text += ")";
  } else if (const auto *List = dyn_cast<ListInit>(Value)) {
    ListSeparator Comma;
    for (const Init *Element : *List)
      Text += StringRef(Comma).str() + spellDag(Element);
    Text = "[" + Text + "]";
  } else if (const Record *Def = asRecord(Value)) {
    Text = spellName(*Def);
    if (const Record *Class = Def->getRecords().getClass(Text);
        Class && Def->isAnonymous())
      Text += "<" + join(spellArguments(*Def, *Class), ", ") + ">";
  } else if (Name.empty() || !isa<UnsetInit>(Value)) {
    Text = Value->getAsString();
  }
  if (Name.empty())
    return Text;
  return Text + (Text.empty() ? "$" : ":$") + Name.str();
}
