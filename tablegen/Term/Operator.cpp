//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What all operators have in common.
///
//===----------------------------------------------------------------------===//

#include "Term/Operator.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace llvm::isem;

static const std::pair<StringRef, const fltSemantics *> FloatTypes[] = {
    {"half", &APFloat::IEEEhalf()},
    {"bfloat", &APFloat::BFloat()},
    {"float", &APFloat::IEEEsingle()},
    {"double", &APFloat::IEEEdouble()}};

std::optional<ScalarType> ScalarType::of(const TypeFacts &Type) {
  if (std::optional<unsigned> Width = Type.getIntWidth())
    return ScalarType{*Width};
  if (Type.getAddressSpace())
    return ScalarType{64};
  for (auto [Name, Semantics] : FloatTypes)
    if (Name == Type.Element)
      return ScalarType{APFloat::getSizeInBits(*Semantics), Semantics};
  return std::nullopt;
}

std::string ScalarType::spell() const {
  for (auto [Name, Known] : FloatTypes)
    if (Known == Semantics)
      return Name.str();
  return "i" + utostr(Width);
}

bool TermOperator::allowsWidths(unsigned Result, unsigned Operand) const {
  switch (Widths) {
  case Relation::Any:
    return true;
  case Relation::Wider:
    return Result > Operand;
  case Relation::Narrower:
    return Result < Operand;
  case Relation::SameWidth:
    return Result == Operand;
  case Relation::HalfWidth:
    return 2 * Result == Operand;
  }
  llvm_unreachable("unknown relation");
}

static TypeFacts getElementFacts(char Letter) {
  if (Letter == 'h')
    return {TypeFacts::FP, "half", {}, false};
  if (isLower(Letter))
    return {TypeFacts::Int,
            Letter == 'b'   ? "i1"
            : Letter == 's' ? "i16"
            : Letter == 'w' ? "i32"
                            : "i64",
            {},
            false};
  return {StringRef("IJ").contains(Letter)   ? TypeFacts::Int
          : StringRef("FG").contains(Letter) ? TypeFacts::FP
          : Letter == 'P'                    ? TypeFacts::Pointer
                                             : TypeFacts::Any,
          "",
          {},
          false};
}

TermOperator isem::makeOperator(StringRef Name, StringRef Types) {
  TermOperator Op;
  Op.Name = Name;
  // One character for each overloaded type: a letter, or the mark of a shape.
  std::string Variables;
  auto GetVariable = [&](char Key, const TypeFacts &Facts) {
    if (!is_contained(Variables, Key)) {
      Variables += Key;
      Op.Sig.Overloads.push_back(Facts);
    }
    return Variables.find(Key);
  };
  for (StringRef Word : split(Types, ' ')) {
    TypeSpec &Spec = (Op.Sig.Results.empty() ? Op.Sig.Results : Op.Sig.Params)
                         .emplace_back();
    if (isLower(Word.front()))
      Spec.Facts = getElementFacts(Word.front());
    else
      Spec.ElementFrom =
          GetVariable(Word.front(), getElementFacts(Word.front()));
    if (Word.ends_with("."))
      Spec.Facts.NumElements = 0;
    else
      Spec.ShapeFrom = GetVariable(Word.ends_with("*") ? '*' : ' ', {});
  }
  return Op;
}

const TermOperator *isem::findOperator(StringRef Name) {
  static const StringMap<TermOperator> ByName = [] {
    StringMap<TermOperator> All;
    for (auto Make :
         {makeScalarOperators, makeLaneOperators, makeRuleOperators})
      for (const TermOperator &Op : Make())
        All[Op.Name] = Op;
    return All;
  }();
  auto Found = ByName.find(Name);
  return Found == ByName.end() ? nullptr : &Found->second;
}

std::string
isem::fillIn(StringRef Form,
             function_ref<std::optional<std::string>(StringRef Word)> Replace) {
  std::string Text;
  while (!Form.empty()) {
    StringRef Word = Form.take_while(isAlnum);
    if (Word.empty())
      Word = Form.take_front();
    Text += Replace(Word).value_or(Word.str());
    Form = Form.drop_front(Word.size());
  }
  return Text;
}
