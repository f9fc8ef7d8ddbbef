//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Makes "never freed" pay in an LLVM that has no attribute for it. LICM may
/// not speculate a load from an object that could have been freed, so this
/// hoists the loads that only that doubt holds back.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_EFFECTS_HOISTLOADS_H
#define ISEM_LIB_EFFECTS_HOISTLOADS_H

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/PassManager.h"

namespace llvm {
class Value;
} // namespace llvm

namespace llvm::isem {

/// Whether \p Pointer is dereferenceable, but LLVM believes so only at its
/// definition.
bool losesDereferenceability(const Value &Pointer);

/// Hoists loop-invariant loads that lie within the dereferenceable bytes of the
/// calls in \p NeverFreed. The pointers keep their form.
bool hoistLoads(Function &F, const SmallPtrSetImpl<const Value *> &NeverFreed,
                FunctionAnalysisManager &FAM);

} // namespace llvm::isem

#endif // ISEM_LIB_EFFECTS_HOISTLOADS_H
