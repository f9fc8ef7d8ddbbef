//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Decides one rule. The pattern may choose, as for undef or the bits of a NaN,
/// so the question has a quantifier, which solvers do badly. Instead, each
/// round looks for inputs on which all choices so far fail, and then for a
/// choice that does not fail on them.
///
//===----------------------------------------------------------------------===//

#include "Prove.h"
#include "Counterexample.h"
#include "Folds/Provable.h"
#include "Instances.h"
#include "OpenParts.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

constexpr unsigned MaxRounds = 24;

/// Choices that usually do: the result itself, and what the result chose.
static SmallVector<Values> guessChoices(Obligation &O) {
  auto OrZero = [&](const Node *Guess, ScalarType Type) {
    return Guess && Guess->Type.Width == Type.Width
               ? O.C.reinterpret(Guess, Type)
               : O.C.getConstant(Type, APInt::getZero(Type.Width));
  };
  size_t Next = 0;
  SmallVector<Values> Guesses = {
      O.buildPattern([&](ScalarType Type, unsigned Lane, unsigned Element) {
        unsigned Last = O.Result.countElements() - 1;
        return OrZero(O.Result.at(Lane, std::min(Element, Last)).Bits, Type);
      }),
      O.buildPattern([&](ScalarType Type, unsigned, unsigned) {
        return OrZero(Next < O.ChoicesOfResult.size()
                          ? O.ChoicesOfResult[Next++]
                          : nullptr,
                      Type);
      })};
  // Both at once: the result's branches, and on each the result itself.
  Next = 0;
  if (O.I.Wave.size() > 1 && !O.ChoicesOfResult.empty())
    Guesses.push_back(O.buildPattern([&](ScalarType Type, unsigned Lane,
                                         unsigned) {
      const Node *Same = O.ChoicesOfResult[Next++ % O.ChoicesOfResult.size()];
      return OrZero(Type.Width == 1 ? Same : O.Result.at(Lane, 0).Bits, Type);
    }));
  // A call may pack its undefined operands into the elements of its result.
  if (O.Rule.Value.getConstant() && O.Result.countElements() > 1 &&
      !O.Result.getScalarType().Semantics)
    for (StringRef Widen : {"zext_or_trunc", "sext_or_trunc"}) {
      Next = 0;
      Guesses.push_back(
          O.buildPattern([&](ScalarType Type, unsigned Lane, unsigned) {
            Scalar S = O.Result.at(Lane, Next++ % O.Result.countElements());
            return OrZero(O.C.apply(Widen, S.Bits, {Type.Width}), Type);
          }));
    }
  return Guesses;
}

/// Values that make \p Goal true, and are easy to read if they can be.
static Expected<std::optional<Assignment>>
findInputs(Obligation &O, const Node *Goal, const Solver &S) {
  Goal = O.C.all(Goal, O.C.getCongruence());
  const Node *Plain = O.C.all(Goal, O.IsPlain);
  Expected<std::optional<Assignment>> Any = S.solve(O.C, *Goal);
  if (!Any)
    return Any;
  const std::optional<Assignment> &First = *Any;
  if (!First || (*First)[Plain->Id].isOne())
    return Any;
  std::optional<Assignment> Better =
      expectedToOptional(S.solve(O.C, *Plain)).value_or(std::nullopt);
  return Better ? Better : First;
}

/// A wide choice is seldom equal to a value of the circuit by chance, and that
/// value is then likely to be right for other inputs too.
static const Node *generalize(Circuit &C, const Assignment &Inputs,
                              ScalarType Type, const APInt &Bits) {
  if (Type.Width >= 64 && !Type.Semantics && !Bits.isZero())
    for (auto [Id, Value] : enumerate(Inputs))
      if (const Node &N = C.getNodes()[Id]; N.Type == Type && Value == Bits)
        return &N;
  return C.getConstant(Type, Bits);
}

/// What the pattern gives with choices that make the rule right on \p Inputs.
static Expected<std::optional<Values>>
findChoices(Obligation &O, const Assignment &Inputs, const Solver &S) {
  std::vector<const Node *> Choices;
  Values Open = O.buildPattern([&](ScalarType Type, unsigned, unsigned) {
    return Choices.emplace_back(O.C.makeVariable(Type));
  });
  if (Choices.empty())
    return std::nullopt;
  const Node *Goal =
      O.C.all(O.C.all(O.C.negate(O.differs(Open)), O.C.getCongruence()),
              fixInputs(O.C, Inputs, /*FreeOpenParts=*/false));
  Expected<std::optional<Assignment>> Found = S.solve(O.C, *Goal);
  if (!Found)
    return Found.takeError();
  const std::optional<Assignment> &Chosen = *Found;
  if (!Chosen)
    return std::nullopt;
  size_t Next = 0;
  return O.buildPattern([&](ScalarType Type, unsigned, unsigned) {
    return generalize(O.C, Inputs, Type, (*Chosen)[Choices[Next++]->Id]);
  });
}

/// Whether the rule is right on \p Inputs for some values of the open parts.
static Expected<bool> mayBeRight(Obligation &O, const Assignment &Inputs,
                                 const Solver &S) {
  Values Open = O.buildPattern([&](ScalarType Type, unsigned, unsigned) {
    return O.C.makeVariable(Type);
  });
  const Node *IsRight = O.C.negate(O.C.all(O.Fires, O.differs(Open)));
  return S.isPossible(O.C,
                      *O.C.all(O.C.all(IsRight, O.C.getCongruence()),
                               fixInputs(O.C, Inputs, /*FreeOpenParts=*/true)));
}

/// The verdict for one overload, whose name its Detail lacks.
static Expected<Verdict> decide(Obligation &O, const Solver &S) {
  if (std::string Obstacle = O.getObstacle(); !Obstacle.empty())
    return createStringError(Obstacle);
  SmallVector<Values> Guesses = guessChoices(O);
  const Node *AllFail = O.Fires;
  for (const Values &Given : Guesses)
    AllFail = O.C.all(AllFail, O.differs(Given));

  // A doubt stands unless a counterexample without open parts is found later.
  std::optional<Verdict> Doubt;
  auto GiveUp = [&](Error E) -> Expected<Verdict> {
    if (!Doubt)
      return E;
    consumeError(std::move(E));
    return *Doubt;
  };
  for (unsigned Round = 0; Round != MaxRounds; ++Round) {
    std::optional<Assignment> Inputs;
    if (Error E = findInputs(O, AllFail, S).moveInto(Inputs))
      return GiveUp(std::move(E));
    if (!Inputs)
      return Doubt.value_or(Verdict{Verdict::Kind::Proved, "", ""});
    std::optional<Values> Better;
    if (Error E = findChoices(O, *Inputs, S).moveInto(Better))
      return GiveUp(std::move(E));
    if (Better) {
      AllFail = O.C.all(AllFail, O.differs(*Better));
      continue;
    }
    std::string Case = printCounterexample(O, Guesses.front(), *Inputs);
    std::string Open = describeOpenParts(O.C, *AllFail, *Inputs);
    Expected<bool> IsOpen = Open.empty() ? false : mayBeRight(O, *Inputs, S);
    if (!IsOpen)
      return GiveUp(IsOpen.takeError());
    if (!*IsOpen)
      return Verdict{Verdict::Kind::Refuted, "", Case};
    if (Doubt)
      return *Doubt;
    Doubt = {Verdict::Kind::NotProved, Open, Case};
    AllFail = O.C.all(AllFail, restsOnNothingOpen(O.C, *AllFail));
  }
  return GiveUp(
      createStringError("no choice for its undefined values was found that "
                        "is right for all inputs"));
}

/// A proof shows nothing unless the rule fires on some values that are defined.
static Expected<bool> canFire(const Model &M, const Fold &Rule,
                              ArrayRef<TypeBinding> Instances,
                              const Solver &S) {
  if (!M.Worlds.find(Rule.When))
    return false;
  for (const TypeBinding &Types : Instances)
    for (const Term &Pattern : Rule.Root.getVariants()) {
      Obligation O(M, Rule, Pattern, Types, Lanes::One);
      const Node *Goal =
          O.C.all(O.C.all(O.Applies, O.IsPlain), O.C.getCongruence());
      // Most rules fire on zeros, which spares a run of the solver.
      Assignment Zeros = O.C.evaluate([&](const Node &Variable) {
        return APInt::getZero(Variable.Type.Width);
      });
      if (Zeros[Goal->Id].isOne())
        return true;
      if (Expected<bool> Fires = S.isPossible(O.C, *Goal); !Fires || *Fires)
        return Fires;
    }
  return false;
}

bool Verdict::add(Expected<Verdict> Found, StringRef Overload) {
  bool IsStuck = !Found;
  Verdict Own = IsStuck
                    ? Verdict{Kind::NotProved, toString(Found.takeError()), ""}
                    : *Found;
  if (Own.K == Kind::Refuted || (Own.K == Kind::NotProved && K == Kind::Proved))
    *this = {Own.K,
             ("for " + Overload + (Own.Detail.empty() ? "" : ", ") + Own.Detail)
                 .str(),
             Own.Counterexample};
  return IsStuck || K == Kind::Refuted;
}

Verdict isem::prove(const Model &M, const Fold &Rule, const Solver &S) {
  if (!Rule.WaivedBecause.empty())
    return {Verdict::Kind::Waived, Rule.WaivedBecause, ""};
  if (std::string Obstacle = findObstacleToProof(Rule, M.Computes);
      !Obstacle.empty())
    return {Verdict::Kind::NotProved, Obstacle, ""};

  std::vector<TypeBinding> Instances;
  if (Error E = getInstances(Rule.Root, M.Computes).moveInto(Instances))
    return {Verdict::Kind::NotProved, toString(std::move(E)), ""};
  if (Instances.empty())
    return {Verdict::Kind::NotProved,
            "it matches none of the overloads that the meanings list", ""};
  // If that leaves none, the obligation names the call that has no meaning.
  auto IsLeftAlone = [&](const TypeBinding &Types) {
    return !isWithinLimits(Rule, Types) ||
           followsFromOtherTypes(Rule, Types, M.Computes);
  };
  if (!all_of(Instances, IsLeftAlone))
    erase_if(Instances, IsLeftAlone);
  Verdict Result{Verdict::Kind::Proved,
                 utostr(Instances.size()) +
                     (Instances.size() == 1 ? " overload" : " overloads"),
                 ""};
  for (Lanes Active : Obligation::getLanesToTry(M, Rule))
    for (const TypeBinding &Types : Instances)
      for (const Term &Pattern : Rule.Root.getVariants()) {
        Obligation O(M, Rule, Pattern, Types, Active);
        if (Result.add(decide(O, S), spell(getOverload(Pattern, Types))))
          return Result;
      }
  if (Result.K != Verdict::Kind::Proved)
    return Result;

  Expected<bool> Fires = canFire(M, Rule, Instances, S);
  if (!Fires)
    return {Verdict::Kind::NotProved, toString(Fires.takeError()), ""};
  if (!*Fires)
    return {Verdict::Kind::NotProved,
            "it can never fire: its pattern, guards and conditions contradict "
            "each other at every overload that the meanings list",
            ""};
  return Result;
}
