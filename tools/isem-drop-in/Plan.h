//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Works out the changes that give a tree some parts of isem, or none.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_PLAN_H
#define ISEM_TOOLS_ISEM_DROP_IN_PLAN_H

#include "HookedFile.h"

namespace llvm::isem::dropin {

/// A tree as an earlier run left it, with its hand-written code put back.
class Planner {
public:
  explicit Planner(ChangeSet &Tree) : Tree(Tree) {}

  Error readManifest();
  const Selection &getParts() const { return Old.Parts; }

  /// Prints a line for each piece that isem could take the place of, which a
  /// list of known pieces has to hold.
  Error listPieces(raw_ostream &OS);

  /// Adds to the tree the changes that leave it with the parts of \p K, from
  /// the isem that is installed in \p Prefix.
  Expected<Report> plan(const std::string &Prefix, Knowledge K,
                        ArrayRef<std::string> Replace);

private:
  Error openFiles(const Selection &Parts);
  void planOwnFiles(const Manifest &New);

  ChangeSet &Tree;
  Contents ManifestText, BackupText;
  Manifest Old;
  std::vector<std::unique_ptr<HookedFile>> Hooked;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_PLAN_H
