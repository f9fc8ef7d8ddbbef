//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Asks Z3, as a program of its own, for values that make a node true.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_PROVE_SOLVER_H
#define ISEM_TOOLS_ISEM_PROVE_SOLVER_H

#include "Term/Circuit.h"
#include "llvm/Support/Error.h"

namespace llvm::isem {

/// The value of each node of a circuit, by Id.
using Assignment = std::vector<APInt>;

struct Solver {
  std::string Program;
  unsigned Seconds = 0;

  /// Empty if there are no such values. An error says why the solver did not
  /// decide.
  Expected<std::optional<Assignment>> solve(const Circuit &C,
                                            const Node &Goal) const;
  Expected<bool> isPossible(const Circuit &C, const Node &Goal) const {
    Expected<std::optional<Assignment>> Found = solve(C, Goal);
    if (!Found)
      return Found.takeError();
    return Found->has_value();
  }
};

} // namespace llvm::isem

#endif // ISEM_TOOLS_ISEM_PROVE_SOLVER_H
