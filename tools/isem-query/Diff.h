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

#include "Common/Subprocess.h"
#include "Compare.h"

namespace llvm::isem::query {

/// Starts one reader for each list of options.
using Readers = function_ref<std::vector<Reply>(ArrayRef<CommandLine>)>;

/// One comparison for each of \p Roots.
Expected<std::vector<Comparison>> diff(Readers Read, ArrayRef<Root> Roots,
                                       StringRef OldInclude,
                                       StringRef NewInclude);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_DIFF_H
