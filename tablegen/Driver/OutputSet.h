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

/// All that can well fail happens in stage(), which changes no file. The
/// destructor discards what has not been installed.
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

private:
  std::vector<std::pair<std::string, sys::fs::TempFile>> Files;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_OUTPUTSET_H
