//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tries whether a folded function refines the original.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_RANDOMFOLDS_REFINEMENT_H
#define ISEM_TEST_RANDOMFOLDS_REFINEMENT_H

#include "RandomCall.h"
#include "Solver.h"
#include "llvm/IR/Function.h"

namespace llvm::isem {

/// Arguments for which \p After gives what \p Before cannot, as text. Empty if
/// none of those tried does. \p S looks for the choices that guessing missed.
std::optional<std::string> findDifference(const Model &M, const World &W,
                                          const Function &Before,
                                          const Function &After,
                                          const Solver &S, Dice &Random);

} // namespace llvm::isem

#endif // ISEM_TEST_RANDOMFOLDS_REFINEMENT_H
