//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// `diff`: reads two LLVMs and the records, as far as they can be read.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_DIFF_H
#define ISEM_TOOLS_ISEM_QUERY_DIFF_H

#include "Compare.h"

namespace llvm::isem::query {

/// One comparison for each of \p Roots. \p Command is this program's.
Expected<std::vector<Comparison>> diff(ArrayRef<const char *> Command,
                                       ArrayRef<Root> Roots,
                                       StringRef OldInclude,
                                       StringRef NewInclude);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_DIFF_H
