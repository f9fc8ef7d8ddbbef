//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Hands the mock to the passes. Its tables have only a fork's own entries.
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
  return Which == Intrinsic::dx_sign && Place != 0;
}

bool DirectXTTIImpl::isTargetIntrinsicWithOverloadTypeAtArg(Intrinsic::ID Which,
                                                            int Place) const {
  return Place == (Which == Intrinsic::dx_sign ? 0 : -1);
}

llvm::TargetTransformInfo getDirectXInfo(const llvm::Function &F) {
  return llvm::TargetTransformInfo(
      std::make_unique<llvm::DirectXTTIImpl>(F.getDataLayout()));
}
