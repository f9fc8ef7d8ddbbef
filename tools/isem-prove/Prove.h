//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Decides one rule, or one fact about a result.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_PROVE_PROVE_H
#define ISEM_TOOLS_ISEM_PROVE_PROVE_H

#include "Model/Model.h"
#include "Solver.h"

namespace llvm::isem {

struct Verdict {
  enum class Kind { Proved, Waived, Refuted, NotProved };

  Kind K = Kind::Proved;
  /// One line: the overloads, or the reason.
  std::string Detail;
  std::string Counterexample;

  /// Takes in the verdict for one overload. Returns whether to try no more:
  /// after a doubt, another overload may still refute the claim.
  bool add(Expected<Verdict> Found, StringRef Overload);
};

Verdict prove(const Model &M, const Fold &Rule, const Solver &S);
Verdict prove(const Model &M, const ResultFact &Claim, const Solver &S);

} // namespace llvm::isem

#endif // ISEM_TOOLS_ISEM_PROVE_PROVE_H
