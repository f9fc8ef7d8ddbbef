//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Decides which hand-written code of a file is deleted, and deletes it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_PRUNE_H
#define ISEM_TOOLS_ISEM_DROP_IN_PRUNE_H

#include "Survey.h"

namespace llvm::isem::dropin {

/// What decides whether a piece may be deleted.
struct Knowledge {
  Coverage Covered;
  /// Of the pieces that the records were compared with, and those that the
  /// maintainer has read.
  std::set<std::string> Hashes;
  /// The hash of each piece, for each version that is known.
  std::vector<std::map<std::string, std::string>> Versions;
  /// The hashes of the pieces that the maintainer wants deleted though no
  /// record speaks of them.
  std::set<std::string> Unwanted;
  /// Their declarations go too.
  std::set<std::string> DeletedMethods;

  bool knows(const Piece &P) const;
  /// Why \p P may be deleted if it is known.
  std::optional<Claim> findReason(const Piece &P) const;
};

/// The pieces to delete, each with the claim that lets it go.
using Deletions = std::map<std::string, Claim>;

Deletions chooseDeletions(const Survey &S, const Knowledge &K);

/// The cuts that delete \p Chosen, in order, and so that the blank lines that
/// are left look as if meant.
std::vector<Cut> chooseCuts(const Survey &S, const Deletions &Chosen);

std::string applyCuts(StringRef Text, ArrayRef<Cut> Cuts);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_PRUNE_H
