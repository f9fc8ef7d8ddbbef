//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs this program again for each file that has to be parsed. LLVM's parser
/// keeps global state and ends its process on some errors, and this way the
/// files are also read side by side.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_READERS_H
#define ISEM_TOOLS_ISEM_QUERY_READERS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileUtilities.h"

namespace llvm::isem::query {

/// The exit code of a reader whose target lacks something that the question
/// names. Another target may have it.
constexpr int NotInTarget = 3;

constexpr StringLiteral ErrorBanner = "isem-query: error: ";

struct Reply {
  int ExitCode = 0;
  std::string Output, Messages;
};

/// A file that lasts as long as this object.
class ScratchFile {
public:
  Error create(StringRef Suffix, StringRef Contents = "");
  StringRef getPath() const { return Path; }
  Expected<std::string> read() const;

private:
  SmallString<128> Path;
  FileRemover Remover;
};

/// Repeats \p Command once with each of \p Options after its subcommand.
Expected<std::vector<Reply>>
runReaders(ArrayRef<const char *> Command,
           ArrayRef<std::vector<std::string>> Options);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_READERS_H
