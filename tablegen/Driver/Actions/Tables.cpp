//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The action that a backend's tables need.
///
//===----------------------------------------------------------------------===//

#include "Driver/Action.h"

using namespace llvm;
using namespace llvm::isem;

static void tables(const Model &M, raw_ostream &OS) {
  emitTables(M, M.Tables, OS);
}
static const Action<tables>
    TablesAction("gen-tables", "Queries of the tables that records declare",
                 "GenTables.inc");
