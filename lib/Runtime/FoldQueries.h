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

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/KnownFPClass.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"

namespace llvm::isem {

inline SimplifyQuery getQuery(const InstCombiner &IC, const IntrinsicInst &II) {
  return IC.getSimplifyQuery().getWithInstruction(&II);
}

inline KnownBits getKnownBits(const InstCombiner &IC, const IntrinsicInst &II,
                              const Value *V) {
  return computeKnownBits(V, getQuery(IC, II));
}

inline ConstantRange getUnsignedRange(const InstCombiner &IC,
                                      const IntrinsicInst &II, const Value *V) {
  return computeConstantRangeIncludingKnownBits(V, /*ForSigned=*/false,
                                                getQuery(IC, II));
}

inline ConstantRange getSignedRange(const InstCombiner &IC,
                                    const IntrinsicInst &II, const Value *V) {
  return computeConstantRangeIncludingKnownBits(V, /*ForSigned=*/true,
                                                getQuery(IC, II));
}

inline bool isNever(const InstCombiner &IC, const IntrinsicInst &II,
                    const Value *V, FPClassTest Classes) {
  return computeKnownFPClass(V, Classes, getQuery(IC, II))
      .isKnownNever(Classes);
}

inline bool hasClearSignBit(const InstCombiner &IC, const IntrinsicInst &II,
                            const Value *V) {
  return computeKnownFPSignBit(V, getQuery(IC, II)) == false;
}

inline bool keepsDenormals(const IntrinsicInst &II, const Value *V) {
  return II.getFunction()->getDenormalMode(
             V->getType()->getScalarType()->getFltSemantics()) ==
         DenormalMode::getIEEE();
}

inline bool flushesDenormals(const IntrinsicInst &II, const Value *V) {
  return II.getFunction()->getDenormalMode(
             V->getType()->getScalarType()->getFltSemantics()) ==
         DenormalMode::getPreserveSign();
}

inline bool isInSameBlock(const IntrinsicInst &II, const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->getParent() == II.getParent();
}

/// Whatever its operands are. For a shift, LLVM would rely on the amount.
inline bool makesNoPoison(const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && !I->isShift() && !canCreatePoison(cast<Operator>(I));
}

/// The error that !fpmath allows, rounded down.
inline unsigned getWholeULPs(const Value *V) {
  const auto *Op = dyn_cast<FPMathOperator>(V);
  return Op ? unsigned(std::min(Op->getFPAccuracy(), float(UINT16_MAX))) : 0;
}

/// Whether V is plainly the same in all the lanes that run II. Lanes may leave
/// a loop in different turns, so a call in another block does not count.
inline bool isPlainlyUniform(const IntrinsicInst &II, const Value *V,
                             bool (*IsUniformArgument)(const Argument &),
                             bool (*IsAlwaysUniform)(const IntrinsicInst &)) {
  if (const auto *C = dyn_cast<Constant>(V))
    return !C->isThreadDependent();
  if (const auto *A = dyn_cast<Argument>(V))
    return IsUniformArgument(*A);
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call && isInSameBlock(II, Call) && IsAlwaysUniform(*Call);
}

/// An answer, in the form in which a helper takes it.
inline Constant *makeAnswer(const IntrinsicInst &II, const APInt &Number) {
  return ConstantInt::get(II.getContext(), Number);
}

inline Constant *makeAnswer(const IntrinsicInst &II, unsigned Number) {
  return makeAnswer(II, APInt(32, Number));
}

inline Constant *makeAnswer(const IntrinsicInst &II, bool Truth) {
  return ConstantInt::getBool(II.getContext(), Truth);
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDQUERIES_H
