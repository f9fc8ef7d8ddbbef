//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The action that gives a backend the accesses of calls.
///
//===----------------------------------------------------------------------===//

#include "Driver/Action.h"

using namespace llvm;
using namespace llvm::isem;

static void accesses(const Model &M, raw_ostream &OS) {
  emitAccesses(M, M.Accesses, OS);
}
static const Action<accesses> AccessesAction("gen-accesses",
                                             "The memory that calls access",
                                             "GenAccesses.inc");
