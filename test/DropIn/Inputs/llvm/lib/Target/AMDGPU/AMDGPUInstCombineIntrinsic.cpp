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

#include "AMDGPUTargetTransformInfo.h"
#include "ImageQuestions.h"
#include "Mock.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"

using namespace llvm;
using namespace llvm::folds;

static Constant *getMark(Type *Ty) { return ConstantFP::get(Ty, 77); }

/// This comment goes with its function.
static bool isSingle(const Value &V) { return V.getType()->isFloatTy(); }

bool GCNTTIImpl::foldsReciprocals() const { return ST != nullptr; }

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
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_raw_atomic_buffer_load:
  case Intrinsic::amdgcn_s_buffer_load:
    return simplifyAMDGCNMemoryIntrinsicDemanded(Combiner, Call, Used, -1,
                                                 true);
  default:
    return std::nullopt;
  }
}

std::optional<Instruction *>
GCNTTIImpl::instCombineIntrinsic(InstCombiner &Combiner,
                                 IntrinsicInst &Call) const {
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_rcp: {
    if (!foldsReciprocals() || !isSingle(Call))
      return std::nullopt;
    return Combiner.replaceInstUsesWith(Call, getMark(Call.getType()));
  }
  case Intrinsic::amdgcn_fract: // No rule replaces this one.
  case Intrinsic::amdgcn_rsq: {
    return Combiner.replaceInstUsesWith(Call, getMark(Call.getType()));
  }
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
