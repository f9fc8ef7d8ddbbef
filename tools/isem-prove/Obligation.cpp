//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Builds both sides of a rule as circuits.
///
//===----------------------------------------------------------------------===//

#include "Obligation.h"
#include "Instances.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

/// How many lanes of a wave may be active, and how many it may have.
constexpr unsigned ActiveLanes = 4;
constexpr unsigned LargestWave = 128;

static bool readsOtherLanes(const Term &Root, const Meanings &Known) {
  return any_of(Root.preorder(), [&](const Term *T) {
    return T->Callee && any_of(Known.of(*T->Callee), [](const Meaning &Each) {
             return Each.ReadsOtherLanes;
           });
  });
}

void Obligation::makeWave(bool NeedsSeveralLanes) {
  auto MakeSmall = [&] { return C.apply("zext", C.makeVariable({8}), {32}); };
  const Node *Size = nullptr;
  if (M.Computes.WaveSize)
    if (std::optional<Values> Stated = I.instantiate(
            *M.Computes.WaveSize, {}, {TypeFacts::Int, "i32", 0, false}))
      Size = Stated->at(0, 0).Bits;
  if (!Size) {
    Size = MakeSmall();
    require(C.apply("icmp_ule", {Size, C.getInt(32, LargestWave)}));
  }

  I.Wave.clear();
  while (I.Wave.size() != (NeedsSeveralLanes ? ActiveLanes : 1)) {
    WaveLane Lane{MakeSmall(),
                  NeedsSeveralLanes ? C.makeVariable({}) : C.getBool(true),
                  C.makeVariable({}), Size};
    require(
        C.any(C.negate(Lane.IsActive), C.apply("icmp_ult", {Lane.Id, Size})));
    if (!I.Wave.empty())
      require(C.apply("icmp_ult", {I.Wave.back().Id, Lane.Id}));
    I.Wave.push_back(Lane);
  }
}

/// A name may stand in several places, of which one says the most.
const Term &Obligation::findDefinition(StringRef Name) const {
  for (const Term *P : Root.preorder())
    if (P->Name == Name && !P->isVariable())
      return *P;
  return *Root.find(Name);
}

static bool isNumber(const Term &Leaf, const Term &Root) {
  for (const Term *P : Root.preorder())
    for (auto [Index, Operand] : enumerate(P->Operands))
      if (P->Callee && P->Callee->isImmArg(Index) &&
          (&Operand == &Leaf ||
           (!Leaf.Name.empty() && Operand.Name == Leaf.Name)))
        return true;
  return Leaf.Constant && Leaf.Constant->K == Kind::Literal;
}

Scalar Obligation::makeScalar(const Term &Leaf, const TypeFacts &Type,
                              bool IsNumber) {
  ScalarType Of = ScalarType::of(Type).value_or(ScalarType());
  ConstantSpec Spec =
      Leaf.Constant.value_or(ConstantSpec{Kind::Undef, 0, 0, ""});
  Scalar S = I.defined(C.makeVariable(Of));
  if (Spec.K == Kind::Poison)
    return {S.Bits, C.getBool(true)};
  // LLVM's matchers pass over the elements of a vector that are poison.
  if (!IsNumber && (Type.Lanes > 0U || Spec.K == Kind::Undef ||
                    Spec.K == Kind::AnyConstant)) {
    S.Poison = C.makeVariable({});
    IsPlain = C.all(IsPlain, C.negate(S.Poison));
  }

  if (std::optional<APInt> Bits = Spec.getBits(Of))
    S.Bits = C.getConstant(Of, *Bits);
  if (Spec.K == Kind::NaN)
    require(C.apply("is_nan", S.Bits));
  if (Spec.K == Kind::AnyZeroFP)
    S.Bits = C.select(C.makeVariable({}),
                      C.getConstant(Of, APInt::getSignMask(Of.Width)),
                      C.getConstant(Of, APInt::getZero(Of.Width)));
  require(C.getBool(Spec.fitsInWidth(Of.Width)));
  return S;
}

Values Obligation::getInput(const Term &Leaf) {
  bool IsNumber = isNumber(Leaf, Root);
  bool MayBeUndef =
      !IsNumber && (!Leaf.Constant || Leaf.Constant->K == Kind::Undef ||
                    Leaf.Constant->K == Kind::AnyConstant);
  unsigned Wanted = MayBeUndef ? Reading : 0;
  for (const Input &Known : Inputs)
    if (Known.Leaf == &Leaf && Known.Reading == Wanted)
      return Known.Value;

  TypeFacts Type = Types.get(Leaf.Type);
  SmallVector<Scalar> FirstLane;
  Values Value = I.forEach(Type, [&](unsigned Lane, unsigned Element) {
    if (Lane && (IsNumber || Leaf.Constant))
      return FirstLane[Element];
    return FirstLane.emplace_back(makeScalar(Leaf, Type, IsNumber));
  });
  if (Wanted) {
    SaveAndRestore First(Reading, 0U);
    Values Original = getInput(Leaf);
    for (auto [Again, Before] : zip_equal(Value.Scalars, Original.Scalars)) {
      Again.Poison = Before.Poison;
      IsPlain = C.all(IsPlain, C.equal(Again.Bits, Before.Bits));
    }
  }
  Inputs.push_back({&Leaf, Wanted, Value});
  return Value;
}

/// A flag only gives the pattern more freedom, so one that the rule neither
/// asks for nor passes on can be left out.
Obligation::Flags Obligation::getFlags(const Term &P) {
  auto [Known, IsNew] = FlagsOf.try_emplace(&P);
  bool IsPassedOn =
      P.Type.Classes == TypeFacts::FP &&
      (&P == &Root ? Rule.CopiesFlags || Rule.Does == Fold::Action::SetOperand
                   : is_contained(Rule.FlagSources, P.Name));
  for (auto [Flag, Name] : zip_equal(Known->second, FlagNames)) {
    if (!IsNew)
      break;
    bool IsRequired = P.Flags.count(Name.str());
    Flag =
        IsPassedOn && !IsRequired ? C.makeVariable({}) : C.getBool(IsRequired);
    IsPlain = C.all(IsPlain, C.equal(Flag, C.getBool(IsRequired)));
  }
  return Known->second;
}

/// Adds what an instruction or call has beyond its operator or meaning.
Values Obligation::compute(const Term &T, ArrayRef<Values> Operands,
                           const Flags &Set) {
  TypeFacts Type = Types.get(T.Type);
  Values Plain;
  if (T.Op) {
    Plain = I.apply(*T.Op, Operands, Type);
  } else if (Overload Fixed = getOverload(T, Types);
             const Meaning *Found = M.Computes.find(*T.Callee, Fixed)) {
    Plain = I.call(*Found, Operands, Fixed.front());
  } else {
    Obstacle = T.Callee->Name + " has no meaning for " + spell(Fixed);
    return I.getConstant({Kind::Poison, 0, 0, ""}, Type);
  }

  bool IsCompare = T.Op && StringRef(T.Op->Opcode).starts_with("fcmp");
  bool IsSelect = T.Op && T.Op->Opcode == "select";
  return I.forEach(Plain.Type, [&](unsigned Lane, unsigned Element) {
    Scalar S = Plain.at(Lane, Element);
    if (T.Op && T.Op->has(TermOperator::Shifts)) {
      unsigned Width = S.Bits->Type.Width;
      S.Poison = C.any(S.Poison,
                       C.apply("icmp_ugt", {Operands[1].at(Lane, Element).Bits,
                                            C.getInt(Width, Width - 1)}));
    }
    if (!S.Bits->Type.Semantics && !IsCompare)
      return S;
    SmallVector<const Node *> Numbers = {S.Bits};
    for (const Values &Operand : Operands)
      for (unsigned Other = 0; Other != Operand.countElements(); ++Other)
        if (!IsSelect && (Other == Element || !Plain.Type.Lanes.value_or(0)))
          Numbers.push_back(Operand.at(Lane, Other).Bits);
    for (const Node *Each : Numbers)
      if (Each->Type.Semantics)
        S.Poison =
            C.any(S.Poison, C.any(C.all(Set[0], C.apply("is_nan", Each)),
                                  C.all(Set[1], C.apply("is_infinite", Each))));
    if (!IsCompare && Set[2] != C.getBool(false)) {
      const Node *Sign = I.Choose(S.Bits->Type, Lane, Element);
      S.Bits =
          C.select(C.all(Set[2], C.apply("is_zero", S.Bits)),
                   C.apply("copysign", {S.Bits, Sign}, S.Bits->Type), S.Bits);
    }
    return S;
  });
}

Values Obligation::buildMatched(const Term &P) {
  if (!P.Callee && !P.Op) {
    bool IsFree =
        P.Constant && P.Constant->K == Kind::Undef && !Shared.contains(P.Name);
    return IsFree ? I.getConstant(*P.Constant, Types.get(P.Type)) : getInput(P);
  }
  if (auto Known = Built.find(&P); Known != Built.end())
    return Known->second;
  SmallVector<Values> Operands;
  for (const Term &Operand : P.Operands)
    Operands.push_back(readInPattern(Operand));

  // Even within a block, lanes may have left since an earlier call.
  SaveAndRestore Wave(I.Wave);
  if (&P != &Root && P.Callee && P.Callee->isConvergent()) {
    std::vector<const Term *> Parts = Root.preorder();
    const Node *Position = C.getInt(32, find(Parts, &P) - Parts.begin());
    for (WaveLane &Lane : I.Wave) {
      const Node *HasLeft =
          C.all(C.getUnknown("has left", {Position, Lane.Id}, {}),
                C.apply("icmp_ult", {Lane.Id, Lane.WaveSize}));
      Lane.IsActive = C.any(Lane.IsActive, HasLeft);
      Lane.IsHelper = C.all(
          Lane.IsHelper, C.getUnknown("was a helper", {Position, Lane.Id}, {}));
    }
  }
  Values Value = compute(P, Operands, getFlags(P));
  return Built[&P] = Value;
}

Values Obligation::readInPattern(const Term &P) {
  if (P.Name.empty())
    return buildMatched(P);
  const Term &Definition = P.isVariable() ? findDefinition(P.Name) : P;
  auto Known = Shared.find(P.Name);
  if (Known == Shared.end() || Known->second.empty() ||
      &Definition != &findDefinition(P.Name))
    return buildMatched(Definition);
  // The pattern may see whichever value any use in the result sees.
  ArrayRef<Values> Readings = Known->second;
  return I.forEach(Readings[0].Type, [&](unsigned Lane, unsigned Element) {
    Scalar S = Readings[0].at(Lane, Element);
    for (const Values &Other : Readings.drop_front())
      S = I.select(I.Choose({}, Lane, Element), Other.at(Lane, Element), S);
    return S;
  });
}

Values Obligation::buildResult(const Term &E, const Flags &Set) {
  if (E.isVariable())
    return Shared[E.Name][UsesSoFar[E.Name]++];
  TypeFacts Type = Types.get(E.Type);
  if (E.Constant && E.Constant->K == Kind::NaN) {
    SaveAndRestore Preferred(I.Choose, Interpreter(C).Choose);
    return I.getConstant(*E.Constant, Type);
  }
  if (E.Constant)
    return I.getConstant(*E.Constant, Type);
  SmallVector<Values> Operands;
  for (const Term &Operand : E.Operands)
    Operands.push_back(E.Computation ? getInput(findDefinition(Operand.Name))
                                     : buildResult(Operand, Set));
  if (!E.Computation)
    return compute(E, Operands, Set);

  if (!E.Computation->Result)
    Type = {TypeFacts::Int, "i1", Operands[0].Type.Lanes, false};
  SaveAndRestore InCompiler(I.IsCompileTime, true);
  return I.call(*E.Computation, Operands, Type);
}

/// SetOperand leaves a call whose other operands are those that were matched.
Term Obligation::getResultTerm() {
  if (Rule.Does != Fold::Action::SetOperand)
    return Rule.Value;
  Term Call = Root;
  for (auto [Index, Operand] : enumerate(Root.Operands)) {
    // No name in a record starts with a digit.
    if (Operand.Name.empty())
      Operand.Name = utostr(Index);
    Call.Operands[Index] = Term();
    Call.Operands[Index].Name = Operand.Name;
    Call.Operands[Index].Type = Operand.Type;
  }
  Call.Operands[Rule.Operand] = Rule.Value;
  return Call;
}

/// Each use of a value that is undefined, or made from one, may see another.
void Obligation::shareNames(const Term &Uses) {
  std::map<std::string, unsigned> Counts;
  for (const Term *E : Uses.preorder())
    if (E->isVariable() && !E->Name.empty())
      Shared[E->Name].reserve(++Counts[E->Name]);
  for (const Term *P : Root.postorder()) {
    if (!Counts.count(P->Name) || P != &findDefinition(P->Name))
      continue;
    SmallVector<Values, 1> Readings;
    for (Reading = 0; Reading != Counts[P->Name]; ++Reading) {
      Built.clear();
      Readings.push_back(buildMatched(*P));
    }
    Shared[P->Name] = std::move(Readings);
  }
  Reading = 0;
}

Obligation::Obligation(const Model &M, const Fold &Rule, const Term &Pattern,
                       const TypeBinding &Types)
    : Root(Pattern), When(I.test(Rule.When)), Fires(When),
      IsPlain(C.getBool(true)), M(M), Rule(Rule), Types(Types) {
  for (const Condition &Axiom : M.Worlds.Axioms)
    require(I.test(Axiom));
  makeWave(readsOtherLanes(Root, M.Computes) ||
           readsOtherLanes(Rule.Value, M.Computes));
  I.Choose = [&](ScalarType Type, unsigned, unsigned) {
    return ChoicesOfResult.emplace_back(C.makeVariable(Type));
  };
  Term Replacement = getResultTerm();
  shareNames(Replacement);

  Flags Set = getFlags(Root);
  for (StringRef Source : Rule.FlagSources)
    for (auto [Flag, Other] : zip_equal(Set, getFlags(findDefinition(Source))))
      Flag = C.all(Flag, Other);
  if (!Rule.CopiesFlags)
    Set.fill(C.getBool(false));
  for (const Term &Guard : Rule.Guards)
    require(I.holdsEverywhere(buildResult(Guard, Set)));
  for (const Atom *Test : Rule.When.getAtoms())
    if (Test->K == Atom::Kind::OperandAtMost) {
      Scalar S = readInPattern(Root.Operands[Test->Operand]).at(0, 0);
      require(C.any(C.negate(I.test(Condition::of(*Test))),
                    C.apply("icmp_ule", {C.apply("zext_or_trunc", S.Bits, {64}),
                                         C.getInt(64, Test->Number)})));
    }

  ChoicesOfResult.clear();
  if (Rule.Does == Fold::Action::Replace) {
    Result = buildResult(Replacement, Set);
  } else if (Rule.Does == Fold::Action::SetOperand) {
    SmallVector<Values> Operands;
    for (const Term &Operand : Replacement.Operands)
      Operands.push_back(buildResult(Operand, Set));
    Result = compute(Root, Operands, getFlags(Root));
  }
  require(I.InDomain);

  // This makes the remaining inputs, and tells the type of an effect.
  Values Effect = buildPattern(Interpreter(C).Choose);
  if (Rule.Does == Fold::Action::Erase)
    Result = I.getConstant({}, Effect.Type);
}

Values Obligation::buildPattern(Chooser Choose) {
  SaveAndRestore Choices(I.Choose, std::move(Choose));
  Built.clear();
  return buildMatched(Root);
}

const Node *Obligation::differs(const Values &Given) {
  const Node *Differs = C.getBool(false);
  for (auto [Index, Lane] : enumerate(I.Wave))
    for (unsigned Element = 0; Element != Given.countElements(); ++Element) {
      Scalar Old = Given.at(Index, Element), New = Result.at(Index, Element);
      const Node *Counts = C.all(Lane.IsActive, C.negate(Old.Poison));
      Differs = C.any(
          Differs, C.all(Counts, C.any(New.Poison,
                                       C.negate(C.equal(Old.Bits, New.Bits)))));
    }
  return Differs;
}

std::string Obligation::getObstacle() const {
  if (I.Misused)
    return I.Misused->Spelling + " is given types that its term does not fit";
  return Obstacle;
}
