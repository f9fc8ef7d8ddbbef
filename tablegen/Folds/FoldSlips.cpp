//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the rules that would fire for ever.
///
//===----------------------------------------------------------------------===//

#include "Model/Model.h"
#include "Model/Slips.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace llvm::isem;

static bool isSameConstant(const Term &P, const Term &E) {
  return P.Constant && E.Constant && P.Constant->K == E.Constant->K &&
         P.Constant->Int == E.Constant->Int &&
         bit_cast<uint64_t>(P.Constant->FP) ==
             bit_cast<uint64_t>(E.Constant->FP);
}

/// Whether \p E builds the very value that \p P has matched.
static bool rebuilds(const Term &P, const Term &E) {
  if (!E.Name.empty())
    return E.Name == P.Name;
  return isSameConstant(P, E) ||
         (E.Callee && E.Callee == P.Callee &&
          llvm::equal(P.Operands, E.Operands, rebuilds));
}

/// Whether \p P is sure to match what \p E builds. \p Seen has the names met so
/// far, since nothing is known here of whether two values are equal.
static bool matches(const Term &P, const Term &E, StringSet<> &Seen) {
  if ((!P.Name.empty() && !Seen.insert(P.Name).second) || P.OneUse ||
      !P.Flags.empty() || !P.Required.includes(E.Type))
    return false;
  if (P.Constant)
    return rebuilds(P, E) ||
           (E.Constant && P.Constant->K == ConstantSpec::Kind::AnyConstant);
  return !P.Callee || rebuilds(P, E) ||
         (P.Callee == E.Callee &&
          llvm::equal(P.Operands, E.Operands,
                      [&](const Term &Operand, const Term &Built) {
                        return matches(Operand, Built, Seen);
                      }));
}

static bool changesNothing(const Fold &Rule) {
  if (Rule.Does == Fold::Action::SetOperand)
    return rebuilds(Rule.Root.Operands[Rule.Operand], Rule.Value);
  return Rule.Does == Fold::Action::Replace && rebuilds(Rule.Root, Rule.Value);
}

static bool matchesResult(const Fold &Rule, const Term &Result) {
  return any_of(Rule.Root.getVariants(), [&](const Term &Variant) {
    StringSet<> Seen;
    return matches(Variant, Result, Seen);
  });
}

static bool firesForEver(const Fold &Rule, const Model &M) {
  if (Rule.Does != Fold::Action::Replace || Rule.mayDecline() ||
      Rule.Value.Callee != &Rule.getCallee())
    return false;
  // An earlier rule that takes the result ends the repetition.
  auto Next = find_if(M.Folds, [&](const Fold &Other) {
    return &Other.getCallee() == &Rule.getCallee() &&
           matchesResult(Other, Rule.Value);
  });
  return Next != M.Folds.end() && &*Next == &Rule;
}

void isem::checkFoldsMakeProgress(const Model &M) {
  for (const Fold &Rule : M.Folds) {
    if (changesNothing(Rule))
      Rule.Where.warning("the result of '" + Rule.Name +
                         "' is its pattern, so the rule changes nothing");
    else if (firesForEver(Rule, M))
      Rule.Where.warning(
          "the result of '" + Rule.Name +
          "' matches its pattern, so the rule never stops firing");
  }
}
