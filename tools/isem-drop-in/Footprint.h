//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What an earlier run left in a tree, and whether it is still as it was left.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_FOOTPRINT_H
#define ISEM_TOOLS_ISEM_DROP_IN_FOOTPRINT_H

#include "ChangeSet.h"
#include "Manifest.h"

namespace llvm::isem::dropin {

/// Gathers errors, so that one run reports them all.
class Faults {
public:
  /// Returns whether \p E was an error.
  bool add(Error E) {
    bool Failed = bool(E);
    All = joinErrors(std::move(All), std::move(E));
    return Failed;
  }
  void add(const Twine &Message) { add(createStringError(Message)); }
  Error take() { return std::move(All); }

private:
  Error All = Error::success();
};

/// One of the tree's files, apart from the lines that were inserted.
struct Unhooked {
  std::string Text;
  Insertions Removed;
};

struct Footprint {
  /// Nothing if isem has never been dropped in.
  Contents ManifestText;
  Manifest Recorded;

  static Expected<Footprint> read(const ChangeSet &Tree);

  Expected<Unhooked> unhook(const ChangeSet &Tree, const std::string &Path,
                            const std::string &Text) const;

  /// Plans to give one of isem's files new contents, unless that would lose an
  /// edit.
  Error replaceCopy(ChangeSet &Tree, const std::string &Path,
                    Contents Wanted) const;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_FOOTPRINT_H
