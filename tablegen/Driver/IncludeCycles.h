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
#include "llvm/ADT/StringRef.h"
#include <string>

namespace llvm::isem {

/// Returns true, having reported it, if reading \p RootFile would never end.
/// Every other fault is left to the parser.
bool reportIncludeCycle(StringRef RootFile, ArrayRef<std::string> IncludeDirs,
                        ArrayRef<std::string> Macros);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_INCLUDECYCLES_H
