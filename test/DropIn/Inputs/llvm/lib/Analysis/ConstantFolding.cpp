//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock constant folder, which would fold any intrinsic.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

bool mock::canConstantFoldCallTo(const CallBase *Site, const Function *Callee) {
  return Site->getCalledOperand() == Callee && Callee->isIntrinsic();
}
