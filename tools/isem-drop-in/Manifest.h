//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What isem-drop-in keeps in a tree: the list of what it did, and the code
/// that it deleted.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_MANIFEST_H
#define ISEM_TOOLS_ISEM_DROP_IN_MANIFEST_H

#include "Survey.h"
#include <set>

namespace llvm::isem::dropin {

inline constexpr StringLiteral ManifestPath = "utils/isem/manifest.json";
inline constexpr StringLiteral BackupPath = "utils/isem/undo.json";

struct DeletedPiece {
  /// Empty if the maintainer deleted it, so that no backup has it.
  std::string Hash;
  Claim Reason;
  /// Code of the piece that stays, since another has it too. It has no spaces.
  std::set<std::string> Shared = {};

  bool isHelper() const { return Reason.Part.empty(); }
};

/// Each key is a path below llvm/.
struct Manifest {
  struct Hooked {
    std::vector<Insertion> Inserted;
    std::map<std::string, DeletedPiece> Deleted;
  };

  Selection Parts;
  /// The hashes of isem's files, which an update replaces.
  std::map<std::string, std::string> Copies;
  /// The first hashes of the files that were started for the maintainer.
  std::map<std::string, std::string> Started;
  std::map<std::string, Hooked> Hooks;
  /// The hashes of the pieces that --replace has named.
  std::set<std::string> Read;

  static Expected<Manifest> parse(StringRef Text, const Twine &Path);
  std::string print() const;
};

/// A file before code was deleted from it, and the cuts in their order.
struct Original {
  std::string Text;
  std::vector<Cut> Cuts;
};

/// Only putting code back needs this, so a tree may be without it.
struct Backup {
  std::map<std::string, Original> Files;

  static Expected<Backup> parse(StringRef Text, const Twine &Path);
  std::string print() const;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_MANIFEST_H
