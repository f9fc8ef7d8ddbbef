//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Brings into view the pointers and handles that the backend cannot follow.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_ESCAPES_H
#define ISEM_LIB_RESOURCEREPAIR_ESCAPES_H

#include "ResourceWeb.h"

namespace llvm::isem {

/// The uses of a resource pointer other than to access it, and of an aggregate
/// that holds a handle other than to make another.
SmallVector<Use *> findEscapes(Function &F, const ResourceWeb &Web,
                               const ResourceRules &Rules);

/// Erases dead code, inlines the calls that an escape passes through, and
/// breaks up variables and aggregates. Adds each function that it changes to \p
/// Changed.
void exposeResources(Function &F, const ResourceRules &Rules,
                     SetVector<Function *> &Changed);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_ESCAPES_H
