//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock InstCombine, which keeps some intrinsics from the target.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace {

struct InstCombinerImpl {
  static std::optional<Instruction *>
  targetInstCombineIntrinsic(IntrinsicInst &Call) {
    outs() << "; The target sees " << Call.getName() << '\n';
    return std::nullopt;
  }

  static Instruction *visitCallInst(IntrinsicInst *II) {
    Intrinsic::ID IID = II->getIntrinsicID();
    switch (IID) {
    case Intrinsic::sin:
    case Intrinsic::amdgcn_sin: {
      return nullptr;
    }
    case Intrinsic::amdgcn_wave_reduce_umin:
      return II;
    default:
      return targetInstCombineIntrinsic(*II).value_or(nullptr);
    }
  }
};

} // namespace

void mock::combineGenerically(IntrinsicInst &Call) {
  InstCombinerImpl::visitCallInst(&Call);
}
