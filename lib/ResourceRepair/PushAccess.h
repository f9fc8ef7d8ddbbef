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

#include "ResourceWeb.h"

namespace llvm::isem {

/// Gives a handle that is loaded through a select of addresses a branch, and a
/// load for each. Returns whether there were any.
bool branchOnAddresses(Function &F, const ResourceRules &Rules);

/// Where an access, or a load of a handle, goes through a phi of its own block,
/// and nothing with an effect stands between the two, moves the access to each
/// incoming edge. Returns whether it moved any.
bool pushAccessesToPredecessors(Function &F, const ResourceWeb &Web,
                                const ResourceRules &Rules);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_PUSHACCESS_H
