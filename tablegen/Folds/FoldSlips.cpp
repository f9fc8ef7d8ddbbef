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

#include "Folds/Fold.h"
#include "Folds/RuleSteps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace llvm::isem;

static constexpr StringLiteral IfMeant =
    "; if something else stops it, say so with `allow = [RewritingInACycle]`";

/// Whether \p E builds the very value that \p P has matched.
static bool rebuilds(const Term &P, const Term &E) {
  if (!E.Name.empty())
    return E.Name == P.Name;
  // The operands of a cast do not say what it gives.
  if (E.getOp() && E.getOp()->IsCast && !E.Type.hasElementOf(P.Type))
    return false;
  return (E.getConstant() && E.Kind == P.Kind) ||
         (E.isSameOperationAs(P) &&
          llvm::equal(P.Operands, E.Operands, rebuilds));
}

/// Whether \p P is sure to match \p Built, whose names are those of \p Earlier.
/// \p Seen maps each name of \p P to the name that it has matched.
static bool matches(const Term &P, const Term &Built, const Term &Earlier,
                    StringMap<StringRef> &Seen) {
  if (!P.Name.empty())
    if (auto [First, IsFirst] = Seen.try_emplace(P.Name, Built.Name);
        !IsFirst && (Built.Name.empty() || Built.Name != First->second))
      return false;
  const Term &E = Built.isVariable() && !Built.Name.empty()
                      ? *Earlier.find(Built.Name)
                      : Built;
  if (P.Match.OneUse || !P.Match.Flags.empty() || !P.Match.OneOfTypes.empty() ||
      !P.Required.includes(E.Type))
    return false;
  if (P.getConstant())
    return E.getConstant() &&
           subsumes(*P.getConstant(), *E.getConstant(), E.Type);
  return P.isVariable() || (P.isSameOperationAs(E) &&
                            llvm::equal(P.Operands, E.Operands,
                                        [&](const Term &A, const Term &B) {
                                          return matches(A, B, Earlier, Seen);
                                        }));
}

static bool changesNothing(const Fold &Rule) {
  if (Rule.DropsOperand)
    return false;
  if (Rule.Does == Fold::Action::SetOperand)
    return rebuilds(Rule.Root.Operands[Rule.Operand], Rule.Value);
  return Rule.Does == Fold::Action::Replace && rebuilds(Rule.Root, Rule.Value);
}

/// The first rule that is sure to match \p Call, which \p Rule leaves, or null.
static const Fold *findTaker(const Term &Call, const Fold &Rule,
                             const FoldModel &M) {
  for (const Fold &Next : M.Rules) {
    if (!Next.Root.isSameOperationAs(Call))
      continue;
    for (const Term &Variant : Next.Root.getVariants())
      if (StringMap<StringRef> Seen; matches(Variant, Call, Rule.Root, Seen))
        return &Next;
  }
  return nullptr;
}

/// A rule that takes one of the calls that \p Rule leaves, or null.
static const Fold *findSuccessor(const Fold &Rule, const FoldModel &M) {
  std::vector<const Term *> Built = Rule.Value.preorder();
  if (!Rule.Guards.empty() || Rule.DemandsBits || Rule.DropsOperand ||
      any_of(Built, [](const Term *E) { return E->getHelper(); }))
    return nullptr;
  if (Rule.Does == Fold::Action::SetOperand) {
    Term Left = Rule.Root;
    Left.Operands[Rule.Operand] = Rule.Value;
    const Fold *Next = findTaker(Left, Rule, M);
    // It stops once the operand has the value that it sets, unless it builds
    // that value from the operand.
    if (Next && (Next != &Rule ||
                 Rule.Value.find(Rule.Root.Operands[Rule.Operand].Name)))
      return Next;
  }
  for (const Term *E : Built)
    if (const Fold *Next = findTaker(*E, Rule, M))
      return Next;
  return nullptr;
}

/// Reports a cycle at the rule that is written last, which closed it.
static void checkCycle(const Fold &Start,
                       const DenseMap<const Fold *, const Fold *> &Successors,
                       const Universe &Worlds, FindingList &Found) {
  SmallSetVector<const Fold *, 4> Cycle;
  const Fold *Next = &Start;
  while (Next && Cycle.insert(Next))
    Next = Successors.lookup(Next);
  Condition AllFire;
  SmallVector<StringRef> Others;
  for (const Fold *Rule : Cycle) {
    if (Rule->Position > Start.Position || Rule->AllowsCycle)
      return;
    AllFire.Operands.push_back(Rule->When);
    Others.push_back(Rule->Name);
  }
  if (Next != &Start || !Worlds.find(AllFire))
    return;
  Finding &Slip = Found.error(
      Start.Where,
      (Cycle.size() == 1
           ? "the result of '" + Start.Name +
                 "' matches its pattern, so the rule never stops firing"
           : "'" + join(Others, "', then '") +
                 "' rewrite each other's results for ever") +
          IfMeant);
  for (const Fold *Rule : drop_begin(Cycle))
    Slip.note(Rule->Where, "'" + Rule->Name + "' is here");
}

FindingList isem::checkFoldsMakeProgress(const FoldModel &M) {
  FindingList Found;
  DenseMap<const Fold *, const Fold *> Successors;
  for (const Fold &Rule : M.Rules)
    Successors[&Rule] = findSuccessor(Rule, M);
  for (const Fold &Rule : M.Rules) {
    if (changesNothing(Rule) && !Rule.AllowsCycle)
      Found.error(Rule.Where,
                  "the result of '" + Rule.Name +
                      "' is its pattern, so the rule changes nothing" +
                      IfMeant);
    else
      checkCycle(Rule, Successors, M.Target.Worlds, Found);
  }
  return Found;
}
