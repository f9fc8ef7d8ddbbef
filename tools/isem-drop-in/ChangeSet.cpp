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
#include "Diff.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SHA256.h"
#include "llvm/Support/Signals.h"

using namespace llvm;
using namespace llvm::isem::dropin;

/// Each line of the journal has + or -, the hash of a file before the change,
/// and its path. Renaming the journal is the step that decides a commit.
static constexpr StringLiteral Staging = "isem-drop-in.staging";
static constexpr StringLiteral Decided = "isem-drop-in.journal";
static constexpr StringLiteral StagedSuffix = ".isem-staged";

Expected<Contents> isem::dropin::readFile(const Twine &Path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  if (File)
    return (*File)->getBuffer().str();
  if (File.getError() == std::errc::no_such_file_or_directory)
    return std::nullopt;
  return createFileError(Path, File.getError());
}

static Error check(const Twine &Path, std::error_code EC) {
  return EC ? createFileError(Path, EC) : Error::success();
}

Error isem::dropin::writeFile(const Twine &Path, StringRef Text) {
  std::string Name = Path.str();
  std::error_code EC =
      sys::fs::create_directories(sys::path::parent_path(Name));
  if (EC)
    return check(Name, EC);
  raw_fd_ostream OS(Name, EC);
  if (EC)
    return check(Name, EC);
  OS << Text;
  OS.close();
  EC = OS.error();
  OS.clear_error();
  return check(Name, EC);
}

std::string isem::dropin::hashText(StringRef Text) {
  SHA256 Hash;
  for (StringRef Part : split(Text, '\r'))
    Hash.update(Part);
  return toHex(Hash.final(), /*LowerCase=*/true);
}

bool isem::dropin::staysInTree(StringRef Path) {
  return !Path.empty() && !sys::path::is_absolute(Path) && !Path.contains("..");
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

/// A link stays, and the file that it leads to is replaced.
std::string ChangeSet::getRealPath(StringRef Path) const {
  SmallString<256> Real;
  return sys::fs::real_path(getFullPath(Path), Real) ? getFullPath(Path)
                                                     : std::string(Real);
}

void ChangeSet::removeEmptyFoldersAbove(StringRef Path) const {
  // A folder that still holds something refuses to go.
  for (StringRef Dir = sys::path::parent_path(Path); !Dir.empty();
       Dir = sys::path::parent_path(Dir))
    if (sys::fs::is_symlink_file(getFullPath(Dir)) ||
        sys::fs::is_regular_file(getFullPath(Dir)) ||
        sys::fs::remove(getFullPath(Dir)))
      return;
}

Error ChangeSet::stage(StringRef Path, StringRef Text) const {
  std::string Staged = getRealPath(Path) + StagedSuffix.str();
  if (Error E = writeFile(Staged, Text))
    return E;
  ErrorOr<sys::fs::perms> Earlier = sys::fs::getPermissions(getFullPath(Path));
  return Earlier ? check(Staged, sys::fs::setPermissions(Staged, *Earlier))
                 : Error::success();
}

Error ChangeSet::commit() const {
  if (Changes.empty())
    return Error::success();
  // To finish takes only a moment.
  sys::SetInterruptFunction([] {});
  std::string Journal;
  for (const auto &[Path, C] : Changes)
    Journal += (C.After ? "+ " : "- ") + hashText(C.Before.value_or("")) + " " +
               Path + "\n";
  Error Failure = writeFile(getFullPath(Staging), Journal);
  for (const auto &[Path, C] : Changes)
    if (!Failure && C.After)
      Failure = stage(Path, *C.After);
  if (!Failure)
    Failure =
        check(getFullPath(Decided),
              sys::fs::rename(getFullPath(Staging), getFullPath(Decided)));
  return joinErrors(std::move(Failure), recover());
}

bool ChangeSet::wasInterrupted() const {
  return sys::fs::exists(getFullPath(Staging)) ||
         sys::fs::exists(getFullPath(Decided));
}

Error ChangeSet::settle(StringRef Entry, bool IsDecided) const {
  auto [Hash, Path] = Entry.substr(2).split(' ');
  if (!staysInTree(Path))
    return Error::success();
  std::string Real = getRealPath(Path);
  std::string Staged = Real + StagedSuffix.str();
  Contents Current;
  if (IsDecided)
    if (Error E = read(Path).moveInto(Current))
      return E;
  // Any other text is the new one, or an edit that must not be lost.
  if (IsDecided && hashText(Current.value_or("")) == Hash) {
    std::error_code EC;
    if (Entry.starts_with("-"))
      EC = sys::fs::remove(getFullPath(Path));
    else if (sys::fs::exists(Staged))
      EC = sys::fs::rename(Staged, Real);
    if (EC)
      return check(Real, EC);
  }
  std::ignore = sys::fs::remove(Staged);
  removeEmptyFoldersAbove(Path);
  return Error::success();
}

Error ChangeSet::recover() const {
  for (StringRef Name : {Staging, Decided}) {
    Contents Journal;
    if (Error E = read(Name).moveInto(Journal))
      return E;
    if (!Journal)
      continue;
    for (StringRef Entry : split(*Journal, '\n'))
      if (Error E = settle(Entry, Name == Decided))
        return E;
    if (Error E = check(getFullPath(Name), sys::fs::remove(getFullPath(Name))))
      return E;
  }
  return Error::success();
}
