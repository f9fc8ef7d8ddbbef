//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the function for one fold rule.
///
//===----------------------------------------------------------------------===//

#include "Folds/FoldRuleEmitter.h"
#include "Folds/MatchEmitter.h"
#include "Target/PrintTarget.h"
#include "Term/Query.h"
#include <cmath>

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

static constexpr StringLiteral GiveUp = "return std::nullopt";

std::string isem::getFunctionName(const Helper &H) {
  return (H.Result ? "compute" : "check") + H.Name;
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
  return T->Callee && (T->Callee->isConvergent() ||
                       T->Callee->Inherited.has(Property::Convergent));
}

namespace {

class RuleEmitter {
public:
  /// No variable hides a word of \p Draft. Without one, it writes the draft.
  RuleEmitter(const Fold &Rule, StringRef Draft) : Rule(Rule) {
    Names.IsOfFamily = Rule.Of;
    Names.IsDraft = Draft.empty();
    fillIn(Draft, [&](StringRef Word) {
      Names.Taken.insert(Word);
      return std::nullopt;
    });
  }

  std::string emit() {
    emitMatch();
    emitWhen();
    emitResult();
    return Names.declareAll() + Body;
  }

private:
  void giveUpIf(const Phrase &Test) { Body += guarded(2, Test, GiveUp); }
  std::string emitQuery(StringRef Answer);
  Phrases emitHelperCall(const Term &E);
  Phrase emitGuard(const Term &Test, bool Holds, StringRef Outer);
  std::string emitType(const TermType &Type);
  void emitLimits(Phrases &Refusals);
  Phrase emitValue(const Term &E);
  void emitMatch();
  void emitWhen();
  void emitNewOperand();
  void emitResult();

  const Fold &Rule;
  Variables Names;
  std::string Body;
  DenseMap<const Term *, std::string> Computed;
};

} // namespace

bool isem::isPlainQuery(const Term &Guard, const Fold &Rule) {
  const Helper &H = *Guard.Computation;
  return H.IsWrittenOut && H.Formula &&
         all_of(H.Formula->Value.preorder(),
                [&](const Term *T) {
                  return T->isVariable()
                             ? Rule.Root.findSubjectOf(T->Name) != nullptr
                             : T->Name.empty() && T->Op &&
                                   is_contained({"all", "any", "not"},
                                                T->Op->Name);
                }) &&
         all_of(Guard.Operands, [&](const Term &Operand) {
           return Rule.Root.find(Operand.Name)->Asks->Types.starts_with("b");
         });
}

std::string RuleEmitter::emitQuery(StringRef Answer) {
  std::string Subject = Names.read(Rule.Root.findSubjectOf(Answer)->Name);
  return fillIn(Rule.Root.find(Answer)->Asks->Expression, [&](StringRef Word) {
    return Word == "A" ? std::optional(Subject) : std::nullopt;
  });
}

Phrases RuleEmitter::emitHelperCall(const Term &E) {
  Phrases Arguments = {getFunctionName(*E.Computation)};
  for (const Term &Operand : E.Operands)
    Arguments.push_back(
        Rule.Root.findSubjectOf(Operand.Name)
            ? call("makeAnswer", {"II", emitQuery(Operand.Name)})
            : Names.read(Operand.Name));
  return Arguments;
}

/// \p Test is the term of a guard for which isPlainQuery holds.
Phrase RuleEmitter::emitGuard(const Term &Test, bool Holds, StringRef Outer) {
  if (Test.isVariable())
    return (Holds ? "" : "!") + emitQuery(Test.Name);
  if (Test.Op->Name == "not")
    return emitGuard(Test.Operands.front(), !Holds, Outer);
  StringRef Joint = (Test.Op->Name == "all") == Holds ? " && " : " || ";
  Phrases Parts;
  for (const Term &Operand : Test.Operands) {
    Phrase Part = emitGuard(Operand, Holds, Joint);
    append_range(Parts, Part.Open.empty() ? Part.Items : Phrases{Part});
  }
  return Joint == Outer ? list(Parts, Joint)
                        : enclose("(", list(Parts, Joint), ")");
}

/// How far below \p P the pattern still looks into a floating-point value.
static std::optional<unsigned> findDeepestFloat(const Term &P) {
  std::optional<unsigned> Deepest;
  if ((P.Callee || P.Op) && (P.Type.Classes & TypeFacts::FP))
    Deepest = 0;
  for (const Term &Operand : P.Operands)
    if (std::optional<unsigned> Below = findDeepestFloat(Operand))
      Deepest = std::max(Deepest.value_or(0), *Below + 1);
  return Deepest;
}

void RuleEmitter::emitMatch() {
  const Term &Root = Rule.Root;
  if (!Root.Name.empty())
    Names.ByKey[Root.Name] = "&II";
  for (auto [Index, P] : enumerate(Root.Operands)) {
    if (P.SwapsWithNext || (Index && Root.Operands[Index - 1].SwapsWithNext))
      continue;
    if (P.Name.empty() && (P.Callee || P.Op))
      Names.Arguments[Index] = Names.pick("inner");
    else if (!P.Name.empty() && !Names.ByKey.contains(P.Name))
      Names.Arguments[Index] = Names.ByKey[P.Name] = Names.pick(P.Name);
  }

  Phrases Refusals;
  if (!Rule.AllowsStrictFP)
    Refusals.emplace_back("II.isStrictFP()");
  std::vector<Term> Variants = Root.getVariants();
  Phrases Misses;
  for (const Term &Variant : Variants) {
    MatchEmitter Match(Variant, Names, /*Negated=*/Variants.size() == 1);
    for (const Term &Guard : Rule.Guards) {
      const std::optional<Definition> &Test = Guard.Computation->Formula;
      if (Test && isPlainQuery(Guard, Rule))
        Match.Tests.push_back(
            emitGuard(Test->Value, Variants.size() != 1,
                      Variants.size() == 1 ? " || " : " && "));
      else
        Match.require(call("holdsInAllLanes", emitHelperCall(Guard)));
    }
    if (Variants.size() == 1)
      append_range(Refusals, Match.Tests);
    else if (Match.Tests.size() == 1 && Match.Tests.front().Open == "match(")
      Misses.push_back(enclose("!", Match.Tests.front()));
    else if (!Match.Tests.empty())
      Misses.push_back(enclose("!(", list(Match.Tests, " && "), ")"));
  }
  if (!Misses.empty())
    Refusals.push_back(Misses.size() == 1 ? Misses.front()
                       : Refusals.empty() && Rule.Limits.empty()
                           ? list(Misses, " && ")
                           : enclose("(", list(Misses, " && "), ")"));
  emitLimits(Refusals);
  // No meaning says what such flags do, so a proof takes them to be absent.
  for (const Term *P : Root.preorder())
    if (P != &Root && !P->Name.empty() && Root.find(P->Name) == P &&
        Rule.Value.find(P->Name))
      if (std::optional<unsigned> Depth = findDeepestFloat(*P))
        Refusals.push_back(
            call("isLooserThan", {"II", Names.read(P->Name), utostr(*Depth)}));
  if (!Refusals.empty())
    giveUpIf(list(Refusals, " || "));
  if (any_of(Rule.Value.postorder(), buildsConvergentCall))
    giveUpIf("!canBuildConvergentCall(II)");
}

void RuleEmitter::emitWhen() {
  if (Rule.When.isAlways())
    return;
  if (any_of(Rule.When.getAtoms(),
             [](const Atom *A) { return A->asksFunction(); }))
    Body += "  const Function &F = *II.getFunction();\n";
  Phrase Fails = emitCondition(Rule.When.negated(), {"ST.", "II", "F"});
  if (!asksSubtarget(Rule.When))
    return giveUpIf(Fails);

  Body += "  ArrayRef<Subtarget> Possible = examine(Subtargets, "
          "*II.getModule());\n";
  giveUpIf("Possible.empty()");
  Body += "  for (const Subtarget &ST : Possible) {\n";
  if (Rule.When.mentions(Atom::Kind::CodeObjectAtLeast))
    Body += guarded(
        4, "!is_contained(CodeObjectVersions, ST.CodeObjectVersion)", GiveUp);
  Body += guarded(4, Fails, GiveUp) + "  }\n";
}

std::string RuleEmitter::emitType(const TermType &Type) {
  const Term *Source = Rule.Root.findValueOfType(Type);
  if (!Source || (Rule.Of && Source == &Rule.Root))
    return emitFixedType(Type, "II.getContext()");
  if (Source == &Rule.Root)
    return "II.getType()";
  if (!Source->Name.empty())
    return Names.read(Source->Name) + "->getType()";
  return Names.getArgument(Source - Rule.Root.Operands.data()) + "->getType()";
}

/// A value of the pattern that has what \p Choice asks about. May be null.
static const Term *findSource(const Term &Root, const TypeChoice &Choice) {
  for (const Term *P : Root.preorder())
    if ((Choice.Elements.empty() || P->Type.hasElementOf(Choice.Type)) &&
        (Choice.Sizes.empty() || P->Type.hasShapeOf(Choice.Type)))
      return P;
  return nullptr;
}

/// Gives each choice the type of one value of the pattern, which gets a name if
/// code needs one for it. A result may have taken element and shape from two.
static void prepareLimits(Fold &Rule) {
  for (TypeLimit &Rows : Rule.Limits)
    for (std::vector<TypeChoice> &Choices : Rows)
      for (size_t Index = 0; Index != Choices.size(); ++Index) {
        if (!findSource(Rule.Root, Choices[Index]))
          Choices.push_back({Choices[Index].Type,
                             {},
                             std::exchange(Choices[Index].Sizes, {})});
        Term &P = const_cast<Term &>(*findSource(Rule.Root, Choices[Index]));
        Choices[Index].Type = P.Type;
        if (Rule.Root.findValueOfType(P.Type))
          continue;
        std::string Name = "source";
        while (Rule.Root.find(Name))
          Name += '_';
        P.Name = Name;
      }
}

void RuleEmitter::emitLimits(Phrases &Refusals) {
  for (const TypeLimit &Rows : Rule.Limits) {
    Phrases Alternatives;
    for (ArrayRef<TypeChoice> Choices : Rows) {
      Phrases Tests;
      for (const TypeChoice &Choice : Choices) {
        Tests.push_back(emitTypeTest(emitType(Choice.Type), Choice));
        if (Rows.size() == 1)
          Refusals.push_back(enclose("!", Tests.back()));
      }
      Alternatives.push_back(Tests.size() == 1
                                 ? Tests.front()
                                 : enclose("(", list(Tests, " && "), ")"));
    }
    if (Rows.size() != 1)
      Refusals.push_back(Rows.empty()
                             ? "true"
                             : enclose("!(", list(Alternatives, " || "), ")"));
  }
}

/// Each instruction gets a statement, which fixes the order they are built in.
Phrase RuleEmitter::emitValue(const Term &E) {
  if (!E.Name.empty())
    return Names.read(E.Name);
  if (E.Constant)
    return emitConstant(*E.Constant, emitType(E.Type));
  if (E.Computation)
    return Computed[&E];

  Phrases Operands;
  for (const Term &Operand : E.Operands)
    Operands.push_back(emitValue(Operand));
  Phrase Build;
  if (!E.Repeats.empty()) {
    Build = call("buildAgain", {"IC.Builder", Names.read(E.Repeats),
                                enclose("{", list(Operands, ", "), "}")});
  } else if (E.Op && E.Op->has(TermOperator::BuiltByRuntime)) {
    Operands.insert(Operands.begin(), "IC.Builder");
    Build = call(E.Op->Builder, Operands);
  } else if (E.Op) {
    if (E.Op->IsCast)
      Operands.emplace_back(emitType(E.Type));
    StringRef Builder = E.Op->has(TermOperator::FlushesOperands)
                            ? "FloatBuilder(IC, II)->"
                            : "IC.Builder.";
    Build = call(Builder + "Create" + E.Op->Builder, Operands);
  } else {
    Phrases Arguments = {emitType(E.Type), emitIntrinsicID(*E.Callee),
                         enclose("{", list(Operands, ", "), "}")};
    if (E.Callee->IsNew)
      Arguments.insert(Arguments.begin(), "IC.Builder");
    Build = call(E.Callee->IsNew ? "callNewIntrinsic"
                                 : "IC.Builder.CreateIntrinsic",
                 Arguments);
  }
  std::string Name = Names.pick(&E == &Rule.Value ? "result" : "part");
  Body += statement(2, "Value *" + Name + " = ", Build);
  if (buildsConvergentCall(&E))
    Body += formatv("  {0} = inheritConvergence(IC, II, {0});\n", Name);
  return Name;
}

void RuleEmitter::emitNewOperand() {
  if (Rule.Of) {
    Phrase New =
        Rule.DropsOperand ? "nullptr" : emitValue(Rule.Value.Operands.front());
    Body += statement(2, "return ", New);
    return;
  }
  if (const std::optional<ConstantSpec> &Mask = Rule.Value.Constant;
      Mask && Rule.DemandsBits) {
    Body += formatv("  return demandBits(IC, II, {}, {});\n", Rule.Operand,
                    emitInt(Mask->Int));
    return;
  }
  Phrase Value = emitValue(Rule.Value);
  std::string Name = Names.pick("replacement");
  Body += statement(2, "Value *" + Name + " = ", Value);
  giveUpIf(formatv("II.getArgOperand({}) == {}", Rule.Operand, Name));
  // An attribute of the declaration cannot be dropped.
  if (Rule.getCallee().Inherited.has(Property::NoUndef, Rule.Operand + 1))
    giveUpIf("!isGuaranteedNotToBeUndefOrPoison(" + Name + ")");
  Body += formatv("  return replaceArgument(IC, II, {}, {});\n", Rule.Operand,
                  Name);
}

void RuleEmitter::emitResult() {
  StringRef Erase = "  return IC.eraseInstFromFunction(II);\n";
  if (Rule.Does == Fold::Action::Erase) {
    Body += Erase;
    return;
  }

  // Helpers may decline, so they run before anything is built.
  for (const Term *E : Rule.Value.postorder()) {
    if (!E->Computation)
      continue;
    std::string &Name = Computed[E] =
        Names.pick(Rule.IsFromMeaning ? "result" : E->Computation->Name);
    Phrases Arguments = emitHelperCall(*E);
    Arguments.insert(Arguments.begin(), emitType(E->Type));
    Body += statement(2, "Constant *" + Name + " = ",
                      call("isem::computeLanes", Arguments));
    giveUpIf("!" + Name);
  }
  if (Rule.CopiesFlags) {
    Body += "  FastMathFlags Flags = getFlagsOf(&II);\n";
    for (StringRef Source : Rule.FlagSources)
      Body += "  Flags &= getFlagsOf(" + Names.read(Source) + ");\n";
    Body += "  IRBuilderBase::FastMathFlagGuard FlagGuard(IC.Builder);\n"
            "  IC.Builder.setFastMathFlags(Flags);\n";
  }

  if (Rule.Of || Rule.Does == Fold::Action::SetOperand)
    return emitNewOperand();

  Phrase Value = emitValue(Rule.Value);
  const IntrinsicInfo &Callee = Rule.getCallee();
  if (Rule.Value.Callee)
    Body += statement(2, "", call("inheritAnnotations", {"II", Value}));
  Phrase Replace = call("IC.replaceInstUsesWith", {"II", Value});
  // InstCombine would not take the unused call to be dead.
  if (Callee.Resolved.hasSideEffects() || Callee.IsNew ||
      Callee.Inherited.hasSideEffects())
    Body += statement(2, "", Replace) + Erase.str();
  else
    Body += statement(2, "return ", Replace);
}

void isem::emitFoldRule(const Fold &Rule, raw_ostream &OS) {
  OS << comment(0, Rule.Where.getFile() + ": " + Rule.Spelling);
  if (!Rule.Reason.empty())
    OS << comment(0, Rule.Reason);
  Fold Prepared = Rule;
  prepareLimits(Prepared);
  std::string Draft =
      "IC II Subtargets First Second " + RuleEmitter(Prepared, "").emit();
  std::string Body = RuleEmitter(Prepared, Draft).emit();
  SmallVector<StringRef> Parameters = {"InstCombiner &IC", "IntrinsicInst &II",
                                       "FunctionSubtargets &Subtargets"};
  if (Rule.Of) {
    SmallVector<StringRef> WithOperands = Parameters;
    WithOperands.append({"Value *First", "Value *Second"});
    OS << defineFunction("static OperandChange change" + Rule.Name,
                         WithOperands, Body);
    Body = statement(2, "return ",
                     call("isem::foldMember", {"IC", "II", "Subtargets",
                                               "MembersOf" + Rule.Of->Call.Name,
                                               "change" + Rule.Name}));
  }
  OS << defineFunction("static FoldResult fold" + Rule.Name, Parameters, Body);
}
