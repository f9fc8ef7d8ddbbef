//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What can be said of the proof of a rule without a solver.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_PROVABLE_H
#define ISEM_TABLEGEN_FOLDS_PROVABLE_H

#include "Folds/Fold.h"

namespace llvm::isem {

/// Why isem-prove cannot decide the rule. Empty if it can try.
std::string findObstacleToProof(const Fold &Rule, const Meanings &Known);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_PROVABLE_H
