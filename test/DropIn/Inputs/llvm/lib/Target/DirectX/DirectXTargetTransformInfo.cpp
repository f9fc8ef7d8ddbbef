//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Hands the mock to the passes. No record has the entries for dx.sign.
///
//===----------------------------------------------------------------------===//

#include "DirectXTargetTransformInfo.h"
#include "Mock.h"
#include "llvm/IR/IntrinsicsDirectX.h"

using namespace llvm;

bool DirectXTTIImpl::isTargetIntrinsicTriviallyScalarizable(
    Intrinsic::ID Which) const {
  return Which == Intrinsic::dx_sign;
}

bool DirectXTTIImpl::isTargetIntrinsicWithScalarOpAtArg(Intrinsic::ID Which,
                                                        unsigned Place) const {
  switch (Which) {
  case Intrinsic::dx_wave_readlane:
    return Place != 0;
  default:
    return false;
  }
}

bool DirectXTTIImpl::isTargetIntrinsicWithOverloadTypeAtArg(Intrinsic::ID Which,
                                                            int Place) const {
  switch (Which) {
  case Intrinsic::dx_isinf:
  case Intrinsic::dx_sign:
    return Place == 0;
  default:
    return Place == -1;
  }
}

llvm::TargetTransformInfo getDirectXInfo(const llvm::Function &F) {
  return llvm::TargetTransformInfo(
      std::make_unique<llvm::DirectXTTIImpl>(F.getDataLayout()));
}
