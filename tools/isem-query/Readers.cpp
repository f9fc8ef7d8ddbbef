//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Starts the readers, and collects what they print.
///
//===----------------------------------------------------------------------===//

#include "Readers.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

Error ScratchFile::create(StringRef Suffix, StringRef Contents) {
  if (std::error_code EC =
          sys::fs::createTemporaryFile("isem-query", Suffix, Path))
    return createStringError("cannot make a temporary file: " + EC.message());
  Remover.setFile(Path);
  sys::RemoveFileOnSignal(Path);
  if (std::error_code EC = sys::writeFileWithEncoding(Path, Contents))
    return createFileError(Path, EC);
  return Error::success();
}

Expected<std::string> ScratchFile::read() const {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  return (*File)->getBuffer().str();
}

namespace {

struct Reader {
  ScratchFile Output, Messages;
  sys::ProcessInfo Process;
};

} // namespace

Expected<std::vector<Reply>>
query::runReaders(ArrayRef<const char *> Command,
                  ArrayRef<std::vector<std::string>> Options) {
  std::string Self = sys::fs::getMainExecutable(
      Command.front(), reinterpret_cast<void *>(&runReaders));
  std::vector<Reader> Readers(Options.size());
  for (auto [R, Own] : zip_equal(Readers, Options)) {
    if (Error E = R.Output.create("out"))
      return E;
    if (Error E = R.Messages.create("err"))
      return E;
    SmallVector<StringRef> Arguments = {Self, Command[1]};
    append_range(Arguments, Own);
    append_range(Arguments, Command.drop_front(2));
    std::string Fault;
    R.Process = sys::ExecuteNoWait(
        Self, Arguments, std::nullopt,
        {std::nullopt, R.Output.getPath(), R.Messages.getPath()}, 0, &Fault);
    if (R.Process.Pid == sys::ProcessInfo::InvalidPid)
      return createStringError(Fault);
  }

  std::vector<Reply> Replies(Readers.size());
  for (auto [R, Got] : zip_equal(Readers, Replies)) {
    std::string Fault;
    Got.ExitCode = sys::Wait(R.Process, std::nullopt, &Fault).ReturnCode;
    if (Error E = joinErrors(R.Output.read().moveInto(Got.Output),
                             R.Messages.read().moveInto(Got.Messages)))
      return E;
    if (!Fault.empty())
      Got.Messages += "isem-query: error: " + Fault + "\n";
  }
  return Replies;
}
