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

#include "Driver/OutputSet.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::isem;
namespace fs = sys::fs;

/// The file that writing to \p Path would change.
static Expected<std::string> findDestination(StringRef Path) {
  if (!fs::exists(Path) && !fs::is_symlink_file(Path))
    return Path.str();
  SmallString<128> Real;
  if (std::error_code EC = fs::real_path(Path, Real))
    return errorCodeToError(EC);
  if (!fs::is_regular_file(Real))
    return createStringError("it is not a regular file");
  if (std::error_code EC = fs::access(Real, fs::AccessMode::Write))
    return errorCodeToError(EC);
  return std::string(Real);
}

Error OutputSet::stage(StringRef Path, StringRef Text, bool OnlyIfChanged) {
  if (OnlyIfChanged && fs::is_regular_file(Path))
    if (auto Earlier = MemoryBuffer::getFile(Path, /*IsText=*/true);
        Earlier && (*Earlier)->getBuffer() == Text)
      return Error::success();

  Expected<std::string> Destination = findDestination(Path);
  if (!Destination)
    return createFileError(Path, Destination.takeError());
  Expected<fs::TempFile> Staged =
      fs::TempFile::create(*Destination + ".%%%%%%.tmp");
  if (!Staged)
    return createFileError(Path, Staged.takeError());
  int FD = Staged->FD;
  Files.emplace_back(*Destination, std::move(*Staged));

  raw_fd_ostream OS(FD, /*shouldClose=*/false);
  OS << Text;
  OS.flush();
  std::error_code EC = OS.error();
  OS.clear_error();
  if (ErrorOr<fs::perms> Mode = fs::getPermissions(Path); Mode && !EC)
    EC = fs::setPermissions(FD, *Mode);
  return EC ? createFileError(Path, EC) : Error::success();
}

Error OutputSet::install() {
  while (!Files.empty()) {
    auto [Path, Staged] = std::move(Files.back());
    Files.pop_back();
    if (Error E = Staged.keep(Path))
      return createFileError(Path, std::move(E));
  }
  return Error::success();
}

OutputSet::~OutputSet() {
  for (auto &[Path, Staged] : Files)
    consumeError(Staged.discard());
}
