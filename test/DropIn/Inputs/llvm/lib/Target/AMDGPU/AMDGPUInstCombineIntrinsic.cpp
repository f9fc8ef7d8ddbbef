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

#include "ImageQuestions.h"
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
  std::optional<Value *> simplifyDemandedVectorEltsIntrinsic(
      InstCombiner &Combiner, IntrinsicInst &Call, APInt Used, APInt &, APInt &,
      APInt &, std::function<void(Instruction *, unsigned, APInt, APInt &)>)
      const override;

  const TargetSubtargetInfo *ST;
};

} // namespace

static std::optional<Instruction *>
simplifyAMDGCNImageIntrinsic(IntrinsicInst &Call) {
  if (getMIMGLZMappingInfo()) {
    return &Call;
  }
  if (getMIMGMIPMappingInfo())
    return &Call;
  for (StringRef Part : {"a fork's fold"})
    ask(Part);
  if (getMIMGBiasMappingInfo())
    Call.setName("biased");
  else if (ask("more bias"))
    return &Call;
  if (getMIMGOffsetMappingInfo())
    return &Call;
  if (hasD16Images())
    return &Call;
  if (!hasA16())
    return std::nullopt;
  ask("G16");
  return std::nullopt; // The last part.
}

static Value *simplifyAMDGCNMemoryIntrinsicDemanded(InstCombiner &,
                                                    IntrinsicInst &Call,
                                                    const APInt &Used, int,
                                                    bool IsLoad) {
  outs() << "; " << Call.getFunction()->getName()
         << (IsLoad ? " loads " : " stores ") << Used.popcount() << '\n';
  return nullptr;
}

std::optional<Value *> GCNTTIImpl::simplifyDemandedVectorEltsIntrinsic(
    InstCombiner &Combiner, IntrinsicInst &Call, APInt Used, APInt &, APInt &,
    APInt &,
    std::function<void(Instruction *, unsigned, APInt, APInt &)>) const {
  if (Call.getIntrinsicID() == Intrinsic::amdgcn_raw_atomic_buffer_load)
    return simplifyAMDGCNMemoryIntrinsicDemanded(Combiner, Call, Used, -1,
                                                 true);
  return std::nullopt;
}

std::optional<Instruction *>
GCNTTIImpl::instCombineIntrinsic(InstCombiner &Combiner,
                                 IntrinsicInst &Call) const {
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_fract:
  case Intrinsic::amdgcn_rsq:
    return Combiner.replaceInstUsesWith(Call,
                                        ConstantFP::get(Call.getType(), 77));
  case Intrinsic::amdgcn_image_load_1d:
    return simplifyAMDGCNImageIntrinsic(Call);
  default:
    return std::nullopt;
  }
}

TargetTransformInfo getGCNInfo(const Function &F, const TargetMachine &TM) {
  return TargetTransformInfo(
      std::make_unique<GCNTTIImpl>(F, TM.getSubtargetImpl(F)));
}
