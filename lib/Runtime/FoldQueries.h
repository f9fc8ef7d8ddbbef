//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Answers what the guards of the fold rules ask about a value.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDQUERIES_H
#define ISEM_LIB_RUNTIME_FOLDQUERIES_H

#include "FoldSite.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/Support/KnownFPClass.h"

namespace llvm::isem {

inline SimplifyQuery getQuery(FoldSite &Site) {
  return Site.IC.getSimplifyQuery().getWithInstruction(Site.Root);
}

ISEM_COMPACT inline KnownBits getKnownBits(FoldSite &Site, const Value *V) {
  return computeKnownBits(V, getQuery(Site));
}

ISEM_COMPACT inline ConstantRange getUnsignedRange(FoldSite &Site,
                                                   const Value *V) {
  return computeConstantRangeIncludingKnownBits(V, /*ForSigned=*/false,
                                                getQuery(Site));
}

ISEM_COMPACT inline ConstantRange getSignedRange(FoldSite &Site,
                                                 const Value *V) {
  return computeConstantRangeIncludingKnownBits(V, /*ForSigned=*/true,
                                                getQuery(Site));
}

ISEM_COMPACT inline bool isNever(FoldSite &Site, const Value *V,
                                 FPClassTest Classes) {
  return computeKnownFPClass(V, Classes, getQuery(Site)).isKnownNever(Classes);
}

ISEM_COMPACT inline bool hasClearSignBit(FoldSite &Site, const Value *V) {
  return computeKnownFPSignBit(V, getQuery(Site)) == false;
}

ISEM_COMPACT inline bool hasDenormalMode(FoldSite &Site, const Value *V,
                                         DenormalMode Mode) {
  return Site.F.getDenormalMode(
             V->getType()->getScalarType()->getFltSemantics()) == Mode;
}

inline bool isInSameBlock(FoldSite &Site, const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->getParent() == Site.Root->getParent();
}

/// Whatever its operands are. For a shift, LLVM would rely on the amount.
ISEM_COMPACT inline bool makesNoPoison(const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && !I->isShift() && !canCreatePoison(cast<Operator>(I));
}

/// Whether it is up to the other operand alone if V traps or makes poison.
ISEM_COMPACT inline bool takesAnyLeft(Value *V) {
  using namespace PatternMatch;
  auto *Op = dyn_cast<BinaryOperator>(V);
  if (!Op || Op->hasPoisonGeneratingAnnotations())
    return false;
  // Only a signed division by -1 can overflow.
  const APInt *Divisor = nullptr;
  return !is_contained({Instruction::SDiv, Instruction::SRem},
                       Op->getOpcode()) ||
         (match(Op->getOperand(1), m_APInt(Divisor)) && !Divisor->isAllOnes());
}

ISEM_COMPACT inline unsigned getElementWidth(FoldSite &Site, const Value *V) {
  Type *Element = V->getType()->getScalarType();
  return Element->isPointerTy()
             ? Site.IC.getDataLayout().getPointerTypeSizeInBits(Element)
             : Element->getScalarSizeInBits();
}

/// All ones unless V is a pointer, or a vector of them.
inline unsigned getAddressSpace(const Value *V) {
  Type *Ty = V->getType();
  return Ty->isPtrOrPtrVectorTy() ? Ty->getPointerAddressSpace() : ~0U;
}

/// The error that !fpmath allows, rounded down.
ISEM_COMPACT inline unsigned getWholeULPs(const Value *V) {
  const auto *Op = dyn_cast<FPMathOperator>(V);
  return Op ? unsigned(std::min(Op->getFPAccuracy(), float(UINT16_MAX))) : 0;
}

/// Whether V is plainly the same in all the lanes at the site. Lanes may leave
/// a loop in different turns, so a call in another block does not count.
inline bool isPlainlyUniform(FoldSite &Site, const Value *V,
                             bool (*IsUniformArgument)(const Argument &),
                             bool (*IsAlwaysUniform)(const IntrinsicInst &)) {
  if (const auto *C = dyn_cast<Constant>(V))
    return !C->isThreadDependent();
  if (const auto *A = dyn_cast<Argument>(V))
    return IsUniformArgument(*A);
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call && isInSameBlock(Site, Call) && IsAlwaysUniform(*Call);
}

/// An answer, in the form in which a helper takes it.
ISEM_COMPACT inline Value *makeAnswer(FoldSite &Site, const APInt &Number) {
  return ConstantInt::get(Site.II.getContext(), Number);
}

ISEM_COMPACT inline Value *makeAnswer(FoldSite &Site, unsigned Number) {
  return makeAnswer(Site, APInt(32, Number));
}

ISEM_COMPACT inline Value *makeAnswer(FoldSite &Site, bool Truth) {
  return ConstantInt::getBool(Site.II.getContext(), Truth);
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDQUERIES_H
