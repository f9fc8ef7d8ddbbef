//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Changes to the files of a tree, held back until all of them are known.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_CHANGESET_H
#define ISEM_TOOLS_ISEM_DROP_IN_CHANGESET_H

#include "llvm/Support/Error.h"
#include <map>

namespace llvm::isem::dropin {

/// The bytes of a file, or nothing for a file that does not exist.
using Contents = std::optional<std::string>;

Expected<Contents> readFile(const Twine &Path);
/// Makes the folders that it needs, and keeps links and permissions.
Error writeFile(StringRef Path, StringRef Text);

/// Prints the hunks of a unified diff.
void printHunks(StringRef Before, StringRef After, raw_ostream &OS);

/// Paths are below llvm/.
class ChangeSet {
public:
  explicit ChangeSet(std::string Root) : Root(std::move(Root)) {}

  std::string getFullPath(const Twine &Path) const {
    return (Root + "/" + Path).str();
  }
  /// The file as it is on disk.
  Expected<Contents> read(StringRef Path) const {
    return readFile(getFullPath(Path));
  }
  void change(StringRef Path, Contents Before, Contents After);
  size_t size() const { return Changes.size(); }

  /// Prints a patch for the folder that holds llvm/.
  void printDiff(raw_ostream &OS) const;
  /// Makes every change, or if one fails, takes back the others.
  Error commit() const;

private:
  struct Change {
    Contents Before, After;
  };

  void removeEmptyFoldersAbove(StringRef Path) const;
  Error set(StringRef Path, const Contents &Text) const;

  std::string Root;
  std::map<std::string, Change> Changes;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_CHANGESET_H
