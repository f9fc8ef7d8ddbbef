//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Mock folds. They give 77, so that a test can see which of them still run.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"

using namespace llvm;

namespace {

struct GCNTTIImpl : TargetTransformInfoImplBase {
  GCNTTIImpl(const Function &F, const TargetSubtargetInfo *ST)
      : TargetTransformInfoImplBase(F.getDataLayout()), ST(ST) {}

  const TargetSubtargetInfo *getST() const { return ST; }
  std::optional<Instruction *>
  instCombineIntrinsic(InstCombiner &Combiner,
                       IntrinsicInst &Call) const override;

  const TargetSubtargetInfo *ST;
};

} // namespace

std::optional<Instruction *>
GCNTTIImpl::instCombineIntrinsic(InstCombiner &Combiner,
                                 IntrinsicInst &Call) const {
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_rcp:
  case Intrinsic::amdgcn_rsq:
    return Combiner.replaceInstUsesWith(Call,
                                        ConstantFP::get(Call.getType(), 77));
  default:
    return std::nullopt;
  }
}

TargetTransformInfo getGCNInfo(const Function &F, const TargetMachine &TM) {
  return TargetTransformInfo(
      std::make_unique<GCNTTIImpl>(F, TM.getSubtargetImpl(F)));
}
