//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The action that corrects the properties of a tree's intrinsics.
///
//===----------------------------------------------------------------------===//

#include "Driver/Action.h"

using namespace llvm;
using namespace llvm::isem;

static void corrections(const Model &M, raw_ostream &OS) {
  emitCorrections(M, OS);
}
static const Action<corrections>
    CorrectionsAction("gen-corrections",
                      "Corrected properties for a tree's Intrinsics.td");
