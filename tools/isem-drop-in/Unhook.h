//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Takes the lines that an earlier run inserted out of a file.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_UNHOOK_H
#define ISEM_TOOLS_ISEM_DROP_IN_UNHOOK_H

#include "SourceFile.h"

namespace llvm::isem::dropin {

struct Unhooked {
  std::string Text;
  /// The lines that were taken out, with their offsets in Text.
  std::vector<Insertion> Removed;
};

/// Fails if some of isem's lines would be left, as after an edit of them.
Expected<Unhooked> removeInsertions(const SourceFile &File,
                                    ArrayRef<Insertion> Inserted);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_UNHOOK_H
