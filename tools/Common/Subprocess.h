//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs other programs, and collects what they print.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_COMMON_SUBPROCESS_H
#define ISEM_TOOLS_COMMON_SUBPROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileUtilities.h"

namespace llvm::isem {

Expected<std::string> readText(const Twine &Path);

/// A file that lasts as long as this object.
class ScratchFile {
public:
  Error create(StringRef Suffix, StringRef Contents = "");
  std::string getPath() const { return std::string(Path); }

private:
  SmallString<128> Path;
  FileRemover Remover;
};

/// A program, and then its arguments.
using CommandLine = std::vector<std::string>;

struct Reply {
  /// Negative if the program crashed.
  int ExitCode = 0;
  std::string Output, Messages;
};

/// Runs \p Commands side by side.
Expected<std::vector<Reply>> runAll(ArrayRef<CommandLine> Commands);

/// The output of \p Command, whose messages are passed on. \p Fault is the
/// error if it does not succeed.
Expected<std::string> getOutput(const CommandLine &Command, const Twine &Fault);

/// The path of the running program.
std::string findSelf(const char *Argv0);

} // namespace llvm::isem

#endif // ISEM_TOOLS_COMMON_SUBPROCESS_H
