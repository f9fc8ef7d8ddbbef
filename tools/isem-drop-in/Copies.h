//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The files that a tree gets from isem.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_COPIES_H
#define ISEM_TOOLS_ISEM_DROP_IN_COPIES_H

#include "Manifest.h"
#include "Records.h"

namespace llvm::isem::dropin {

inline constexpr StringLiteral FileListPath = "utils/isem/Files.cmake";

/// Those files below the folder \p Shipped that \p Parts need, and a list of
/// them for CMake.
Expected<Files> readShippedFiles(const std::string &Shipped,
                                 const Selection &Parts);

/// Plans to replace the files that \p Old lists with \p Wanted, unless that
/// would lose an edit, and lists those in \p New.
Error planCopies(ChangeSet &Tree, const Manifest &Old, Files Wanted,
                 Manifest &New);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_COPIES_H
