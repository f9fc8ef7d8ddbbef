//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The record, kept in the tree, of what isem-drop-in did to it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_MANIFEST_H
#define ISEM_TOOLS_ISEM_DROP_IN_MANIFEST_H

#include "SourceFile.h"
#include <vector>

namespace llvm::isem::dropin {

inline constexpr StringLiteral ManifestPath = "utils/isem/manifest.json";

/// Each key is a path below llvm/.
struct Manifest {
  struct Hooked {
    std::vector<Insertion> Inserted;
    /// Descriptions of the code that stopped running, which undoing needs.
    std::vector<std::string> Superseded;
  };

  /// The hashes of isem's files, which an update replaces.
  std::map<std::string, std::string> Copies;
  /// The first hashes of the files that were started for the maintainer.
  std::map<std::string, std::string> Started;
  std::map<std::string, Hooked> Hooks;

  static Expected<Manifest> parse(StringRef Text, const Twine &Path);
  std::string print() const;
};

/// The same for both kinds of line end, which a checkout may convert.
std::string hashText(StringRef Text);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_MANIFEST_H
