//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Carries the correction of an intrinsic to the functions that call it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_EFFECTS_CALLERS_H
#define ISEM_LIB_EFFECTS_CALLERS_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class CallBase;
class Function;
} // namespace llvm

namespace llvm::isem {

/// The calls that may run one of \p Callees, through any number of functions.
SmallVector<CallBase *> findCallsReaching(ArrayRef<Function *> Callees);

/// Takes from the callers of the intrinsic \p Callee what may have been
/// inferred from LLVM's attributes for it, and no longer follows from those
/// that it has. Returns whether anything changed.
bool weakenCallers(Function &Callee);

} // namespace llvm::isem

#endif // ISEM_LIB_EFFECTS_CALLERS_H
