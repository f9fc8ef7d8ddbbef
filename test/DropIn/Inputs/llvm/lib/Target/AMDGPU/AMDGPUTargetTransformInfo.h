//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The class of the mock folds.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_AMDGPUTARGETTRANSFORMINFO_H
#define ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_AMDGPUTARGETTRANSFORMINFO_H

#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

namespace llvm::folds {

struct GCNTTIImpl : TargetTransformInfoImplBase {
  GCNTTIImpl(const Function &F, const TargetSubtargetInfo *ST)
      : TargetTransformInfoImplBase(F.getDataLayout()), ST(ST) {}

  const TargetSubtargetInfo *getST() const { return ST; }

  /// Only a fold that the rules replace asks this.
  bool foldsReciprocals() const;

  std::optional<Instruction *>
  instCombineIntrinsic(InstCombiner &Combiner,
                       IntrinsicInst &Call) const override;
  std::optional<Value *> simplifyDemandedVectorEltsIntrinsic(
      InstCombiner &Combiner, IntrinsicInst &Call, APInt Used, APInt &, APInt &,
      APInt &, std::function<void(Instruction *, unsigned, APInt, APInt &)>)
      const override;

  const TargetSubtargetInfo *ST;
};

} // namespace llvm::folds

#endif // ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_AMDGPUTARGETTRANSFORMINFO_H
