//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares two texts line by line.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_DIFF_H
#define ISEM_TOOLS_ISEM_DROP_IN_DIFF_H

#include "llvm/ADT/StringRef.h"
#include <map>
#include <vector>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace llvm::isem::dropin {

/// Prints the hunks of a unified diff.
void printHunks(StringRef Before, StringRef After, raw_ostream &OS);

/// Finds places of one text in an edited version of it.
class PlaceFinder {
public:
  PlaceFinder(StringRef Before, StringRef After);

  /// Nothing if the line of \p Offset has changed.
  std::optional<size_t> find(size_t Offset) const;
  /// The same, or else the end of the lines that have replaced that line.
  size_t findNear(size_t Offset) const;
  /// The start of the first line after that of \p Offset that has not changed.
  size_t findNext(size_t Offset) const;

private:
  size_t getLine(size_t Offset) const;

  StringRef Before, After;
  /// The last line of each is empty.
  std::vector<StringRef> OldLines, NewLines;
  std::map<size_t, size_t> Matches;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_DIFF_H
