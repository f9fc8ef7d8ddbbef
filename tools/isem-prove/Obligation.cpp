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
#include "Folds/Provable.h"
#include "Instances.h"
#include "Term/Query.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

/// One lane is enough to show that a truth holds in some lane, but not to show
/// how large a number gets.
static bool gathersNumber(const Term *T) {
  return T->getOp() &&
         is_contained({"wave_or", "wave_sum"}, T->getOp()->Name) &&
         T->Type.Element != "i1";
}

/// Whether \p T is a call that only joins the bits that each lane works out
/// alone, from operands that no call makes.
static bool onlyJoinsLanes(const Term &T, const Model &M) {
  auto LooksAtOthers = [](const Term *Part) {
    return Part->getCallee() ||
           (Part->getOp() && Part->getOp()->has(TermOperator::ReadsOtherLanes));
  };
  auto IsJoin = [&](const Meaning &Each) {
    return Each.Value.getOp() && Each.Value.getOp()->Name == "wave_or" &&
           count_if(Each.Value.preorder(), LooksAtOthers) == 1;
  };
  return T.getCallee() && count_if(T.preorder(), LooksAtOthers) == 1 &&
         all_of(M.Computes.of(*T.getCallee()), IsJoin);
}

SmallVector<Lanes> Obligation::getLanesToTry(const Model &M, const Fold &Rule) {
  // Two joins are equal if each lane gives both the same.
  if (Rule.Does == Fold::Action::Replace && onlyJoinsLanes(Rule.Root, M) &&
      onlyJoinsLanes(Rule.Value, M))
    return {Lanes::One};
  std::vector<const Term *> Parts = Rule.Root.preorder();
  append_range(Parts, Rule.Value.preorder());
  Lanes Needed = Lanes::One;
  for (const Term *T : Parts) {
    if (!T->getCallee())
      continue;
    for (const Meaning &Each : M.Computes.of(*T->getCallee())) {
      if (any_of(Each.Value.preorder(), gathersNumber))
        return {Lanes::Few, Lanes::All};
      if (Each.ReadsOtherLanes)
        Needed = Lanes::Few;
    }
  }
  return {Needed};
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
      if ((P->getCallee()
               ? P->getCallee()->isImmArg(Index)
               : P->getOp()->has(TermOperator::NamesPredicate) && Index == 2) &&
          (&Operand == &Leaf ||
           (!Leaf.Name.empty() && Operand.Name == Leaf.Name)))
        return true;
  return Leaf.getConstant() && Leaf.getConstant()->K == Kind::Literal;
}

Scalar Obligation::makeScalar(const Term &Leaf, const TypeFacts &Type,
                              bool IsNumber) {
  ScalarType Of = ScalarType::of(Type).value_or(ScalarType());
  ConstantSpec Spec = Leaf.getConstant() ? *Leaf.getConstant()
                                         : ConstantSpec{Kind::Undef, 0, 0, ""};
  Scalar S = I.defined(C.makeVariable(Of));
  if (Spec.K == Kind::Poison)
    return {S.Bits, C.getBool(true)};
  // LLVM's matchers pass over the elements of a vector that are poison.
  if (!IsNumber && (Type.NumElements > 0U || Spec.K == Kind::Undef ||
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

Values Obligation::getInput(const Term &Leaf, bool IsNewUse) {
  bool IsNumber = isNumber(Leaf, Root);
  bool MayBeUndef = !IsNumber && (!Leaf.getConstant() ||
                                  Leaf.getConstant()->K == Kind::Undef ||
                                  Leaf.getConstant()->K == Kind::AnyConstant);
  auto First =
      find_if(Inputs, [&](const Input &Known) { return Known.Leaf == &Leaf; });
  if (First != Inputs.end() && !(IsNewUse && MayBeUndef))
    return First->Value;

  TypeFacts Type = Types.get(Leaf.Type);
  SmallVector<Scalar> FirstLane;
  Values Value = I.forEach(Type, [&](unsigned Lane, unsigned Element) {
    if (Lane && (IsNumber || Leaf.getConstant()))
      return FirstLane[Element];
    return FirstLane.emplace_back(makeScalar(Leaf, Type, IsNumber));
  });
  if (First != Inputs.end())
    for (auto [Again, Old] : zip_equal(Value.Scalars, First->Value.Scalars)) {
      Again.Poison = Old.Poison;
      IsPlain = C.all(IsPlain, C.equal(Again.Bits, Old.Bits));
    }
  Inputs.push_back({&Leaf, Value});
  return Value;
}

const Node *Obligation::mayMakePoison(StringRef Name) {
  return C.getUnknown("$" + Name + " can make poison", {}, {});
}

const Node *Obligation::dependsOnLeft(StringRef Name) {
  return C.getUnknown("$" + Name + " can fail by its left operand", {}, {});
}

/// An analysis may give any answer that is true of all that the value may be.
Values Obligation::getAnswer(const Term &Answer) {
  if (auto Known = Answers.find(Answer.Name); Known != Answers.end())
    return Known->second;
  const Term &Subject = findDefinition(Root.findSubjectOf(Answer.Name)->Name);
  TypeFacts Type = Types.get(Answer.Type);
  auto *Fit = Answer.getQuery()->Fit;
  if (Answer.getQuery()->Types == "w. T" && convertsAnySize(Root))
    Fit = nullptr;
  if (Fit && !Subject.isInstruction())
    getInput(Subject);
  SmallVector<Scalar> FirstLane;
  return Answers[Answer.Name] = I.forEach(Type, [&](unsigned Lane,
                                                    unsigned Element) {
    if (Lane)
      return FirstLane[Element];
    const Node *Given =
        C.makeVariable(ScalarType::of(Type).value_or(ScalarType()));
    if (Answer.getQuery()->Name == "is_constant" && Subject.getConstant())
      Given = C.getBool(true);
    if (Answer.getQuery()->Name == "no_extra_nsz")
      Given = C.all(Given,
                    C.any(C.negate(getFlags(Subject)[2]), getFlags(Root)[2]));
    if (Answer.getQuery()->Name == "makes_no_poison")
      Given = C.all(Given, C.negate(mayMakePoison(Subject.Name)));
    if (Answer.getQuery()->Name == "takes_any_left")
      Given = C.all(Given, C.negate(dependsOnLeft(Subject.Name)));
    // Of an instruction, a query that promises anything asks only of the type.
    if (Fit && Subject.isInstruction())
      Given = Fit(I, Given, I.getConstant({}, Types.get(Subject.Type)));
    for (const Input &In : Inputs) {
      if (In.Leaf != &Subject || !Fit)
        continue;
      // An answer for each element promises less, and is quicker to
      // reason with.
      auto OneElement = [&](unsigned InLane, unsigned) {
        return In.Value.at(InLane, Element);
      };
      TypeFacts OfElement = Type;
      OfElement.NumElements = 0;
      Given = Fit(I, Given,
                  Type.NumElements > 0U ? I.forEach(OfElement, OneElement)
                                        : In.Value);
    }
    return FirstLane.emplace_back(I.defined(Given));
  });
}

Values Obligation::getOperandOfHelper(StringRef Name) {
  const Term &Definition = findDefinition(Name);
  return Definition.getQuery() ? getAnswer(Definition) : getInput(Definition);
}

/// An instruction that may be any is some function of its operands.
Values Obligation::computeAny(const Term &T, ArrayRef<Values> Operands) {
  std::string Name = T.getCopy() ? T.getCopy()->Original : T.Name;
  TypeFacts Type = Types.get(T.Type);
  ScalarType Of = ScalarType::of(Type).value_or(ScalarType());
  return I.forEach(Type, [&](unsigned Lane, unsigned Element) -> Scalar {
    SmallVector<const Node *> Key = {C.getInt(32, Element)};
    const Node *Poison = C.getBool(false);
    for (const Values &Operand : Operands) {
      Scalar S = Operand.at(Lane, Element % Operand.countElements());
      Key.push_back(S.Bits);
      Poison = C.any(Poison, S.Poison);
    }
    const Node *Bits = C.getUnknown("$" + Name, Key, Of);
    if (Root.findSubjectOf(Name + ".takes_any_left"))
      Key[1] = C.select(dependsOnLeft(Name), Key[1], Key.back());
    const Node *Made = C.getUnknown("$" + Name + " is poison", Key, {});
    if (T.getOp()->Name == "any_division") {
      Key.push_back(
          C.all(dependsOnLeft(Name), Operands[0].at(Lane, Element).Poison));
      const Node *Traps = C.any(Operands[1].at(Lane, Element).Poison,
                                C.getUnknown("$" + Name + " traps", Key, {}));
      BreaksNoUndef = C.any(BreaksNoUndef, C.all(I.Wave[Lane].IsActive, Traps));
    }
    return {Bits, C.any(Poison, C.all(mayMakePoison(Name), Made))};
  });
}

/// A flag only gives the pattern more freedom, so one that the rule neither
/// asks for nor passes on can be left out. A reused value keeps its nsz, and
/// addPoisonOfFlags stands for its other flags.
Obligation::Flags Obligation::getFlags(const Term &P) {
  auto [Known, IsNew] = FlagsOf.try_emplace(&P);
  auto AsksOfNsz = [](const Term *T) {
    return T->find(T->Name + ".no_extra_nsz");
  };
  bool TakesFlags = Types.get(P.Type).Classes == TypeFacts::FP &&
                    !(P.getOp() && is_contained({"sitofp", "uitofp", "bitcast"},
                                                P.getOp()->Opcode));
  bool IsPassedOn =
      &P == &Root ? Rule.CopiesFlags || Rule.Does == Fold::Action::SetOperand
                  : is_contained(Rule.FlagSources, P.Name);
  bool NszMatters = &P == &Root ? any_of(Root.preorder(), AsksOfNsz) : IsReused;
  for (auto [Flag, Name] : zip_equal(Known->second, FlagNames)) {
    if (!IsNew)
      break;
    bool IsRequired = P.Match.Flags.count(Name.str());
    bool IsOpen = TakesFlags && (IsPassedOn || (NszMatters && Name == "nsz"));
    Flag = IsOpen && !IsRequired ? C.makeVariable({}) : C.getBool(IsRequired);
    IsPlain = C.all(IsPlain, C.equal(Flag, C.getBool(IsRequired)));
  }
  return Known->second;
}

void Obligation::checkNoUndef(const IntrinsicInfo &Callee,
                              ArrayRef<Values> Operands,
                              const Values &Returned) {
  for (unsigned Index = 0; Index <= Operands.size(); ++Index) {
    if (!Callee.Resolved.has(Property::NoUndef, Index))
      continue;
    const Values &Value = Index ? Operands[Index - 1] : Returned;
    for (auto [Number, Lane] : enumerate(I.Wave))
      for (unsigned Element = 0; Element != Value.countElements(); ++Element)
        BreaksNoUndef =
            C.any(BreaksNoUndef,
                  C.all(Lane.IsActive, Value.at(Number, Element).Poison));
  }
}

/// Whether the sign of a zero operand may decide more than that of a zero
/// result.
static bool tellsZerosApart(const Term &Root, const Meanings &Known) {
  auto Tells = [&](const Definition &D) {
    return any_of(D.Value.preorder(),
                  [&](const Term *T) { return tellsZerosApart(*T, Known); });
  };
  if (Root.getCallee())
    return any_of(Known.of(*Root.getCallee()), Tells);
  if (const Helper *H = Root.getHelper())
    return !H->Formula || Tells(*H->Formula);
  if (Root.getOp())
    return is_contained({"fdiv", "copysign", "is_negative", "to_bits"},
                        Root.getOp()->Name);
  return Root.getUnknown() && any_of(Root.Operands, [](const Term &T) {
           return T.Type.Classes & TypeFacts::FP;
         });
}

Values Obligation::freeSignOfZero(const Values &Value, const Node *If) {
  ScalarType Of = Value.getScalarType();
  if (!Of.Semantics || If == C.getBool(false))
    return Value;
  return I.forEach(Value.Type, [&](unsigned Lane, unsigned Element) {
    Scalar S = Value.at(Lane, Element);
    const Node *Flips = C.all(C.all(If, C.apply("is_zero", S.Bits)),
                              I.Choose({}, Lane, Element));
    S.Bits = C.select(Flips, C.apply("fneg", S.Bits, Of), S.Bits);
    return S;
  });
}

/// Adds what an instruction or call has beyond its operator or meaning.
Values Obligation::compute(const Term &T, ArrayRef<Values> Given,
                           const Flags &Set) {
  if (T.getOp() && T.getOp()->has(TermOperator::StandsForMany))
    return computeAny(T, Given);
  SmallVector<Values> Operands(Given);
  if (tellsZerosApart(T, M.Computes))
    for (Values &Operand : Operands)
      Operand = freeSignOfZero(Operand, Set[2]);
  TypeFacts Type = Types.get(T.Type);
  Values Plain;
  if (T.getOp()) {
    Plain = I.apply(*T.getOp(), Operands, Type);
  } else if (Overload Fixed = getOverload(T, Types);
             const Meaning *Found = M.Computes.find(*T.getCallee(), Fixed)) {
    Plain = I.call(*Found, Operands, Fixed.front());
    checkNoUndef(*T.getCallee(), Operands, Plain);
  } else {
    Obstacle = T.getCallee()->Name + " has no meaning for " + spell(Fixed);
    return I.getConstant({Kind::Poison, 0, 0, ""}, Type);
  }

  bool IsCompare =
      T.getOp() && StringRef(T.getOp()->Opcode).starts_with("fcmp");
  SmallVector<const Node *> Signs(Plain.countElements());
  bool IsSelect = T.getOp() && T.getOp()->Opcode == "select";
  return I.forEach(Plain.Type, [&](unsigned Lane, unsigned Element) {
    Scalar S = Plain.at(Lane, Element);
    if (T.getOp() && T.getOp()->has(TermOperator::Shifts)) {
      unsigned Width = S.Bits->Type.Width;
      S.Poison = C.any(S.Poison,
                       C.apply("icmp_ugt", {Operands[1].at(Lane, Element).Bits,
                                            C.getInt(Width, Width - 1)}));
    }
    if (!S.Bits->Type.Semantics && !IsCompare)
      return S;
    SmallVector<Scalar> Numbers = {S};
    for (const Values &Operand : Operands)
      for (unsigned Other = 0; Other != Operand.countElements(); ++Other)
        if (!IsSelect &&
            (Other == Element || !Plain.Type.NumElements.value_or(0)))
          Numbers.push_back(Operand.at(Lane, Other));
    // Poison may become a NaN or an infinity, even where it is not read.
    for (auto [Bits, Poison] : Numbers)
      for (auto [Flag, Test] :
           {std::pair(Set[0], "is_nan"), std::pair(Set[1], "is_infinite")})
        if (Bits->Type.Semantics)
          S.Poison =
              C.any(S.Poison, C.all(Flag, C.any(Poison, C.apply(Test, Bits))));
    if (!IsCompare && Set[2] != C.getBool(false)) {
      // Lanes that get one value from a convergent call get one sign.
      const Node *&Sign = Signs[Element];
      if (!Lane || !IsReused || !T.getCallee() ||
          !T.getCallee()->isConvergent())
        Sign = I.Choose(S.Bits->Type, Lane, Element);
      S.Bits =
          C.select(C.all(Set[2], C.apply("is_zero", S.Bits)),
                   C.apply("copysign", {S.Bits, Sign}, S.Bits->Type), S.Bits);
    }
    return S;
  });
}

const Node *Obligation::getPosition(const Term &P) {
  std::vector<const Term *> Parts = Root.preorder();
  return C.getInt(32, find(Parts, &P) - Parts.begin());
}

/// A pattern also matches what has nsw, nnan, a range or the like. The result
/// inherits that poison with the value, even where the pattern ignored it.
void Obligation::addPoisonOfFlags(const Term &P, ArrayRef<Values> Operands,
                                  Values &Value) {
  if (P.getOp() && P.getOp()->has(TermOperator::StandsForMany))
    return;
  if (P.getOp() && !Value.getScalarType().Semantics &&
      is_contained({"and", "xor", "sext", "select", "bitcast"},
                   P.getOp()->Opcode))
    return;
  // Lanes that get one value from a convergent call get one poison.
  if (P.getCallee() && P.getCallee()->isConvergent())
    Operands = Value;
  std::string Name = "a flag makes poison of " +
                     (P.getOp() ? P.getOp()->Name : P.getCallee()->Name);
  const Node *Position = getPosition(P);
  Value = I.forEach(Value.Type, [&](unsigned Lane, unsigned Element) {
    SmallVector<const Node *> Key = {Position, C.getInt(32, Element)};
    for (const Values &Operand : Operands)
      for (unsigned Other = 0; Other != Operand.countElements(); ++Other)
        Key.push_back(Operand.at(Lane, Other).Bits);
    const Node *Poison = C.getUnknown(Name, Key, {});
    IsPlain = C.all(IsPlain, C.negate(Poison));
    Scalar S = Value.at(Lane, Element);
    return Scalar{S.Bits, C.any(S.Poison, Poison)};
  });
}

Values Obligation::buildMatched(const Term &P) {
  if (!P.isInstruction()) {
    bool IsFree =
        P.getConstant() && P.getConstant()->K == Kind::Undef && !IsReused;
    return IsFree ? I.getConstant(*P.getConstant(), Types.get(P.Type))
                  : getInput(P, /*IsNewUse=*/IsReused);
  }
  if (auto Known = Built.find(&P); Known != Built.end() && !IsReused)
    return Known->second;
  SmallVector<Values> Operands;
  for (const Term &Operand : P.Operands)
    Operands.push_back(readInPattern(Operand));
  if (P.getOp() && P.getOp()->has(TermOperator::NamesPredicate)) {
    bool OfInts = P.getOp()->Opcode == "icmp";
    const Node *Code = Operands.back().at(0, 0).Bits;
    require(
        C.apply("icmp_ult",
                {C.apply("sub", {Code, C.getInt(32, OfInts ? 32 : 0)}, {32}),
                 C.getInt(32, OfInts ? 10 : 16)}));
  }

  // Even within a block, lanes may have left since an earlier call.
  SaveAndRestore Wave(I.Wave);
  if (&P != &Root && P.getCallee() && P.getCallee()->isConvergent()) {
    const Node *Position = getPosition(P);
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
  // The pattern may count on fpext to keep a NaN as it is, but not the result.
  if (IsReused && P.getOp() && P.getOp()->Name == "from_half") {
    Values Quieted = I.apply(*findOperator("fpext"), Operands, Value.Type);
    for (auto [S, Other] : zip_equal(Value.Scalars, Quieted.Scalars))
      S = I.select(C.all(C.apply("is_nan", S.Bits), I.Choose({}, 0, 0)), Other,
                   S);
  }
  if (IsReused)
    addPoisonOfFlags(P, Operands, Value);
  return Built[&P] = Value;
}

Values Obligation::readInPattern(const Term &P) {
  const Term &Definition =
      P.isVariable() && !P.Name.empty() ? findDefinition(P.Name) : P;
  if (IsReused) {
    Values Value = buildMatched(Definition);
    return Readings[&Definition].emplace_back(std::move(Value));
  }
  auto Known = Readings.find(&Definition);
  if (Known == Readings.end())
    return buildMatched(Definition);
  // The pattern may see whichever value any use in the result sees.
  ArrayRef<Values> Seen = Known->second;
  return I.forEach(Seen[0].Type, [&](unsigned Lane, unsigned Element) {
    Scalar S = Seen[0].at(Lane, Element);
    for (const Values &Other : Seen.drop_front())
      S = I.select(I.Choose({}, Lane, Element), Other.at(Lane, Element), S);
    return S;
  });
}

Values Obligation::buildResult(const Term &E, const Flags &Set) {
  if (E.isVariable())
    return Shared[&E];
  TypeFacts Type = Types.get(E.Type);
  if (E.getConstant() && E.getConstant()->K == Kind::NaN) {
    SaveAndRestore Preferred(I.Choose, Interpreter(C).Choose);
    return I.getConstant(*E.getConstant(), Type);
  }
  if (E.getConstant())
    return I.getConstant(*E.getConstant(), Type);
  SmallVector<Values> Operands;
  for (const Term &Operand : E.Operands)
    Operands.push_back(E.getHelper() ? getOperandOfHelper(Operand.Name)
                                     : buildResult(Operand, Set));
  if (!E.getHelper())
    return compute(E, Operands, Set);

  if (!E.getHelper()->Result)
    Type = {TypeFacts::Int, "i1", Operands[0].Type.NumElements, false};
  SaveAndRestore InCompiler(I.IsCompileTime, true);
  return I.call(*E.getHelper(), Operands, Type);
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
  if (!Rule.DemandsBits)
    Call.Operands[Rule.Operand] = Rule.Value;
  return Call;
}

/// Each use of a value that is undefined, or made from one, may see another.
void Obligation::shareNames(const Term &Uses) {
  SaveAndRestore Reused(IsReused, true);
  for (const Term *E : Uses.preorder())
    if (E->isVariable() && !E->Name.empty() && !Root.findSubjectOf(E->Name))
      Shared[E] = readInPattern(*E);
}

Obligation::Obligation(const Model &M, const Fold &Rule, const Term &Pattern,
                       const TypeBinding &Types, Lanes Active)
    : Rule(Rule), Root(Pattern), When(I.test(Rule.When)), Fires(When),
      IsPlain(C.getBool(true)), M(M), Types(Types) {
  for (const Condition &Axiom : M.Worlds.Axioms)
    require(I.test(Axiom));
  require(makeWave(I, M.Computes, Active));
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
  const Node *InPattern = std::exchange(BreaksNoUndef, C.getBool(false));
  ResultBreaksNoUndef = BreaksNoUndef;
  if (Rule.Does == Fold::Action::Replace) {
    Result = buildResult(Replacement, Set);
    ResultBreaksNoUndef = BreaksNoUndef;
  } else if (Rule.Does == Fold::Action::SetOperand) {
    SmallVector<Values> Operands;
    for (const Term &Operand : Replacement.Operands)
      Operands.push_back(buildResult(Operand, Set));
    if (Rule.DemandsBits) {
      Values Mask = buildResult(Rule.Value, Set);
      for (auto [S, Kept] :
           zip_equal(Operands[Rule.Operand].Scalars, Mask.Scalars)) {
        ScalarType Type = S.Bits->Type;
        const Node *Free =
            C.apply("xor", {Kept.Bits, C.getInt(Type.Width, -1)}, Type);
        const Node *Flips = C.apply("and", {Free, C.makeVariable(Type)}, Type);
        S.Bits = C.apply("xor", {S.Bits, Flips}, Type);
      }
    }
    // The generated code tests the operand that it sets.
    ResultBreaksNoUndef = BreaksNoUndef;
    Flags Kept = getFlags(Root);
    // It also drops the flags that would pass on a new operand's poison.
    if (Rule.Value.getConstant() && Rule.Value.getConstant()->K == Kind::Poison)
      Kept[0] = Kept[1] = C.getBool(false);
    Result = compute(Root, Operands, Kept);
  }
  require(I.InDomain);

  // This makes the remaining inputs, and tells the type of an effect.
  BreaksNoUndef = InPattern;
  Values Effect = buildPattern(Interpreter(C).Choose);
  Applies = Fires;
  require(C.negate(BreaksNoUndef));
  if (Rule.Does == Fold::Action::Erase)
    Result = I.getConstant({}, Effect.Type);
}

Values Obligation::buildPattern(Chooser Choose) {
  SaveAndRestore Choices(I.Choose, std::move(Choose));
  Built.clear();
  return buildMatched(Root);
}

const Node *Obligation::differs(const Values &Given) {
  const Node *Differs = ResultBreaksNoUndef;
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
