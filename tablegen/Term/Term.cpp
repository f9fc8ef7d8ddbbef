//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Queries on terms.
///
//===----------------------------------------------------------------------===//

#include "Term/Term.h"
#include "Runtime/Arithmetic.h"
#include "Target/IntrinsicInfo.h"
#include "llvm/ADT/STLExtras.h"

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

std::optional<APInt> ConstantSpec::getBits(ScalarType Type) const {
  switch (K) {
  case Kind::Int:
  case Kind::NullPtr:
    return makeInt(Type.Width, Int);
  case Kind::SignedMin:
    return APInt::getSignedMinValue(Type.Width);
  case Kind::SignedMax:
    return APInt::getSignedMaxValue(Type.Width);
  case Kind::FP:
    return makeFloat(*Type.Semantics, FP).bitcastToAPInt();
  default:
    return std::nullopt;
  }
}

bool ConstantSpec::fitsInWidth(unsigned Width) const {
  return K != Kind::Int || (Int < 0 ? isIntN(Width, Int) : isUIntN(Width, Int));
}

bool isem::operator==(const Term &A, const Term &B) {
  auto Tie = [](const Term &T) {
    const PatternDemands &P = T.Match;
    return std::tie(T.Name, T.Operands, T.Required, T.Type, P.OneUse, P.Flags,
                    P.SwapsWithNext, P.OneOfTypes, P.SharedType, P.Answers);
  };
  const Helper *Left = A.getHelper(), *Right = B.getHelper();
  return Tie(A) == Tie(B) &&
         (A.Kind == B.Kind ||
          (Left && Right && Left->Formula && Left->Formula == Right->Formula));
}

bool Term::hasResult() const {
  return !getCallee() || !getCallee()->Sig.Results.empty();
}

std::string Term::getWord() const {
  if (getCallee())
    return "int_" + getCallee()->Enumerator;
  if (getConstant())
    return getConstant()->Spelling;
  if (getHelper())
    return getHelper()->Name;
  return getOp() && !getCopy()           ? getOp()->Name
         : isVariable() && !Name.empty() ? "$" + Name
                                         : "";
}

std::vector<const Term *> Term::preorder() const {
  std::vector<const Term *> All = {this};
  for (const Term &Operand : Operands)
    append_range(All, Operand.preorder());
  return All;
}

const Term *Term::find(StringRef Wanted) const {
  for (const Term *P : preorder()) {
    if (P->Name == Wanted)
      return P;
    for (const Term &Each : P->Match.Answers)
      if (Each.Name == Wanted)
        return &Each;
  }
  return nullptr;
}

const Term *Term::findSubjectOf(StringRef Wanted) const {
  for (const Term *P : preorder())
    if (any_of(P->Match.Answers,
               [&](const Term &A) { return A.Name == Wanted; }))
      return P;
  return nullptr;
}

std::vector<Term> Term::getVariants() const {
  std::vector<Term> Variants = {*this};
  if (isEitherExtension()) {
    Variants.front().Kind = findOperator("from_i16");
    Variants.emplace_back(*this).Kind = findOperator("sext");
  }
  for (auto [Index, Operand] : enumerate(Operands)) {
    std::vector<Term> Extended;
    for (const Term &Choice : Operand.getVariants())
      for (const Term &Variant : Variants)
        Extended.emplace_back(Variant).Operands[Index] = Choice;
    Variants = std::move(Extended);
  }
  for (auto [Index, Operand] : enumerate(Operands)) {
    if (!Operand.Match.SwapsWithNext)
      continue;
    for (Term Swapped : std::vector(Variants)) {
      std::swap(Swapped.Operands[Index], Swapped.Operands[Index + 1]);
      Variants.push_back(std::move(Swapped));
    }
  }
  return Variants;
}

const Term *Term::findValueOfType(const TermType &Wanted) const {
  if (Type.isSameAs(Wanted))
    return this;
  for (const Term *P : preorder())
    if (!P->Name.empty() && P->Type.isSameAs(Wanted))
      return P;
  for (const Term &Operand : Operands)
    if (Operand.Type.isSameAs(Wanted))
      return &Operand;
  return nullptr;
}

std::vector<const Term *> Term::postorder() const {
  std::vector<const Term *> All;
  for (const Term &Operand : Operands)
    append_range(All, Operand.postorder());
  All.push_back(this);
  return All;
}
