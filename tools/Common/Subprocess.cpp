//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The output goes through files, so that no program waits for its reader.
///
//===----------------------------------------------------------------------===//

#include "Common/Subprocess.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"

using namespace llvm;
using namespace llvm::isem;

Error ScratchFile::create(StringRef Suffix, StringRef Contents) {
  if (std::error_code EC = sys::fs::createTemporaryFile("isem", Suffix, Path))
    return createStringError("cannot make a temporary file: " + EC.message());
  Remover.setFile(Path);
  sys::RemoveFileOnSignal(Path);
  if (std::error_code EC = sys::writeFileWithEncoding(Path, Contents))
    return createFileError(Path, EC);
  return Error::success();
}

Expected<std::string> isem::readText(const Twine &Path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  return (*File)->getBuffer().str();
}

Expected<std::vector<Reply>> isem::runAll(ArrayRef<CommandLine> Commands) {
  struct Child {
    ScratchFile Output, Messages;
    sys::ProcessInfo Process;
  };
  std::vector<Child> Children(Commands.size());
  for (auto [C, Command] : zip_equal(Children, Commands)) {
    if (Error E = joinErrors(C.Output.create("out"), C.Messages.create("err")))
      return E;
    std::string Fault;
    C.Process = sys::ExecuteNoWait(
        Command.front(), to_vector_of<StringRef>(Command), std::nullopt,
        {std::nullopt, C.Output.getPath(), C.Messages.getPath()}, 0, &Fault);
    if (C.Process.Pid == sys::ProcessInfo::InvalidPid)
      return createStringError(Fault);
  }

  std::vector<Reply> Replies(Children.size());
  for (auto [C, Command, Got] : zip_equal(Children, Commands, Replies)) {
    std::string Fault;
    Got.ExitCode = sys::Wait(C.Process, std::nullopt, &Fault).ReturnCode;
    if (Error E =
            joinErrors(readText(C.Output.getPath()).moveInto(Got.Output),
                       readText(C.Messages.getPath()).moveInto(Got.Messages)))
      return E;
    if (!Fault.empty())
      Got.Messages += Command.front() + ": error: " + Fault + "\n";
  }
  return Replies;
}

Expected<std::string> isem::getOutput(const CommandLine &Command,
                                      const Twine &Fault) {
  Expected<std::vector<Reply>> Replies = runAll(Command);
  if (!Replies)
    return Replies.takeError();
  Reply &Got = Replies->front();
  errs() << Got.Messages;
  if (Got.ExitCode)
    return createStringError(Fault);
  return std::move(Got.Output);
}

std::string isem::findSelf(const char *Argv0) {
  return sys::fs::getMainExecutable(Argv0, reinterpret_cast<void *>(&findSelf));
}
