//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The action that a verifier needs.
///
//===----------------------------------------------------------------------===//

#include "Driver/Action.h"

using namespace llvm;
using namespace llvm::isem;

static void operands(const Model &M, raw_ostream &OS) {
  emitOperandChecks(M, M.OperandChecks, OS);
}
static const Action<operands> OperandsAction("gen-operands",
                                             "The checks of immediates",
                                             "GenOperands.inc");
