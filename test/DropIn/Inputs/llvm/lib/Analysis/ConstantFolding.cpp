//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock constant folder, which would fold any call to its first operand.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

Constant *mock::ConstantFoldCall(const CallBase *Site, const Function *Callee,
                                 ArrayRef<Constant *> Arguments) {
  return Site->getCalledOperand() == Callee ? Arguments.front() : nullptr;
}
