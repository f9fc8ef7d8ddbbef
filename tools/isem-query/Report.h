//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints a comparison, with what needs a person's attention first.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_REPORT_H
#define ISEM_TOOLS_ISEM_QUERY_REPORT_H

#include "Compare.h"
#include "llvm/Support/JSON.h"

namespace llvm::isem::query {

/// Unless \p ListAll is set, a large family that needs no decision is counted.
void printComparison(const Comparison &C, bool ListAll, raw_ostream &OS);

json::Value toJSON(const Comparison &C);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_REPORT_H
