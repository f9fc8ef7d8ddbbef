//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The actions that a backend's attributor needs.
///
//===----------------------------------------------------------------------===//

#include "Driver/Action.h"

using namespace llvm;
using namespace llvm::isem;

static void attributes(const Model &M, raw_ostream &OS) {
  emitAttributes(M.Needs, OS);
}
static const Action<attributes> AttributesAction("gen-attributes",
                                                 "The list of implicit inputs",
                                                 "Attributes.def");

static void attributor(const Model &M, raw_ostream &OS) {
  emitAttributor(M.Needs, OS);
}
static const Action<attributor> AttributorAction("gen-attributor",
                                                 "The attributor's tables",
                                                 "GenAttributor.inc");
