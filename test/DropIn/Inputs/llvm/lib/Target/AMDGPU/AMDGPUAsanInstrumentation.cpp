//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock list of the operands that a sanitizer checks.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace mock {

struct InterestingMemoryOperand {
  InterestingMemoryOperand(Instruction *Access, unsigned Operand, bool Writes,
                           Type *Ty, MaybeAlign) {
    outs() << ", checks " << *Ty << (Writes ? " to " : " from ")
           << Access->getOperand(Operand)->getName();
  }
};

static void
getInterestingMemoryOperands(Module &Unit, Instruction *Access,
                             SmallVectorImpl<InterestingMemoryOperand> &Found) {
  switch (cast<IntrinsicInst>(Access)->getIntrinsicID()) {
  case Intrinsic::masked_load:
    Found.emplace_back(Access, 0, false, Access->getType(), Align(1));
    break;
  case Intrinsic::amdgcn_raw_ptr_buffer_load:
    Found.emplace_back(Access, 0, false, Access->getType(), Align(4));
    break;
  default:
    break;
  }
}

void sanitize(IntrinsicInst &Call) {
  SmallVector<InterestingMemoryOperand> Found;
  getInterestingMemoryOperands(*Call.getModule(), &Call, Found);
}

} // namespace mock
