//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The records lie at the same place relative to the program in the build
/// folder and in an installed prefix.
///
//===----------------------------------------------------------------------===//

#include "Driver/SearchPath.h"
#include "Support/TableGenOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::isem;

std::string isem::findShippedRecords(const char *Argv0) {
  std::string Self = sys::fs::getMainExecutable(
      Argv0, reinterpret_cast<void *>(&findShippedRecords));
  SmallString<128> Defs;
  if (sys::fs::real_path(sys::path::parent_path(Self) + "/../share/isem/defs",
                         Defs))
    return "";
  return std::string(Defs);
}

std::string isem::findRootFile(const char *Argv0, StringRef Name) {
  std::string Defs = findShippedRecords(Argv0);
  std::string Shipped = (Defs + "/" + Name).str();
  return Defs.empty() || sys::fs::exists(Name) ||
                 !sys::fs::is_regular_file(Shipped)
             ? Name.str()
             : Shipped;
}

std::vector<std::string> isem::getRecordDirs(const char *Argv0,
                                             StringRef RootFile) {
  std::vector<std::string> Dirs = {sys::path::parent_path(RootFile).str(),
                                   findShippedRecords(Argv0)};
  erase(Dirs, "");
  return Dirs;
}

void isem::completeSearchPath(const char *Argv0) {
  getRootFile().setValue(findRootFile(Argv0, getRootFile()));
  cl::list<std::string> &Dirs = getListOption("I");
  for (const std::string &Dir : getRecordDirs(Argv0, getRootFile()))
    Dirs.push_back(Dir);
// The copy of the generator in an LLVM tree has no LLVM but that tree.
#ifdef ISEM_LLVM_INCLUDE_DIRS
  for (StringRef Dir : split(ISEM_LLVM_INCLUDE_DIRS, ':'))
    Dirs.push_back(Dir.str());
#endif
}
