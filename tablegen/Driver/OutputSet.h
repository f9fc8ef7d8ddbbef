//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Replaces several files, all of them or none.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_DRIVER_OUTPUTSET_H
#define ISEM_TABLEGEN_DRIVER_OUTPUTSET_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include <vector>

namespace llvm::isem {

/// Unless keep() is called, the destructor puts back what was there before.
class OutputSet {
public:
  OutputSet() = default;
  OutputSet(const OutputSet &) = delete;
  OutputSet &operator=(const OutputSet &) = delete;
  ~OutputSet();

  /// Writes \p Text to a temporary file beside \p Path, or beside the file that
  /// \p Path links to.
  Error stage(StringRef Path, StringRef Text, bool OnlyIfChanged);
  /// Moves the staged files to their places.
  Error install();
  void keep() { Kept = true; }

private:
  struct File {
    std::string Path;
    sys::fs::TempFile Staged;
    /// Where the earlier file has been moved, if there was one.
    std::string Backup;
    bool Installed = false;
  };

  std::vector<File> Files;
  bool Kept = false;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_OUTPUTSET_H
