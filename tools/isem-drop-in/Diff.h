//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The difference between two texts.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_DIFF_H
#define ISEM_TOOLS_ISEM_DROP_IN_DIFF_H

#include "llvm/Support/raw_ostream.h"

namespace llvm::isem::dropin {

/// Prints the hunks of a unified diff.
void printHunks(StringRef Before, StringRef After, raw_ostream &OS);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_DIFF_H
