//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds an endless chain of includes, which TableGen's lexer would follow
/// until it crashed.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_DRIVER_INCLUDECYCLES_H
#define ISEM_TABLEGEN_DRIVER_INCLUDECYCLES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/MemoryBuffer.h"
#include <string>

namespace llvm::isem {

/// A word, or the contents of a string, that the preprocessor leaves in.
struct RecordToken {
  StringRef Text;
  bool IsString;
  StringRef Path;
  unsigned Line;
  size_t Offset;
};

/// Null for anything else, since what is read from a pipe would be lost to the
/// parser.
std::unique_ptr<MemoryBuffer> readRegularFile(const Twine &Path);

/// Visits the tokens of \p Root and of the includes that it finds, whether they
/// parse or not. Returns true, having reported it, at an endless cycle.
bool visitTokens(MemoryBufferRef Root, ArrayRef<std::string> IncludeDirs,
                 ArrayRef<std::string> Macros,
                 function_ref<void(const RecordToken &)> Visit);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_INCLUDECYCLES_H
