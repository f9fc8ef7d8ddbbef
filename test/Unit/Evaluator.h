//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A reference for what the arithmetic intrinsics compute. It is written from
/// their definitions, and shares nothing with the records or their helpers.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_UNIT_EVALUATOR_H
#define ISEM_TEST_UNIT_EVALUATOR_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class Function;
class Type;
} // namespace llvm

namespace llvm::isem::test {

/// The bits of each lane.
using Lanes = SmallVector<APInt, 2>;

/// What the only block of \p F returns.
Lanes evaluate(const Function &F, ArrayRef<Lanes> Arguments);

/// Whether the two are the same value of \p Ty, taking all NaNs as one.
bool isSameValue(const Lanes &A, const Lanes &B, const Type &Ty);

} // namespace llvm::isem::test

#endif // ISEM_TEST_UNIT_EVALUATOR_H
