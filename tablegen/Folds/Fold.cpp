//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Queries on fold rules.
///
//===----------------------------------------------------------------------===//

#include "Folds/Fold.h"

using namespace llvm;
using namespace llvm::isem;

unsigned ConstantSpec::getClasses() const {
  switch (K) {
  case Kind::Int:
  case Kind::SignedMin:
  case Kind::SignedMax:
    return TypeFacts::Int;
  case Kind::FP:
  case Kind::NaN:
  case Kind::AnyZeroFP:
    return TypeFacts::FP;
  case Kind::NullPtr:
    return TypeFacts::Pointer;
  case Kind::Literal:
    return TypeFacts::Int | TypeFacts::FP;
  case Kind::Poison:
  case Kind::Undef:
  case Kind::AnyConstant:
    return TypeFacts::Any;
  }
  llvm_unreachable("unknown kind of constant");
}

bool ConstantSpec::isNumber() const {
  return !(getClasses() & TypeFacts::Pointer);
}

std::vector<const Pattern *> Pattern::flatten() const {
  std::vector<const Pattern *> All = {this};
  for (const Pattern &Operand : Operands)
    append_range(All, Operand.flatten());
  return All;
}

const Pattern *Pattern::find(StringRef Wanted) const {
  for (const Pattern *P : flatten())
    if (P->Name == Wanted)
      return P;
  return nullptr;
}

std::vector<Pattern> Pattern::getVariants() const {
  std::vector<Pattern> Variants = {*this};
  for (auto [Index, Operand] : enumerate(Operands)) {
    std::vector<Pattern> Extended;
    for (const Pattern &Choice : Operand.getVariants())
      for (const Pattern &Variant : Variants)
        Extended.emplace_back(Variant).Operands[Index] = Choice;
    Variants = std::move(Extended);
  }
  for (auto [Index, Operand] : enumerate(Operands)) {
    if (!Operand.SwapsWithNext)
      continue;
    for (Pattern Swapped : std::vector(Variants)) {
      std::swap(Swapped.Operands[Index], Swapped.Operands[Index + 1]);
      Variants.push_back(std::move(Swapped));
    }
  }
  return Variants;
}

const Pattern *Pattern::findValueOfType(const FoldType &Wanted) const {
  if (Type.isSameAs(Wanted))
    return this;
  for (const Pattern *P : flatten())
    if (!P->Name.empty() && P->Type.isSameAs(Wanted))
      return P;
  for (const Pattern &Operand : Operands)
    if (Operand.Type.isSameAs(Wanted))
      return &Operand;
  return nullptr;
}

std::vector<const Expression *> Expression::flatten() const {
  std::vector<const Expression *> All;
  for (const Expression &Operand : Operands)
    append_range(All, Operand.flatten());
  All.push_back(this);
  return All;
}

bool Fold::mayDecline() const {
  return !Guards.empty() || Does == Action::SetOperand ||
         any_of(Value.flatten(), [](const Expression *E) {
           return E->Computation || (E->Callee && E->Callee->isConvergent());
         });
}
