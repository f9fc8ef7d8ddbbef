//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Computes in 32 bits what a backend cannot compute in fewer.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_WIDEN_H
#define ISEM_LIB_RESOURCEREPAIR_WIDEN_H

#include "Repair.h"

namespace llvm::isem {

/// Narrow values remain only where they enter or leave the arithmetic, as in
/// loads, stores and calls. Returns whether \p M changed.
bool widenIntegers(Module &M, const ResourceDemands &Demands);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_WIDEN_H
