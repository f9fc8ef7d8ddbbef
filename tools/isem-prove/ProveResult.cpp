//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Decides one fact about a result. It must hold whatever the meaning chooses,
/// so the question has no quantifier.
///
//===----------------------------------------------------------------------===//

#include "Counterexample.h"
#include "OpenParts.h"
#include "Prove.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

static const Node *isInClasses(Circuit &C, const Node *Bits,
                               FPClassTest Classes) {
  auto Is = [&](StringRef Test) { return C.apply(Test, Bits); };
  auto Wants = [&](FPClassTest Class) { return C.getBool(Classes & Class); };
  auto BySign = [&](FPClassTest Group) {
    return C.select(Is("is_negative"), Wants(Group & fcNegative),
                    Wants(Group & fcPositive));
  };
  const Node *Found = BySign(fcNormal);
  for (auto [Test, Group] : {std::pair("is_denormal", fcSubnormal),
                             {"is_zero", fcZero},
                             {"is_infinite", fcInf}})
    Found = C.select(Is(Test), BySign(Group), Found);
  return C.select(Is("is_nan"),
                  C.select(Is("is_signaling"), Wants(fcSNan), Wants(fcQNan)),
                  Found);
}

namespace {

/// One call, with any operands of which the fact's premises could be known.
class CallOfFact {
public:
  CallOfFact(const Model &M, const ResultFact &Claim, const Overload &Types,
             bool IsMachineCode);

  /// A counterexample, or nothing.
  Expected<Verdict> decide(const Solver &S);

private:
  const Node *isWrong(Scalar Actual, size_t Position);

  const ResultFact &Claim;
  Circuit C;
  Interpreter I{C};
  const Node *When, *Premises;
  SmallVector<Values> Operands;
  Values Result, Least, Greatest;
};

} // namespace

CallOfFact::CallOfFact(const Model &M, const ResultFact &Claim,
                       const Overload &Types, bool IsMachineCode)
    : Claim(Claim), When(I.test(Claim.Stated->When)), Premises(When) {
  const Meaning &Computes = *M.Computes.find(*Claim.Callee, Types);
  Premises = C.all(
      Premises, makeWave(I, M.Computes,
                         Computes.ReadsOtherLanes ? Lanes::All : Lanes::One));
  for (const Condition &Axiom : M.Worlds.Axioms)
    Premises = C.all(Premises, I.test(Axiom));

  // An analysis may say anything of an operand that is poison.
  SmallVector<Values> Seen;
  for (const TypeFacts &Type : drop_begin(Types)) {
    ScalarType Of = ScalarType::of(Type).value_or(ScalarType());
    bool PoisonsResult = Computes.PropagatesPoison &&
                         (Type.NumElements == 0U ||
                          Type.NumElements == Types.front().NumElements);
    Values &Operand =
        Operands.emplace_back(I.forEach(Type, [&](unsigned, unsigned) {
          return Scalar{C.makeVariable(Of),
                        PoisonsResult ? C.getBool(false) : C.makeVariable({})};
        }));
    Seen.push_back(I.forEach(Type, [&](unsigned Lane, unsigned Element) {
      Scalar S = Operand.at(Lane, Element);
      return I.defined(C.select(S.Poison, C.makeVariable(Of), S.Bits));
    }));
  }
  for (auto [Operand, Classes] : Claim.Given)
    for (Scalar S : Seen[Operand].Scalars)
      Premises = C.all(Premises, C.negate(isInClasses(C, S.Bits, Classes)));

  for (auto [End, Choice] : {std::pair(&Least, 0), {&Greatest, -1}})
    if (Claim.Bounds) {
      I.Choose = [this, Choice = Choice](ScalarType Type, unsigned, unsigned) {
        return C.getInt(Type.Width, Choice);
      };
      *End =
          I.instantiate(*Claim.Bounds, Seen, Types.front()).value_or(Values());
    }
  I.Choose = [this](ScalarType Type, unsigned, unsigned) {
    return C.makeVariable(Type);
  };
  I.IsMachineCode = IsMachineCode;
  Result = I.call(Computes, Operands, Types.front());
}

const Node *CallOfFact::isWrong(Scalar Actual, size_t Position) {
  ScalarType Type = Actual.Bits->Type;
  if (Claim.Bounds) {
    auto Distance = [&](Scalar To) {
      return C.apply("sub", {To.Bits, Least.Scalars[Position].Bits}, Type);
    };
    if (Least.Scalars[Position].Bits == Greatest.Scalars[Position].Bits)
      return C.negate(C.equal(Actual.Bits, Least.Scalars[Position].Bits));
    return C.apply("icmp_ugt",
                   {Distance(Actual), Distance(Greatest.Scalars[Position])});
  }
  FPClassTest Never = Claim.Never;
  if (!I.IsMachineCode && !(Never & fcQNan))
    Never &= ~fcSNan;
  const Node *Wrong = isInClasses(C, Actual.Bits, Never);
  if (Claim.IsCanonical)
    Wrong = C.any(Wrong, C.all(C.apply("is_denormal", Actual.Bits),
                               I.flushes(Type, "results")));
  return Wrong;
}

Expected<Verdict> CallOfFact::decide(const Solver &S) {
  if (I.Misused)
    return createStringError(I.Misused->Spelling +
                             " is given types that its term does not fit");
  const Node *Fails = C.getBool(false);
  for (auto [Position, Actual] : enumerate(Result.Scalars)) {
    const Node *Counts =
        C.all(I.Wave[Position / Result.countElements()].IsActive,
              C.negate(Actual.Poison));
    Fails = C.any(Fails, C.all(Counts, isWrong(Actual, Position)));
  }
  Fails = C.all(Premises, Fails);
  std::optional<Assignment> Found;
  if (Error E = S.solve(C, *C.all(Fails, C.getCongruence())).moveInto(Found))
    return E;
  if (!Found)
    return Verdict{Verdict::Kind::Proved, "", ""};
  std::string Open = describeOpenParts(C, *Fails, *Found);
  if (!Open.empty()) {
    Expected<bool> MayHold =
        S.isPossible(C, *C.all(C.all(C.negate(Fails), C.getCongruence()),
                               fixInputs(C, *Found, /*FreeOpenParts=*/true)));
    if (!MayHold)
      return MayHold.takeError();
    const Node *Surely =
        C.all(C.all(Fails, C.getCongruence()), restsOnNothingOpen(C, *Fails));
    std::optional<Assignment> Better =
        *MayHold
            ? expectedToOptional(S.solve(C, *Surely)).value_or(std::nullopt)
            : Found;
    if (!Better)
      return Verdict{Verdict::Kind::NotProved, Open,
                     printCounterexample(I, When, Operands, Result, *Found)};
    Found = Better;
  }
  return Verdict{Verdict::Kind::Refuted, "",
                 printCounterexample(I, When, Operands, Result, *Found)};
}

Verdict isem::prove(const Model &M, const ResultFact &Claim, const Solver &S) {
  if (!Claim.Waiver.empty())
    return {Verdict::Kind::Waived, Claim.Waiver, ""};
  size_t Count = Claim.Overloads.size();
  Verdict Whole{Verdict::Kind::Proved,
                utostr(Count) + (Count == 1 ? " overload" : " overloads"), ""};
  // Only a code generator is told that a NaN is quiet.
  bool IsOfQuietness = (Claim.Never & fcNan) == fcSNan;
  for (const Overload &Types : Claim.Overloads)
    for (bool IsMachineCode : {false, true}) {
      if (IsMachineCode ? !IsOfQuietness : Claim.Never == fcSNan)
        continue;
      if (Whole.add(CallOfFact(M, Claim, Types, IsMachineCode).decide(S),
                    spell(Types)))
        return Whole;
    }
  return Whole;
}
