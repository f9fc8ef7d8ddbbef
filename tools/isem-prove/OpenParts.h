//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells a counterexample that holds on every machine from one that rests on
/// what a meaning leaves open.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_PROVE_OPENPARTS_H
#define ISEM_TOOLS_ISEM_PROVE_OPENPARTS_H

#include "Solver.h"

namespace llvm::isem {

/// Holds if each variable has its value from \p Found. With \p FreeOpenParts,
/// those that a meaning leaves open may have any.
const Node *fixInputs(Circuit &C, const Assignment &Found, bool FreeOpenParts);

/// Holds only where the value of \p N does not follow from an open part.
const Node *restsOnNothingOpen(Circuit &C, const Node &N);

/// Names the open parts that the value of \p N in \p Found may follow from.
/// Empty if the circuit has none.
std::string describeOpenParts(const Circuit &C, const Node &N,
                              const Assignment &Found);

} // namespace llvm::isem

#endif // ISEM_TOOLS_ISEM_PROVE_OPENPARTS_H
