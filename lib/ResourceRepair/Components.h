//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Visits values after those that they depend on, and a cycle all at once.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_COMPONENTS_H
#define ISEM_LIB_RESOURCEREPAIR_COMPONENTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/IR/Value.h"

namespace llvm::isem {

using ValueInputs = SmallVector<Value *, 2>;

/// Visits the strongly connected components that \p Starts depend on.
void forEachComponent(
    ArrayRef<Value *> Starts, function_ref<ValueInputs(Value &)> GetInputs,
    function_ref<void(ArrayRef<Value *> Members, bool IsCycle)> Visit);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_COMPONENTS_H
