//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The actions that the repair of resources needs.
///
//===----------------------------------------------------------------------===//

#include "Driver/Action.h"

using namespace llvm;
using namespace llvm::isem;

static void effects(const Model &M, raw_ostream &OS) {
  emitEffects(M, M.Resources, OS);
}
static const Action<effects> EffectsAction("gen-effects",
                                           "Queries and corrections of effects",
                                           "GenEffects.inc");

static void newIntrinsics(const Model &M, raw_ostream &OS) {
  emitNewIntrinsics(M, OS);
}
static const Action<newIntrinsics>
    NewIntrinsicsAction("gen-new-intrinsics",
                        "Recognition of intrinsics that LLVM lacks",
                        "GenNewIntrinsics.inc");
