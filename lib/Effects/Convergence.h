//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps a module right when a record makes an intrinsic convergent.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_EFFECTS_CONVERGENCE_H
#define ISEM_LIB_EFFECTS_CONVERGENCE_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class CallBase;
class Function;
} // namespace llvm

namespace llvm::isem {

/// Gives each of the convergent \p Calls a token, if its function uses tokens
/// and it has none. Calls may be replaced. Returns whether anything changed.
bool giveTokens(ArrayRef<CallBase *> Calls);

/// Makes convergent whatever may call one of \p Callees, which are convergent,
/// and gives each such call a token. Returns whether anything changed.
bool spreadConvergence(ArrayRef<Function *> Callees);

} // namespace llvm::isem

#endif // ISEM_LIB_EFFECTS_CONVERGENCE_H
