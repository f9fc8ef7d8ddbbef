//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock table of addressing modes, with a fork's own case.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace {

struct SITargetLowering {
  bool getAddrModeArguments(const IntrinsicInst *Call,
                            SmallVectorImpl<Value *> &Found,
                            Type *&Accessed) const {
    Accessed = nullptr;
    switch (Call->getIntrinsicID()) {
    case Intrinsic::amdgcn_ds_append:
    case Intrinsic::amdgcn_s_prefetch_data:
      Found.push_back(Call->getArgOperand(0));
      break;
    default:
      break;
    }
    return !Found.empty();
  }
};

} // namespace

SmallVector<Value *> mock::getAddresses(const IntrinsicInst &Call) {
  SmallVector<Value *> Found;
  Type *Accessed;
  if (!SITargetLowering().getAddrModeArguments(&Call, Found, Accessed))
    return {};
  return Found;
}
