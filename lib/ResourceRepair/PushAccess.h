//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Undoes the sinking of an access, in the common case that needs no new
/// branch.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_PUSHACCESS_H
#define ISEM_LIB_RESOURCEREPAIR_PUSHACCESS_H

#include "SplitAccess.h"

namespace llvm::isem {

/// If the merge is a phi in the access's own block, and nothing with an effect
/// stands between the two, moves the access to each incoming edge and returns
/// true.
bool pushAccessToPredecessors(const MergedAccess &Access,
                              const MergeRules &Rules, DominatorTree &DT);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_PUSHACCESS_H
