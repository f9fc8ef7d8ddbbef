//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Words a solver's values in a rule's own names.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_PROVE_COUNTEREXAMPLE_H
#define ISEM_TOOLS_ISEM_PROVE_COUNTEREXAMPLE_H

#include "Obligation.h"
#include "Solver.h"

namespace llvm::isem {

/// Indented lines. \p Given is one of the things that the pattern may give.
std::string printCounterexample(const Obligation &O, const Values &Given,
                                const Assignment &Found);
/// For a fact about the \p Result of a call.
std::string printCounterexample(const Interpreter &I, const Node *When,
                                ArrayRef<Values> Operands, const Values &Result,
                                const Assignment &Found);

} // namespace llvm::isem

#endif // ISEM_TOOLS_ISEM_PROVE_COUNTEREXAMPLE_H
