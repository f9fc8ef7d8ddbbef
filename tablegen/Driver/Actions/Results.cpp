//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The action that gives the facts about results.
///
//===----------------------------------------------------------------------===//

#include "Driver/Action.h"

using namespace llvm;
using namespace llvm::isem;

static void results(const Model &M, raw_ostream &OS) {
  emitResults(M, M.Results, OS);
}
static const Action<results>
    ResultsAction("gen-results", "What is known of results", "GenResults.inc");
