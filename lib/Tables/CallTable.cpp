//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One target's facts about results and operands.
///
//===----------------------------------------------------------------------===//

#include "Generated.h"
#include "Tables.h"

#define GET_OPERAND_CHECKS
#include ISEM_GENERATED(GenOperands.inc)
#define GET_RESULTS
#include ISEM_GENERATED(GenResults.inc)

using namespace llvm;

const isem::CallTable &isem::ISEM_TARGET::getCallTable() {
  static const CallTable Table = {annotateResult, findInvalidOperand};
  return Table;
}
