//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the project's records and LLVM's .td files without -I.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_DRIVER_SEARCHPATH_H
#define ISEM_TABLEGEN_DRIVER_SEARCHPATH_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace llvm::isem {

/// The folder of the records that came with this program. Empty in an LLVM
/// tree, whose build names every folder.
std::string findShippedRecords(const char *Argv0);

/// \p Name if that exists, and otherwise the shipped file of that name, if any.
std::string findRootFile(const char *Argv0, StringRef Name);

/// The folder of \p RootFile, and that of the shipped records.
std::vector<std::string> getRecordDirs(const char *Argv0, StringRef RootFile);

/// Applies both to TableGen's options, and adds the folders of the LLVM that
/// this program was built with. The user's folders still come first.
void completeSearchPath(const char *Argv0);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_SEARCHPATH_H
