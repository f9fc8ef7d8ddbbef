//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Spells the offsets and types of accesses in the way that the backend reads.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_RESPELL_H
#define ISEM_LIB_RESOURCEREPAIR_RESPELL_H

#include "ResourceRules.h"

namespace llvm::isem {

/// Rewrites the loads and stores whose type or offset the backend would not
/// read right, where it can. Returns whether \p F changed.
bool respellAccesses(Function &F, const ResourceRules &Rules);

/// Reports those loads and stores.
void checkSpelling(Function &F, const ResourceRules &Rules, ReportFn Report);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_RESPELL_H
