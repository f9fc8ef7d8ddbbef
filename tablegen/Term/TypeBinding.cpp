//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives fixed types to the type variables of a term.
///
//===----------------------------------------------------------------------===//

#include "Term/TypeBinding.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

bool TypeBinding::bind(const TermType &Type, const TypeFacts &Fixed) {
  unsigned NumElements = Fixed.NumElements.value_or(0);
  return Type.includes(Fixed) &&
         Elements.try_emplace(Type.ElementId, Fixed).first->second.Element ==
             Fixed.Element &&
         Shapes.try_emplace(Type.ShapeId, NumElements).first->second ==
             NumElements;
}

bool TypeBinding::bind(const Definition &D, ArrayRef<TypeFacts> Fixed) {
  for (auto [Parameter, Type] : zip_equal(D.Parameters, Fixed.drop_front()))
    if (!bind(Parameter.Type, Type))
      return false;
  // An intrinsic with no result leaves the type to its meaning.
  return (Fixed.front().Element.empty() || bind(D.Value.Type, Fixed.front())) &&
         allowsCasts(D.Value) &&
         all_of(D.Domain, [&](const Term &T) { return allowsCasts(T); });
}

TypeFacts TypeBinding::get(const TermType &Type) const {
  TypeFacts Fixed;
  Fixed.narrowElement(Type);
  if (auto Bound = Elements.find(Type.ElementId); Bound != Elements.end()) {
    Fixed.narrowElement(Bound->second);
  } else if (auto Other = Elements.find(Type.WidthOf);
             Type.WidthOf && Other != Elements.end()) {
    unsigned Width = ScalarType::of(Other->second).value_or(ScalarType()).Width;
    Fixed.Element = "i" + utostr(Type.WidthShift < 0
                                     ? std::max(Width >> -Type.WidthShift, 1U)
                                     : Width << Type.WidthShift);
  }
  auto Shape = Shapes.find(Type.ShapeId);
  Fixed.NumElements =
      Shape == Shapes.end() ? Type.NumElements.value_or(0) : Shape->second;
  return Fixed;
}

bool TypeBinding::allowsCasts(const Term &Root) const {
  return all_of(Root.preorder(), [&](const Term *T) {
    if (!T->getOp() || T->getOp()->Widths == TermOperator::Relation::Any)
      return true;
    std::optional<ScalarType> To = ScalarType::of(get(T->Type));
    std::optional<ScalarType> From = ScalarType::of(get(T->Operands[0].Type));
    return To && From && T->getOp()->allowsWidths(To->Width, From->Width);
  });
}
