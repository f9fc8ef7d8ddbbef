//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock table of clobbers, with a fork's own case.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/Analysis/MemorySSA.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

static bool isReallyAClobber(const Value *Address, MemoryDef *Access) {
  const auto *Call = cast<CallBase>(Access->getMemoryInst());
  switch (Call->getIntrinsicID()) {
  case Intrinsic::amdgcn_wave_barrier:
  case Intrinsic::amdgcn_s_sethalt:
    return false;
  default:
    return Address != Call;
  }
}

bool mock::clobbers(MemoryDef &Access) {
  return isReallyAClobber(nullptr, &Access);
}
