//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the code of the fold rules. Each tests its pattern, its guards, its
/// types and its condition, in that order, and then builds its result.
///
//===----------------------------------------------------------------------===//

#include "Folds/PrintRules.h"
#include "Support/RecordReader.h"
#include "Term/Computable.h"
#include "Term/PrintCxx.h"
#include "Term/Query.h"
#include "llvm/Support/Path.h"
#include <cmath>
#include <deque>

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

/// A compiler makes worse code of a longer function, and takes longer.
constexpr size_t MaxCases = 48;

static Phrase
quoteReason(StringRef Why) { // Two literals should not fit on one line.
  return quoteWithin(Why, Why.size() <= 64 ? 66 : 54);
}

/// \p Value, which is a failure for this reason if it is one at all.
static Phrase explain(StringRef Why, const Phrase &Value) {
  return call("ISEM_WHY", {quoteReason(Why), Value});
}

namespace {

/// All that the code of a rule depends on. That leaves out the intrinsic, so
/// rules that differ only in theirs are equal, and share a case.
struct RuleBody {
  explicit RuleBody(const Fold &Rule);

  bool startsAtUser() const { return Root.isInstruction(); }

  auto tie() const {
    return std::tie(Does, Operand, DemandsBits, IsOfFamily, DropsOperand,
                    CopiesFlags, MustErase, NeedsNoUndef, Root, Value, When,
                    Guards, Limits, FlagSources);
  }

  Term Root, Value;
  Condition When;
  std::vector<Term> Guards;
  std::vector<TypeLimit> Limits;
  std::vector<std::string> FlagSources;
  Fold::Action Does;
  unsigned Operand;
  bool DemandsBits, IsOfFamily, IsFromMeaning, DropsOperand, CopiesFlags;
  /// InstCombine would not take the unused call to be dead.
  bool MustErase;
  /// The declaration says so of the operand, which a call cannot take back.
  bool NeedsNoUndef;
};

/// The functions that rules call. Each is defined when a rule first needs it.
struct Callees {
  Callees(const TargetInfo &Target, raw_ostream &OS)
      : Target(Target), OS(OS), Helpers(OS) {}

  std::string getCondition(const Condition &When);

  const TargetInfo &Target;
  raw_ostream &OS;
  HelperPrinter Helpers;
  std::vector<std::pair<Condition, std::string>> Conditions;
  StringSet<> Taken;
};

class RuleEmitter {
public:
  RuleEmitter(const RuleBody &Rule, Callees &Shared)
      : Rule(Rule), Shared(Shared) {}

  std::string emit() {
    emitTests();
    emitResult();
    return Names.declareAll() + Body;
  }
  std::string emitRefusal();

private:
  void giveUpIf(const Phrase &Test, StringRef Why) {
    Body += guarded(4, Test,
                    Why.empty() ? "return nullptr"
                                : call("return ISEM_MISS", {quoteReason(Why)}));
  }
  void giveUpIfAny(ArrayRef<Refusal> Refusals);
  std::string emitQuery(StringRef Answer);
  Phrases emitHelperCall(const Term &E);
  void emitGuard(const Term &Test, bool Holds, bool InAny, Phrases &Parts);
  std::string emitType(const TermType &Type);
  void emitLimits();
  void emitConditions(const Condition &When);
  std::vector<std::vector<Refusal>> refuseOtherOperands();
  void emitTests();
  Phrase emitComputation(const Term &E);
  Phrase emitValue(const Term &E);
  Phrase emitOutcome();
  std::string describeDecline(const Term &E) const;
  void emitResult();

  const RuleBody &Rule;
  Callees &Shared;
  Variables Names;
  std::string Body;
  DenseMap<const Term *, std::string> Computed;
};

} // namespace

/// A value of the pattern that has what \p Choice asks about. May be null.
static const Term *findSource(const Term &Root, const TypeChoice &Choice) {
  for (const Term *P : Root.preorder())
    if ((Choice.Elements.empty() || P->Type.hasElementOf(Choice.Type)) &&
        (Choice.Sizes.empty() || P->Type.hasShapeOf(Choice.Type)))
      return P;
  return nullptr;
}

RuleBody::RuleBody(const Fold &Rule)
    : Root(Rule.Root), Value(Rule.Value), When(Rule.When), Guards(Rule.Guards),
      Limits(Rule.Limits), FlagSources(Rule.FlagSources), Does(Rule.Does),
      Operand(Rule.Operand), DemandsBits(Rule.DemandsBits), IsOfFamily(Rule.Of),
      IsFromMeaning(Rule.IsFromMeaning), DropsOperand(Rule.DropsOperand),
      CopiesFlags(Rule.CopiesFlags) {
  const IntrinsicInfo &Callee = Rule.getCallee();
  if (!Rule.startsAtUser())
    Root.Kind = Term::Variable();
  if (IsOfFamily)
    Value.Kind = Term::Variable();
  // The helper that computes the meaning refuses all but literals anyway.
  if (Rule.IsFromMeaning)
    for (Term &Literal : Root.Operands)
      Literal.Kind = Term::Variable();
  MustErase =
      !startsAtUser() && (Callee.Resolved.hasSideEffects() || Callee.IsNew ||
                          Callee.Inherited.hasSideEffects());
  NeedsNoUndef = Does == Fold::Action::SetOperand &&
                 Callee.Inherited.has(Property::NoUndef, Operand + 1);

  // Each choice gets the type of one value of the pattern, which gets a name if
  // code needs one for it. A result may have taken element and shape from two.
  for (TypeLimit &Rows : Limits)
    for (std::vector<TypeChoice> &Choices : Rows)
      for (size_t Index = 0; Index != Choices.size(); ++Index) {
        sort(Choices[Index].Elements,
             [](const TypeFacts &A, const TypeFacts &B) {
               return StringRef(A.Element).compare_numeric(B.Element) < 0;
             });
        if (!findSource(Root, Choices[Index]))
          Choices.push_back({Choices[Index].Type,
                             {},
                             std::exchange(Choices[Index].Sizes, {})});
        Term &P = const_cast<Term &>(*findSource(Root, Choices[Index]));
        Choices[Index].Type = P.Type;
        if (Root.findValueOfType(P.Type))
          continue;
        std::string Name = "source";
        while (Root.find(Name))
          Name += '_';
        P.Name = Name;
      }
}

static Phrase emitConstant(const ConstantSpec &C, StringRef Type) {
  switch (C.K) {
  case Kind::Int:
    return formatv("ConstantInt::get{}({}, {})", C.Int < 0 ? "Signed" : "",
                   Type, emitInt(C.Int));
  case Kind::SignedMin:
  case Kind::SignedMax:
    return call(
        "ConstantInt::get",
        {Type, formatv("APInt::getSigned{}Value({}->getScalarSizeInBits())",
                       C.K == Kind::SignedMin ? "Min" : "Max", Type)});
  case Kind::FP:
    if (std::isinf(C.FP))
      return formatv("ConstantFP::getInfinity({}, /*Negative=*/{})", Type,
                     C.FP < 0);
    return formatv("ConstantFP::get({}, {})", Type, emitDouble(C.FP));
  case Kind::NaN:
    return formatv("ConstantFP::getQNaN({})", Type);
  case Kind::NullPtr:
    return formatv("Constant::getNullValue({})", Type);
  case Kind::Poison:
    return formatv("PoisonValue::get({})", Type);
  case Kind::Undef:
    return formatv("UndefValue::get({})", Type);
  default:
    llvm_unreachable("a set of constants is not a value");
  }
}

/// A new declaration has LLVM's properties, whatever the records say.
static bool buildsConvergentCall(const Term *T) {
  return T->getCallee() &&
         (T->getCallee()->isConvergent() ||
          T->getCallee()->Inherited.has(Property::Convergent));
}

/// Whether \p Guard only joins queries that give truths, and needs no function.
static bool isPlainQuery(const Term &Guard, const Term &Root) {
  const Helper &H = *Guard.getHelper();
  return H.IsWrittenOut && H.Formula &&
         all_of(H.Formula->Value.preorder(),
                [&](const Term *T) {
                  return T->isVariable()
                             ? Root.findSubjectOf(T->Name) != nullptr
                             : T->Name.empty() && T->getOp() &&
                                   is_contained({"all", "any", "not"},
                                                T->getOp()->Name);
                }) &&
         all_of(Guard.Operands, [&](const Term &Operand) {
           return Root.find(Operand.Name)->getQuery()->Types.starts_with("b");
         });
}

static std::string describeFailure(const Condition &When) {
  constexpr size_t MaxTestsInWords = 2;
  std::string Text = "the condition " + When.spell() + " does not hold";
  return When.getAtoms().size() > MaxTestsInWords
             ? Text
             : Text + ", as " + When.negated().inWords();
}

/// It holds if \p When does for every subtarget that the function may get.
std::string Callees::getCondition(const Condition &When) {
  for (const auto &[Known, Name] : Conditions)
    if (Known == When)
      return Name;
  std::string Hint = When.Name;
  if (Hint.empty())
    Hint = When.K == Condition::Kind::Not ? "Not" + When.Operands[0].spell()
                                          : When.spell();
  std::string Name =
      pickVariable("meets" + (isSymbol(Hint) ? Hint : "Condition"), Taken);
  Phrase Holds = emitCondition(When, {"ST.", "Site.II", "Site.F"});
  if (When.mentions(Atom::Kind::CodeObjectAtLeast))
    Holds = list({"is_contained(CodeObjectVersions, ST.CodeObjectVersion)",
                  enclose("(", Holds, ")")},
                 " && ");
  std::string Open = "the processor";
  SmallSetVector<const Atom *, 8> Tests = When.getAtoms();
  for (const Atom *Test : reverse(Tests))
    if (!Test->About.empty())
      Open = Test->About;
  // A backend's subtarget has none of the alternatives until it knows which.
  Phrases IsOpen = {"Met", "Possible.empty()"}, LacksAll;
  for (const Atom &Test : Target.Atoms)
    if (Test.About == Open)
      LacksAll.emplace_back("!Possible[0]." + Test.Spelling);
  if (LacksAll.size() > 1)
    IsOpen.push_back(enclose("(", list(LacksAll, " && "), ")"));
  Phrase Why = list(
      {list({list(IsOpen, " || "), quoteReason(Open + " is unknown here, so " +
                                               When.spell() + " may not hold")},
            " ? "),
       quoteReason(describeFailure(When))},
      " : ");
  OS << defineCompact(
      "bool " + Name, {"FoldSite &Site"},
      "  ArrayRef<Subtarget> Possible = examine(Site);\n  size_t Met = 0;\n"
      "  for (const Subtarget &ST : Possible)\n" +
          statement(4, "Met += ", Holds) +
          statement(2, "return ",
                    call("ISEM_WHY", {Why, "Met && Met == Possible.size()"})));
  return Conditions.emplace_back(When, Name).second;
}

std::string RuleEmitter::emitQuery(StringRef Answer) {
  std::string Subject = Names.read(Rule.Root.findSubjectOf(Answer)->Name);
  return fillIn(Rule.Root.find(Answer)->getQuery()->Expression,
                [&](StringRef Word) {
                  return Word == "A" ? std::optional(Subject) : std::nullopt;
                });
}

Phrases RuleEmitter::emitHelperCall(const Term &E) {
  Phrases Arguments = {
      Shared.Helpers.getFunction(*E.getHelper(), /*IsForRule=*/true)};
  for (const Term &Operand : E.Operands)
    Arguments.push_back(
        Rule.Root.findSubjectOf(Operand.Name)
            ? call("makeAnswer", {"Site", emitQuery(Operand.Name)})
            : Names.read(Operand.Name));
  return Arguments;
}

/// \p Test is the term of a guard for which isPlainQuery holds. \p Parts will
/// be joined with || if \p InAny, and otherwise with &&.
void RuleEmitter::emitGuard(const Term &Test, bool Holds, bool InAny,
                            Phrases &Parts) {
  if (Test.isVariable())
    return Parts.push_back((Holds ? "" : "!") + emitQuery(Test.Name));
  if (Test.getOp()->Name == "not")
    return emitGuard(Test.Operands.front(), !Holds, InAny, Parts);
  bool IsAny = (Test.getOp()->Name == "any") == Holds;
  Phrases Inner;
  for (const Term &Operand : Test.Operands)
    emitGuard(Operand, Holds, IsAny, IsAny == InAny ? Parts : Inner);
  if (IsAny != InAny)
    Parts.push_back(enclose("(", list(Inner, IsAny ? " || " : " && "), ")"));
}

/// How far below \p P the pattern still looks into a floating-point value.
static std::optional<unsigned> findDeepestFloat(const Term &P) {
  std::optional<unsigned> Deepest;
  if (P.isInstruction() && (P.Type.Classes & TypeFacts::FP))
    Deepest = 0;
  for (const Term &Operand : P.Operands)
    if (std::optional<unsigned> Below = findDeepestFloat(Operand))
      Deepest = std::max(Deepest.value_or(0), *Below + 1);
  return Deepest;
}

/// Adds that every one of \p Alternatives is refused by one of its tests.
static void refuseAll(ArrayRef<Phrases> Alternatives, Phrases &Refusals) {
  if (Alternatives.size() == 1)
    return append_range(Refusals, Alternatives.front());
  Phrases Each;
  for (const Phrases &Tests : Alternatives) {
    if (Tests.empty())
      return;
    Each.push_back(Tests.size() == 1 ? Tests.front()
                                     : enclose("(", list(Tests, " || "), ")"));
  }
  Refusals.push_back(Each.empty() ? "true"
                                  : enclose("(", list(Each, " && "), ")"));
}

std::string RuleEmitter::emitType(const TermType &Type) {
  const Term *Source = Rule.Root.findValueOfType(Type);
  // The predicate of a compare is none of its operands in the IR.
  if (!Source || (Rule.IsOfFamily && Source == &Rule.Root) ||
      (Rule.Root.getOp() && Source != &Rule.Root && Type.isFixed()))
    return emitFixedType(Type, "Site.II.getContext()");
  if (Source == &Rule.Root)
    return "Site.Ty";
  if (!Source->Name.empty())
    return Names.read(Source->Name) + "->getType()";
  return emitArgument(Source - Rule.Root.Operands.data()) + "->getType()";
}

void RuleEmitter::emitLimits() {
  constexpr size_t MaxTypesInWords = 8;
  for (const TypeLimit &Rows : Rule.Limits) {
    std::vector<Phrases> Alternatives(Rows.size());
    for (auto [Choices, Tests] : zip_equal(Rows, Alternatives))
      for (const TypeChoice &Choice : Choices)
        refuseOtherTypes(emitType(Choice.Type), Choice, Tests);
    Phrases Tests;
    refuseAll(Alternatives, Tests);
    std::string Why = "no meaning lists these types";
    if (Rows.size() == 1 && Rows[0].size() == 1)
      if (ArrayRef<TypeFacts> Listed = Rows[0][0].Elements;
          !Listed.empty() && Listed.size() <= MaxTypesInWords)
        Why = "no meaning lists this type, but only " +
              join(map_range(Listed, std::mem_fn(&TypeFacts::Element)), ", ");
    if (!Tests.empty())
      giveUpIf(list(Tests, " || "), Why);
  }
}

void RuleEmitter::emitConditions(const Condition &When) {
  if (When.K == Condition::Kind::All && (When.Name.empty() || When.isAlways()))
    for (const Condition &Part : When.Operands)
      emitConditions(Part);
  else if (asksSubtarget(When))
    giveUpIf("!" + Shared.getCondition(When) + "(Site)", "");
  else
    giveUpIf(emitCondition(When.negated(), {"", "Site.II", "Site.F"}),
             describeFailure(When));
}

static std::string spellGuard(const Term &Guard) {
  const Helper &H = *Guard.getHelper();
  auto Spell = [](const Term &Operand) { return "$" + Operand.Name; };
  return H.IsWrittenOut
             ? H.Spelling
             : "(" + H.Spelling + " " +
                   join(map_range(Guard.Operands, Spell), ", ") + ")";
}

/// For each variant, tests of which one holds unless the pattern matches and
/// the guards hold.
std::vector<std::vector<Refusal>> RuleEmitter::refuseOtherOperands() {
  const Term &Root = Rule.Root;
  if (!Root.Name.empty())
    Names.ByKey[Root.Name] = Rule.startsAtUser() ? "Site.Root" : "&Site.II";
  for (auto [Index, P] : enumerate(Root.Operands)) {
    if (Rule.startsAtUser() || P.Match.SwapsWithNext ||
        (Index && Root.Operands[Index - 1].Match.SwapsWithNext))
      continue;
    if (P.Name.empty() && P.isInstruction())
      Names.Arguments[Index] = Names.pick("inner");
    else if (!P.Name.empty() && !Names.ByKey.contains(P.Name))
      Names.Arguments[Index] = Names.ByKey[P.Name] = Names.pick(P.Name);
  }

  std::vector<Term> Patterns = Root.getVariants();
  std::vector<std::vector<Refusal>> Variants;
  for (const Term &Variant : Patterns) {
    std::vector<Refusal> &Own = Variants.emplace_back(
        refuseOtherCalls(Variant, Rule.IsOfFamily, Names));
    // The first variant speaks for all, unless another gets past the shapes.
    for (Refusal &Each : Own)
      if (&Variant != &Patterns.front() && Each.IsOfShape)
        Each.Why.clear();
      else if (Patterns.size() > 1 && !Each.Why.empty())
        Each.Why += ", and no other variant matches";
    for (const Term &Guard : Rule.Guards) {
      const std::optional<Definition> &Test = Guard.getHelper()->Formula;
      Phrases Tests;
      if (Test && isPlainQuery(Guard, Root))
        emitGuard(Test->Value, /*Holds=*/false, /*InAny=*/true, Tests);
      else
        Tests.push_back(call("!holdsForAllElements", emitHelperCall(Guard)));
      for (const Phrase &Each : Tests)
        Own.push_back(
            {Each, "the guard " + spellGuard(Guard) + " does not hold"});
    }
  }
  return Variants;
}

/// Tests that follow each other with one reason share a statement.
void RuleEmitter::giveUpIfAny(ArrayRef<Refusal> Refusals) {
  Phrases Tests;
  StringRef Why;
  bool MayHold = false;
  for (const Refusal &Each : Refusals) {
    if (MayHold && (Each.NeverHolds || Each.Why != Why))
      giveUpIf(list(std::exchange(Tests, {}), " || "), Why);
    Tests.push_back(Each.Test);
    Why = Each.Why;
    MayHold = !Each.NeverHolds;
  }
  if (!Tests.empty())
    giveUpIf(list(Tests, " || "), Why);
}

static Phrases refuseAll(ArrayRef<std::vector<Refusal>> Variants,
                         bool Explains) {
  std::vector<Phrases> Alternatives(Variants.size());
  for (auto [Variant, Tests] : zip_equal(Variants, Alternatives))
    for (const Refusal &Each : Variant)
      Tests.push_back(Explains && !Each.Why.empty()
                          ? explain(Each.Why, Each.Test)
                          : Each.Test);
  Phrases Refusals;
  refuseAll(Alternatives, Refusals);
  return Refusals;
}

std::string RuleEmitter::emitRefusal() {
  Phrases Tests = refuseAll(refuseOtherOperands(), /*Explains=*/false);
  for (Phrase &Test : Tests)
    if (StringRef(Test.Open).starts_with("!"))
      Test.Open.erase(0, 1);
    else
      Test = enclose("!(", Test, ")");
  if (!Rule.When.isAlways())
    Tests.push_back(enclose("(!Site.F || (",
                            emitCondition(Rule.When, {"", "", "(*Site.F)"}),
                            "))"));
  return Names.declareAll() +
         guarded(4, Tests.empty() ? Phrase() : list(Tests, " && "),
                 "return true");
}

void RuleEmitter::emitTests() {
  const Term &Root = Rule.Root;
  std::vector<std::vector<Refusal>> Variants = refuseOtherOperands();
  if (Variants.size() == 1)
    giveUpIfAny(Variants.front());
  else if (Phrases Tests = refuseAll(Variants, /*Explains=*/true);
           !Tests.empty())
    giveUpIf(Tests.front(), "");
  emitLimits();
  // No meaning says what such flags do, so a proof takes them to be absent.
  for (const Term *P : Root.preorder())
    if (P != &Root && !P->Name.empty() && Root.find(P->Name) == P &&
        Rule.Value.find(P->Name))
      if (std::optional<unsigned> Depth = findDeepestFloat(*P))
        giveUpIf(
            call("isLooser", {"Site", Names.read(P->Name), utostr(*Depth)}),
            "$" + P->Name + " has looser fast-math flags than the call");
  if (any_of(Rule.Value.postorder(), buildsConvergentCall))
    giveUpIf("!canBuildConvergentCall(Site)",
             "no convergent call can be built here");
  emitConditions(Rule.When);
}

Phrase RuleEmitter::emitComputation(const Term &E) {
  Phrases Arguments = emitHelperCall(E);
  Arguments.insert(Arguments.begin(), emitType(E.Type));
  const std::optional<Definition> &Formula = E.getHelper()->Formula;
  return call(Formula && seesWholeVectors(*Formula) ? "applyToVectors"
                                                    : "applyToElements",
              Arguments);
}

/// An operand that is built gets a statement, which fixes the order.
Phrase RuleEmitter::emitValue(const Term &E) {
  if (!E.Name.empty())
    return Names.read(E.Name);
  if (E.getConstant())
    return emitConstant(*E.getConstant(), emitType(E.Type));
  if (E.getHelper())
    return Computed[&E];

  Phrases Operands;
  for (const Term &Operand : E.Operands)
    Operands.push_back(emitValue(Operand));
  Phrase List = enclose("{", list(Operands, ", "), "}"), Build;
  if (const Term::Copy *Copy = E.getCopy()) {
    Build = call("buildAgain",
                 {"Site.IC.Builder", Names.read(Copy->Original), List});
  } else if (E.getOp() && E.getOp()->has(TermOperator::BuiltByRuntime)) {
    Operands.insert(Operands.begin(), "Site.IC.Builder");
    Build = call(E.getOp()->Builder, Operands);
  } else if (E.getOp()) {
    if (E.getOp()->IsCast)
      Operands.emplace_back(emitType(E.Type));
    StringRef Builder = E.getOp()->has(TermOperator::FlushesOperands)
                            ? "FloatBuilder(Site)->"
                            : "Site.IC.Builder.";
    Build = call(Builder + "Create" + E.getOp()->Builder, Operands);
  } else {
    Build = call(E.getCallee()->IsNew ? "buildNewCall" : "buildCall",
                 {"Site", emitType(E.Type), emitCallee(*E.getCallee()), List});
  }
  if (&E == &Rule.Value && E.getOp() && Rule.Does == Fold::Action::Replace)
    return Build;
  std::string Name = Names.pick(&E == &Rule.Value ? "result" : "part");
  Body += statement(4, "Value *" + Name + " = ", Build);
  if (buildsConvergentCall(&E))
    Body += formatv("    {0} = inheritConvergence(Site, {0});\n", Name);
  return Name;
}

/// What the rule returns, once the statements that this adds have run.
Phrase RuleEmitter::emitOutcome() {
  if (Rule.Does == Fold::Action::Erase)
    return "Site.erase()";
  if (Rule.IsOfFamily)
    return Rule.DropsOperand ? "Site.dropOperand()"
                             : emitValue(Rule.Value.Operands.front());
  std::string Operand = "operand " + utostr(Rule.Operand);
  if (const ConstantSpec *Mask = Rule.Value.getConstant();
      Mask && Rule.DemandsBits)
    return explain(
        Operand + " has no bits to drop",
        formatv("demandBits(Site, {}, {})", Rule.Operand, emitInt(Mask->Int)));

  Phrase Value = emitValue(Rule.Value);
  if (Rule.NeedsNoUndef)
    giveUpIf(call("!isGuaranteedNotToBeUndefOrPoison", {Value}),
             Operand + " is noundef, and its new value may not be");
  if (Rule.Does == Fold::Action::SetOperand)
    return explain(
        Operand + " is that already",
        call("replaceArgument", {"Site", utostr(Rule.Operand), Value}));
  if (Rule.Value.getCallee() && !Rule.startsAtUser())
    Value = call("inheritAnnotations", {"Site", Value});
  return Rule.MustErase ? call("Site.replaceAndErase", {Value}) : Value;
}

std::string RuleEmitter::describeDecline(const Term &E) const {
  return Rule.IsFromMeaning ? "an operand is no literal, or the meaning or its "
                              "FoldsIf gives no value"
                            : E.getHelper()->Name + " declines these operands";
}

void RuleEmitter::emitResult() {
  if (Rule.Value.getHelper() && Rule.Does == Fold::Action::Replace &&
      !Rule.MustErase) {
    Body += statement(
        4, "return ",
        explain(describeDecline(Rule.Value), emitComputation(Rule.Value)));
    return;
  }
  // Helpers may decline, so they run before anything is built.
  for (const Term *E : Rule.Value.postorder()) {
    if (!E->getHelper())
      continue;
    std::string &Name = Computed[E] = Names.pick(E->getHelper()->Name);
    Body += statement(4, "Value *" + Name + " = ", emitComputation(*E));
    giveUpIf("!" + Name, describeDecline(*E));
  }
  if (Rule.CopiesFlags) {
    Phrases Arguments = {"Site"}, Others;
    for (StringRef Source : Rule.FlagSources)
      Others.emplace_back(Names.read(Source));
    if (!Others.empty())
      Arguments.push_back(enclose("{", list(Others, ", "), "}"));
    Body += statement(4, "", call("copyFlags", Arguments));
  }
  Phrase Outcome = emitOutcome();
  Body += statement(4, "return ", Outcome);
}

static void replaceCallee(Term &T, const IntrinsicInfo &Old,
                          const IntrinsicInfo &New) {
  if (T.getCallee() == &Old)
    T.Kind = &New;
  for (Term &Operand : T.Operands)
    replaceCallee(Operand, Old, New);
}

std::vector<std::string> isem::emitFoldRules(const TargetInfo &Target,
                                             ArrayRef<Fold> Rules,
                                             raw_ostream &OS) {
  struct Case {
    RuleBody Body;
    std::vector<const Fold *> Rules;
  };
  std::deque<Case> Cases;
  // A function for each rule would spend a third of its size on its frame.
  std::map<StringRef, std::vector<const Case *>> ByFile;
  // One stands for all the intrinsics whose calls are matched and built alike.
  std::map<std::tuple<bool, bool, bool>, IntrinsicInfo> StandIns;
  for (const Fold &Rule : Rules) {
    RuleBody Body(Rule);
    const IntrinsicInfo &Own = Rule.getCallee();
    IntrinsicInfo &StandIn =
        StandIns
            .try_emplace({Own.IsNew, Own.isConvergent(),
                          Own.Inherited.has(Property::Convergent)},
                         Own)
            .first->second;
    StandIn.Enumerator.clear();
    for (Term *T : {&Body.Root, &Body.Value})
      replaceCallee(*T, Own, StandIn);
    auto Found = find_if(
        Cases, [&](const Case &C) { return C.Body.tie() == Body.tie(); });
    if (Found != Cases.end())
      Found->Rules.push_back(&Rule);
    else
      ByFile[Rule.Where.getFile()].push_back(
          &Cases.emplace_back(Case{std::move(Body), {&Rule}}));
  }

  Callees Shared(Target, OS);
  std::vector<std::string> Names(Rules.size());
  std::string Functions;
  Phrases IDs;
  for (const auto &[File, All] : ByFile)
    for (ArrayRef<const Case *> Left = All; !Left.empty();) {
      std::string Stem = sys::path::stem(File).str();
      erase_if(Stem, [](char C) { return !isAlnum(C); });
      std::string Name = pickVariable("foldBy" + Stem, Shared.Taken);
      std::string Body = "  switch (Rule) {\n";
      for (const Case *C : Left.take_front(MaxCases)) {
        for (const Fold *Rule : C->Rules) {
          Names[Rule - Rules.data()] = Name;
          IDs.emplace_back("Fold" + Rule->Name);
          Body += comment(2, Rule->Where.getFile() + ": " + Rule->Spelling);
          if (!Rule->Reason.empty())
            Body += comment(2, Rule->Reason);
          Body += "  case RuleID::Fold" + Rule->Name +
                  (Rule == C->Rules.back() ? ": {\n" : ":\n");
        }
        RuleBody Code = C->Rules.size() > 1 ? C->Body : RuleBody(*C->Rules[0]);
        Body += RuleEmitter(Code, Shared).emit() + "  }\n\n";
        Left = Left.drop_front();
      }
      Functions += defineCompact(
          "Value *" + Name, {"FoldSite &Site", "unsigned Rule"},
          Body + "  default:\n    llvm_unreachable(\"another function has the "
                 "rule\");\n  }\n");
    }
  if (!IDs.empty())
    OS << "namespace RuleID {\nenum : uint16_t {\n"
       << line(2, list(IDs, ", ")) << "};\n} // namespace RuleID\n\n"
       << Functions;
  return Names;
}

std::string isem::emitRefusals(const TargetInfo &Target, ArrayRef<Fold> Calls,
                               raw_ostream &OS) {
  Callees Shared(Target, OS);
  std::string Body;
  for (const Fold &Call : Calls)
    Body += comment(2, Call.Where.getFile() + ": " + Call.Reason) +
            "  if (IID == " + emitIntrinsicID(Call.getCallee()) + ") {\n" +
            RuleEmitter(RuleBody(Call), Shared).emitRefusal() + "  }\n";
  return Body;
}
