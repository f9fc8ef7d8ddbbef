//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tries whether a folded function refines the original.
///
//===----------------------------------------------------------------------===//

#include "Refinement.h"
#include "EvaluateIR.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Constants.h"
#include "llvm/Support/xxhash.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;

constexpr unsigned Trials = 8;
constexpr unsigned Guesses = 24;

namespace {

/// Both functions as one circuit, whose variables each trial fills in.
class Comparison {
public:
  Comparison(const Model &M, const World &W, const Function &Before,
             const Function &After, Dice &Random);

  /// Draws new arguments, and new choices for the folded function.
  void draw();
  bool guessChoices();
  bool solveForChoices(const Solver &S);
  std::string printArguments() const;

private:
  void setMachine(const World &W);
  void makeWave();
  APInt drawFor(const Argument &A, ScalarType Type);
  Values evaluate(const Value &V, bool IsBefore);
  Values evaluateBody(const Function &F);
  const Node *differ(const Values &Old, const Values &New);
  const Node *differAsMembers(const CallInst &Old, const CallInst &New);
  bool run();

  const Model &M;
  const Function &Before;
  Dice &Random;
  Circuit C;
  Interpreter I{C};
  SmallVector<Values> Arguments;
  /// The variables that each function is free to choose.
  std::vector<const Node *> OldChoices, NewChoices;
  /// The bits of what the folded function gives.
  std::vector<const Node *> NewResults;
  const Node *Differs = nullptr;
  DenseMap<const Node *, APInt> Settings, Drawn;
  /// It decides the unknown functions.
  uint64_t Salt = 0;
  Assignment Last;
};

} // namespace

static const CallInst *getLastCall(const Function &F) {
  return dyn_cast_if_present<CallInst>(F.back().back().getPrevNode());
}

static bool isMember(const Model &M, const CallInst &Call) {
  const IntrinsicInfo &Callee = getCallee(M, Call);
  return M.Computes.of(Callee).empty() &&
         any_of(M.Folds.Families, [&](const Family &F) {
           return any_of(F.Members,
                         [&](auto &Each) { return Each.Callee == &Callee; });
         });
}

void Comparison::setMachine(const World &W) {
  for (const Atom &Test : M.Atoms)
    Settings[I.test(Condition::of(Test))] =
        APInt(1, W.holds(Test) || any_of(W.Holding, [&](const Atom *Set) {
                   return !Set->Features.empty() &&
                          is_contained(Test.Features, Set->Features.front());
                 }));
  for (const char *Name : {"half", "bfloat", "float", "double"}) {
    ScalarType Type =
        ScalarType::of({TypeFacts::FP, Name, 0, false}).value_or(ScalarType());
    DenormalMode Mode = Before.getDenormalMode(*Type.Semantics);
    for (auto [What, Kind] :
         {std::pair("operands", Mode.Input), std::pair("results", Mode.Output)})
      if (Kind != DenormalMode::Dynamic)
        Settings[I.flushes(Type, What)] = APInt(1, Kind != DenormalMode::IEEE);
  }
}

void Comparison::makeWave() {
  unsigned Size = 32;
  if (M.Computes.WaveSize)
    if (std::optional<Values> Stated = I.instantiate(
            *M.Computes.WaveSize, {}, {TypeFacts::Int, "i32", 0, false}))
      Size = C.evaluate([&](const Node &Variable) {
                return Settings.lookup(&Variable);
              })[Stated->at(0, 0).Bits->Id]
                 .getZExtValue();
  bool HasLanes = any_of(Before.back(), [&](const Instruction &Inst) {
    const auto *Call = dyn_cast<CallInst>(&Inst);
    return Call && any_of(M.Computes.of(getCallee(M, *Call)),
                          [](auto &Each) { return Each.ReadsOtherLanes; });
  });
  // A number in the function may name a lane, which then had better be active.
  std::set<unsigned> Ids = {Random.below(Size)};
  for (const Value *Operand : Before.back().back().getPrevNode()->operands())
    if (const auto *Number = dyn_cast<ConstantInt>(Operand); Number && HasLanes)
      Ids = {unsigned(Number->getValue().urem(Size)), *Ids.begin()};
  while (HasLanes && Ids.size() < 3)
    Ids.insert(Random.pick(Ids) ^ Random.pick({1U, 2U, Size / 2, Size - 1}));
  I.Wave.clear();
  for (unsigned Id : Ids)
    I.Wave.push_back({C.getInt(32, Id), C.getBool(true),
                      C.getBool(Random.oneIn(4)), C.getInt(32, Size)});
}

Values Comparison::evaluate(const Value &V, bool IsBefore) {
  I.Choose = [this, IsBefore](ScalarType Type, unsigned, unsigned) {
    return (IsBefore ? OldChoices : NewChoices)
        .emplace_back(C.makeVariable(Type));
  };
  return IREvaluator(M, I, Arguments).evaluate(V);
}

/// What it returns, or else the effect of its call. Empty if it has neither.
Values Comparison::evaluateBody(const Function &F) {
  const Value *Result = cast<ReturnInst>(F.back().back()).getReturnValue();
  if (const CallInst *Call = getLastCall(F);
      !Result && Call && Call->getType()->isVoidTy())
    Result = Call;
  return Result ? evaluate(*Result, &F == &Before) : Values();
}

const Node *Comparison::differ(const Values &Old, const Values &New) {
  if (Old.Type.spell() != New.Type.spell())
    return C.getBool(true);
  const Node *Any = C.getBool(false);
  for (auto [A, B] : zip_equal(Old.Scalars, New.Scalars)) {
    NewResults.push_back(B.Bits);
    Any = C.any(Any, C.all(C.negate(A.Poison),
                           C.any(B.Poison, C.negate(C.equal(A.Bits, B.Bits)))));
  }
  return Any;
}

/// For each operand of \p From, the family whose sibling lacks it on the way to
/// \p To, or null. Empty if there is no way.
static std::vector<const Family *> findDropped(const Model &M,
                                               const IntrinsicInfo &From,
                                               const IntrinsicInfo &To) {
  if (&From == &To)
    return std::vector<const Family *>(From.Sig.Params.size());
  for (const Family &F : M.Folds.Families)
    for (const Family::Member &Member : F.Members) {
      if (Member.Callee != &From || !Member.Sibling)
        continue;
      std::vector<const Family *> Dropped = findDropped(M, *Member.Sibling, To);
      if (Dropped.empty())
        continue;
      for (unsigned Place : Member.First)
        Dropped.insert(Dropped.begin() + Place, &F);
      return Dropped;
    }
  return {};
}

/// Each operand must be the same, or mean the same to one of its families.
const Node *Comparison::differAsMembers(const CallInst &Old,
                                        const CallInst &New) {
  const IntrinsicInfo &Callee = getCallee(M, Old);
  std::vector<const Family *> Dropped =
      findDropped(M, Callee, getCallee(M, New));
  SmallVector<Values> Olds, News;
  unsigned Next = 0;
  for (auto [Place, By] : enumerate(Dropped)) {
    Olds.push_back(evaluate(*Old.getArgOperand(Place), true));
    News.push_back(By ? I.getConstant(By->Absent.value_or(ConstantSpec()),
                                      Olds.back().Type)
                      : evaluate(*New.getArgOperand(Next++), false));
  }
  const Node *Any = C.getBool(Dropped.empty());
  for (unsigned Place = 0; Place != Dropped.size(); ++Place) {
    const Node *Here = differ(Olds[Place], News[Place]);
    for (const Family &F : M.Folds.Families)
      for (const Family::Member &Member : F.Members) {
        if (Member.Callee != &Callee || !is_contained(Member.First, Place))
          continue;
        auto Mean = [&](ArrayRef<Values> All) {
          SmallVector<Values> Operands = {All[Place]};
          for (unsigned Second : Member.Second)
            Operands.push_back(All[Second]);
          return IREvaluator(M, I, Arguments)
              .call(F.Call, Operands, {TypeFacts::Int, "i64", 0, false});
        };
        Here = C.all(Here, differ(Mean(Olds), Mean(News)));
      }
    Any = C.any(Any, Here);
  }
  return Any;
}

Comparison::Comparison(const Model &M, const World &W, const Function &Before,
                       const Function &After, Dice &Random)
    : M(M), Before(Before), Random(Random) {
  setMachine(W);
  makeWave();
  for (const Argument &A : Before.args()) {
    TypeFacts Type = getFacts(*A.getType());
    ScalarType Of = ScalarType::of(Type).value_or(ScalarType());
    SmallVector<Scalar> FirstLane;
    Arguments.push_back(I.forEach(Type, [&](unsigned Lane, unsigned Element) {
      return Lane && A.hasInRegAttr()
                 ? FirstLane[Element]
                 : FirstLane.emplace_back(
                       Scalar{C.makeVariable(Of), C.makeVariable({})});
    }));
  }
  if (const CallInst *Old = getLastCall(Before); Old && isMember(M, *Old)) {
    const CallInst *New = getLastCall(After);
    Differs = New ? differAsMembers(*Old, *New) : C.getBool(true);
    return;
  }
  Values Old = evaluateBody(Before), New = evaluateBody(After);
  Differs =
      differ(Old, New.Scalars.empty() ? I.getConstant({}, Old.Type) : New);
}

APInt Comparison::drawFor(const Argument &A, ScalarType Type) {
  if (std::optional<ConstantRange> Range = A.getRange())
    return Range->getLower() +
           Random.below((Range->getUpper() - Range->getLower()).getZExtValue());
  if (Type == ScalarType{32} && I.Wave.size() > 1 && Random.oneIn(3))
    return Random.pick(I.Wave).Id->Constant.value_or(APInt());
  for (;;)
    if (APInt Bits = Random.pickNumber(Type);
        !Type.Semantics ||
        !(APFloat(*Type.Semantics, Bits).classify() & A.getNoFPClass()))
      return Bits;
}

void Comparison::draw() {
  Salt = Random();
  Drawn = Settings;
  for (auto [A, Value] : zip_equal(Before.args(), Arguments))
    for (Scalar S : Value.Scalars) {
      Drawn[S.Bits] = drawFor(A, S.Bits->Type);
      Drawn[S.Poison] = APInt(1, Random.oneIn(16 * Value.Scalars.size()));
    }
  for (const Node *Choice : NewChoices)
    Drawn[Choice] = Random.pickNumber(Choice->Type);
  for (const Node *Choice : OldChoices)
    Drawn[Choice] = APInt::getZero(Choice->Type.Width);
}

/// Whether the two agree. An unknown function is a hash of its operands, which
/// are known only after a pass.
bool Comparison::run() {
  for (bool Changed = true; Changed;) {
    Last = C.evaluate([&](const Node &Variable) {
      return Drawn.lookup_or(&Variable, APInt::getZero(Variable.Type.Width));
    });
    Changed = false;
    for (const Circuit::Unknown &U : C.getUnknowns()) {
      if (Settings.contains(U.Result))
        continue;
      std::string Key = U.Name + utostr(Salt);
      for (const Node *Operand : U.Operands)
        Key += " " + toString(Last[Operand->Id], 16, /*Signed=*/false);
      uint64_t Hash = xxh3_64bits(Key);
      // It may stand for a lane.
      if (U.Result->Type == ScalarType{32} && I.Wave.size() > 1 && Hash >> 63)
        Hash = Last[I.Wave[Hash % I.Wave.size()].Id->Id].getZExtValue();
      Drawn[U.Result] = APInt(64, Hash).zextOrTrunc(U.Result->Type.Width);
      Changed |= Drawn[U.Result] != Last[U.Result->Id];
    }
  }
  return Last[Differs->Id].isZero();
}

/// A choice that works is often what the folded function gives, or chose.
bool Comparison::guessChoices() {
  if (run())
    return true;
  std::vector<const Node *> Seen = NewResults;
  append_range(Seen, NewChoices);
  for (unsigned Guess = 0; Guess != Guesses && !OldChoices.empty(); ++Guess) {
    for (const Node *Choice : OldChoices) {
      std::vector<const Node *> Fit;
      copy_if(Seen, std::back_inserter(Fit), [&](const Node *N) {
        return N->Type.Width == Choice->Type.Width;
      });
      Drawn[Choice] = Fit.empty() || (Guess > 2 && Random.oneIn(3))
                          ? Random.pickNumber(Choice->Type)
                          : Last[Random.pick(Fit)->Id];
    }
    if (run())
      return true;
  }
  return false;
}

bool Comparison::solveForChoices(const Solver &S) {
  if (OldChoices.empty())
    return false;
  DenseSet<const Node *> Free(llvm::from_range, OldChoices);
  DenseMap<const Node *, ArrayRef<const Node *>> OfUnknown;
  for (const Circuit::Unknown &U : C.getUnknowns())
    OfUnknown[U.Result] = U.Operands;
  const Node *Goal = C.all(C.negate(Differs), C.getCongruence());
  for (auto [Id, Bits] : enumerate(Last)) {
    const Node &N = C.getNodes()[Id];
    if (any_of(OfUnknown.lookup_or(&N, ArrayRef(N.Operands)),
               [&](const Node *Operand) { return Free.contains(Operand); }))
      Free.insert(&N);
    if (N.isVariable() && !Free.contains(&N))
      Goal = C.all(Goal, C.equal(&N, C.getConstant(N.Type, Bits)));
  }
  return ExitOnError("error: ")(S.solve(C, *Goal)).has_value();
}

std::string Comparison::printArguments() const {
  std::string Text;
  for (auto [A, Value] : zip_equal(Before.args(), Arguments)) {
    Text += " %" + A.getName().str() + " =";
    for (Scalar S : Value.Scalars)
      Text += Last[S.Poison->Id].isOne()
                  ? " poison"
                  : " 0x" + toString(Last[S.Bits->Id], 16, /*Signed=*/false);
  }
  return Text;
}

std::optional<std::string> isem::findDifference(const Model &M, const World &W,
                                                const Function &Before,
                                                const Function &After,
                                                const Solver &S, Dice &Random) {
  Comparison Both(M, W, Before, After, Random);
  // The solver is slow, and makes the circuit larger.
  for (unsigned Trial = 0; Trial != Trials; ++Trial) {
    Both.draw();
    if (!Both.guessChoices())
      return Both.solveForChoices(S) ? std::nullopt
                                     : std::optional(Both.printArguments());
  }
  return std::nullopt;
}
