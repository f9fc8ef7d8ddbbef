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

/// Meets IndexInBytes and WholeOrComponent for the accesses that are at most
/// one getelementptr away from their indexer. Returns whether \p F changed.
bool respellAccesses(Function &F, const ResourceRules &Rules);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_RESPELL_H
