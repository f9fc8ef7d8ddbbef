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

#include "Folds/Provable.h"

using namespace llvm;
using namespace llvm::isem;

std::string isem::findObstacleToProof(const Fold &Rule, const Model &M) {
  std::vector<const Term *> Parts = Rule.Root.preorder();
  append_range(Parts, Rule.Value.preorder());
  append_range(Parts, make_pointer_range(Rule.Guards));
  for (const Term *T : Parts) {
    if (T->Callee && M.Computes.of(*T->Callee).empty())
      return T->Callee->Name + " has no meaning";
    if (T->Op && !T->Op->hasMeaning())
      return "the instruction " + T->Op->Name + " has no meaning";
    if (T->Op && T->Op->has(TermOperator::StandsForMany) && T->Name.empty() &&
        T->Repeats.empty())
      return "an " + T->Op->Name + " has no name";
    if (T->Computation && !T->Computation->Formula)
      return "the helper " + T->Computation->Name + " is C++";
    if (T->Type.Classes != TypeFacts::Other && !T->Type.Element.empty() &&
        !ScalarType::of(T->Type))
      return "the type " + T->Type.spell() + " has no meaning";
  }
  const IntrinsicInfo &Callee = Rule.getCallee();
  if (!Rule.Of && !Callee.Sig.Results.empty() &&
      Callee.Resolved.hasSideEffects())
    return "the meaning of " + Callee.Name + " leaves out its side effects";
  return "";
}
