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
/// Makes the folders that it needs.
Error writeFile(const Twine &Path, StringRef Text);

/// The same for both kinds of line end, which a checkout may convert.
std::string hashText(StringRef Text);

bool staysInTree(StringRef Path);

/// Gathers errors, so that one run reports them all.
class Faults {
public:
  /// Returns whether \p E was an error.
  bool add(Error E) {
    bool Failed = bool(E);
    All = joinErrors(std::move(All), std::move(E));
    return Failed;
  }
  Error take() { return std::move(All); }

private:
  Error All = Error::success();
};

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
  /// Makes every change or none. Each new text is first staged beside its file,
  /// and a journal lets recover() go on if the process is killed.
  Error commit() const;

  bool wasInterrupted() const;
  /// Drops a commit that was still staging, and finishes any other.
  Error recover() const;

private:
  struct Change {
    Contents Before, After;
  };

  std::string getRealPath(StringRef Path) const;
  void removeEmptyFoldersAbove(StringRef Path) const;
  Error stage(StringRef Path, StringRef Text) const;
  Error settle(StringRef Entry, bool IsDecided) const;

  std::string Root;
  std::map<std::string, Change> Changes;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_CHANGESET_H
