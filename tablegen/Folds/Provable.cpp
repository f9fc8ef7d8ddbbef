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

/// How many times the result of \p Rule runs \p Any, or takes its value.
static size_t countRuns(const Term &Any, const Fold &Rule) {
  std::vector<const Term *> Parts = Rule.Value.preorder();
  return count_if(Parts,
                  [&](const Term *E) {
                    return E->getCopy() && E->getCopy()->Original == Any.Name;
                  }) +
         any_of(Parts, [&](const Term *E) {
           const Term *Reused =
               E->Name.empty() ? nullptr : Rule.Root.find(E->Name);
           return Reused && Reused->find(Any.Name);
         });
}

std::string isem::findObstacleToProof(const Fold &Rule, const Meanings &Known) {
  std::vector<const Term *> Parts = Rule.getTerms();
  append_range(Parts, make_pointer_range(Rule.Guards));
  for (const Term *T : Parts) {
    if (T->getCallee() && Known.of(*T->getCallee()).empty())
      return T->getCallee()->Name + " has no meaning";
    if (T->getOp() && !T->getOp()->hasMeaning())
      return "the instruction " + T->getOp()->Name + " has no meaning";
    if (T->getOp() && T->getOp()->has(TermOperator::StandsForMany) &&
        T->Name.empty() && !T->getCopy())
      return "an " + T->getOp()->Name + " has no name";
    // A proof takes it for a function, but a NaN or a zero may differ each
    // time.
    if (T->getOp() && T->getOp()->has(TermOperator::StandsForMany) &&
        !T->Name.empty() && countRuns(*T, Rule) > 1)
      return "the result runs $" + T->Name +
             " twice, and it may give two values";
    if (T->getHelper() && !T->getHelper()->Formula)
      return "the helper " + T->getHelper()->Name + " is C++";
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
