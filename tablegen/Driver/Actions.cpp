//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The list of the registered actions.
///
//===----------------------------------------------------------------------===//

#include "Driver/Actions.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::isem;

static std::vector<const Action *> &getRegistry() {
  static std::vector<const Action *> Registry;
  return Registry;
}

static void add(const Action &New) {
  auto Later = partition_point(
      getRegistry(), [&](const Action *A) { return A->Flag < New.Flag; });
  getRegistry().insert(Later, &New);
}

Action::Action(StringRef Flag, EmitFn Emit, StringRef Help, StringRef Suffix)
    : Flag(Flag), Help(Help), Emit(Emit), Suffix(Suffix) {
  add(*this);
}

Action::Action(StringRef Flag, DumpFn Dump, StringRef Help)
    : Flag(Flag), Help(Help), Dump(Dump) {
  add(*this);
}

ArrayRef<const Action *> isem::getActions() { return getRegistry(); }
