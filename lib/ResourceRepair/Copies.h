//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns memcpy, memmove and memset into loads and stores.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_COPIES_H
#define ISEM_LIB_RESOURCEREPAIR_COPIES_H

#include "ResourceRules.h"

namespace llvm::isem {

/// Whether \p I copies or fills a resource in a way that the backend cannot.
bool copiesResource(Instruction &I, const ResourceRules &Rules);
/// Whether \p I copies or fills a variable that holds a handle.
bool copiesHandles(Instruction &I, const ResourceRules &Rules);

/// Gives each such call of a known length a load and a store for each field.
/// Returns whether there were any.
bool expandCopies(Function &F, const ResourceRules &Rules);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_COPIES_H
