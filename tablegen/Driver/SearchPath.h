//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the records and LLVM's .td files without -I: a tree's, if the command
/// line points to one that has the drop-in, and otherwise the installed ones.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_DRIVER_SEARCHPATH_H
#define ISEM_TABLEGEN_DRIVER_SEARCHPATH_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace llvm::isem {

/// The folder of the records that came with this program. Empty in an LLVM
/// tree, whose build names every folder.
std::string findShippedRecords(const char *Argv0);

/// The llvm/ folder of a tree that has the drop-in, if it holds \p RootFile or
/// its include folder is one of \p Includes. Empty if a -I names other records.
std::optional<std::string> findTree(StringRef RootFile,
                                    ArrayRef<std::string> Includes);

/// The root file of each target in \p Tree, or else of each shipped one.
std::vector<std::string> listRootFiles(const char *Argv0,
                                       const std::optional<std::string> &Tree);

/// What TableGen needs to read one root file.
struct Search {
  std::string RootFile;
  std::vector<std::string> Dirs, Macros;
  /// Its records are in a schema that this program cannot read.
  bool IsTreeTooOld = false;
};

/// Starts from TableGen's -I and -D, so the user's folders come first.
Expected<Search> planSearch(const char *Argv0, StringRef RootFile);

/// Applies that to TableGen's options, or exits. With \p AddOwnLLVM, the
/// folders of the LLVM that this program was built with come last.
void completeSearchPath(const char *Argv0, bool AddOwnLLVM = true);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_SEARCHPATH_H
