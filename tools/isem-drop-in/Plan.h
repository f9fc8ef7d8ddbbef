//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Works out the changes that drop isem into a tree, or take it out again.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_PLAN_H
#define ISEM_TOOLS_ISEM_DROP_IN_PLAN_H

#include "Footprint.h"

namespace llvm::isem::dropin {

/// What the maintainer is told of the hand-written code, with its places.
struct Report {
  /// It no longer runs.
  std::vector<std::string> Superseded;
  /// It could not be stopped.
  std::vector<std::string> Warnings;
};

/// Adds to \p Tree the changes that bring it to the isem installed in \p
/// Prefix.
Expected<Report> planDropIn(ChangeSet &Tree, const Footprint &Old,
                            StringRef Prefix);

/// Adds to \p Tree the changes that take isem out of it.
Error planUndo(ChangeSet &Tree, const Footprint &Old);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_PLAN_H
