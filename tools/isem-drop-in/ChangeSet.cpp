//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes all of a set of changes, or none.
///
//===----------------------------------------------------------------------===//

#include "ChangeSet.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"

using namespace llvm;
using namespace llvm::isem::dropin;

Expected<Contents> isem::dropin::readFile(const Twine &Path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  if (File)
    return (*File)->getBuffer().str();
  if (File.getError() == std::errc::no_such_file_or_directory)
    return std::nullopt;
  return createFileError(Path, File.getError());
}

Error isem::dropin::writeFile(StringRef Path, StringRef Text) {
  if (std::error_code EC =
          sys::fs::create_directories(sys::path::parent_path(Path)))
    return createFileError(Path, EC);
  SmallString<256> Real;
  if (sys::fs::real_path(Path, Real))
    Real = Path;
  ErrorOr<sys::fs::perms> Permissions = sys::fs::getPermissions(Real);

  Expected<sys::fs::TempFile> File =
      sys::fs::TempFile::create(Real + ".%%%%%%");
  if (!File)
    return createFileError(Path, File.takeError());
  raw_fd_ostream OS(File->FD, /*shouldClose=*/false);
  OS << Text;
  OS.flush();
  std::error_code EC = OS.error();
  OS.clear_error();
  if (!EC && Permissions)
    EC = sys::fs::setPermissions(File->FD, *Permissions);
  if (EC)
    return joinErrors(createFileError(Path, EC), File->discard());
  if (Error E = File->keep(Real))
    return createFileError(Path, std::move(E));
  return Error::success();
}

void ChangeSet::change(StringRef Path, Contents Before, Contents After) {
  if (Before != After)
    Changes[Path.str()] = {std::move(Before), std::move(After)};
}

void ChangeSet::printDiff(raw_ostream &OS) const {
  for (const auto &[Path, C] : Changes) {
    OS << "--- " << (C.Before ? "a/llvm/" + Path : "/dev/null") << '\n'
       << "+++ " << (C.After ? "b/llvm/" + Path : "/dev/null") << '\n';
    printHunks(C.Before.value_or(""), C.After.value_or(""), OS);
  }
}

void ChangeSet::removeEmptyFoldersAbove(StringRef Path) const {
  // A folder that still holds something refuses to go.
  for (StringRef Dir = sys::path::parent_path(Path); !Dir.empty();
       Dir = sys::path::parent_path(Dir))
    if (sys::fs::is_symlink_file(getFullPath(Dir)) ||
        sys::fs::remove(getFullPath(Dir)))
      return;
}

Error ChangeSet::set(StringRef Path, const Contents &Text) const {
  if (Text)
    return writeFile(getFullPath(Path), *Text);
  if (std::error_code EC = sys::fs::remove(getFullPath(Path)))
    return createFileError(getFullPath(Path), EC);
  removeEmptyFoldersAbove(Path);
  return Error::success();
}

Error ChangeSet::commit() const {
  // An interrupt would leave half of the changes, and they take a moment only.
  sys::SetInterruptFunction([] {});
  for (auto Next = Changes.begin(); Next != Changes.end(); ++Next) {
    Error Failure = set(Next->first, Next->second.After);
    if (!Failure)
      continue;
    // The failed write may have made folders.
    removeEmptyFoldersAbove(Next->first);
    for (const auto &[Path, C] : reverse(make_range(Changes.begin(), Next)))
      Failure = joinErrors(std::move(Failure), set(Path, C.Before));
    return Failure;
  }
  return Error::success();
}
