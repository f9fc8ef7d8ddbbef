//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The actions that a backend's folds need.
///
//===----------------------------------------------------------------------===//

#include "Driver/Action.h"

using namespace llvm;
using namespace llvm::isem;

static void folds(const Model &M, raw_ostream &OS) { emitFolds(M.Folds, OS); }
static const Action<folds> FoldsAction("gen-folds", "The InstCombine folds",
                                       "GenFolds.inc");

static void wrongFolds(const Model &M, raw_ostream &OS) {
  emitWrongConstantFolds(M.Folds, OS);
}
static const Action<wrongFolds>
    WrongFoldsAction("gen-wrong-constant-folds",
                     "What a tree's constant folder must leave alone");
