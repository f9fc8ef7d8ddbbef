//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock of the question whether an instruction really reads a register.
///
//===----------------------------------------------------------------------===//

#include "SIInstrInfo.h"

using namespace llvm;

bool SIInstrInfo::isIgnorableUse(const MachineOperand &Use) const {
  return Use.isImplicit();
}
