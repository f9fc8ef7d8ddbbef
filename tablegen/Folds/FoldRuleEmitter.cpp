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
#include "Output/Common.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Format.h"
#include <cmath>
#include <deque>

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

static constexpr StringLiteral GiveUp = "return std::nullopt";

/// m_Intrinsic takes no more.
constexpr size_t MaxMatchedArguments = 6;

std::string isem::getFunctionName(const Helper &H) {
  return (H.Result ? "compute" : "check") + H.Name;
}

static std::string emitDouble(double Value) {
  if (std::isinf(Value))
    return (Value < 0 ? "-" : "") +
           std::string("std::numeric_limits<double>::infinity()");
  std::string Text;
  raw_string_ostream(Text) << format("%.17g", Value);
  return Text.find_first_of(".e") == std::string::npos ? Text + ".0" : Text;
}

static std::string emitInt(int64_t Value) {
  return Value == INT64_MIN ? "INT64_MIN" : itostr(Value);
}

/// Empty if PatternMatch has nothing for \p C.
static std::string emitMatcher(const ConstantSpec &C) {
  switch (C.K) {
  case Kind::Int:
    if (C.Int >= -1 && C.Int <= 1)
      return C.Int < 0 ? "m_AllOnes()" : C.Int ? "m_One()" : "m_ZeroInt()";
    return C.Int < 0 ? "" : "m_SpecificInt(" + emitInt(C.Int) + ")";
  case Kind::SignedMin:
    return "m_SignMask()";
  case Kind::SignedMax:
    return "m_MaxSignedValue()";
  case Kind::FP:
    if (C.FP == 0)
      return std::signbit(C.FP) ? "m_NegZeroFP()" : "m_PosZeroFP()";
    return "m_SpecificFP(" + emitDouble(C.FP) + ")";
  case Kind::NaN:
    return "m_NaN()";
  case Kind::Poison:
    return "m_Poison()";
  case Kind::Undef:
    return "m_Undef()";
  case Kind::AnyZeroFP:
    return "m_AnyZeroFP()";
  case Kind::AnyConstant:
    return "m_ImmConstant()";
  case Kind::NullPtr:
  case Kind::Literal:
    return "";
  }
  llvm_unreachable("unknown kind of constant");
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

static bool isConvergentCall(const Term *T) {
  return T->Callee && T->Callee->isConvergent();
}

/// A new declaration has LLVM's properties, whatever the records say.
static bool buildsConvergentCall(const Term *T) {
  return isConvergentCall(T) ||
         (T->Callee && T->Callee->Inherited.has(Property::Convergent));
}

/// Whether one matcher says all that \p P asks of a value.
static bool isPlainMatcher(const Term &P) {
  return P.Name.empty() && !P.Callee && !P.Op && P.Flags.empty() &&
         !P.Required.Lanes && P.Required.Classes == TypeFacts::Any &&
         (!P.Constant || !emitMatcher(*P.Constant).empty());
}

/// Adds what \p P asks of a value's uses to \p Matcher.
static Phrase withUses(const Term &P, const Phrase &Matcher) {
  return P.OneUse ? call("m_OneUse", {Matcher}) : Matcher;
}

namespace {

/// The variables of one rule's function.
class Variables {
public:
  /// A name that no other variable has.
  std::string pick(StringRef Hint) { return pickVariable(Hint, Taken); }

  /// The variable for each name of the pattern. No such name starts with a
  /// digit, so numbers serve for the values that have none.
  StringMap<std::string> ByKey;
  /// The variables that a matcher sets.
  SmallVector<std::string> Matched;
  /// Those that hold one argument of the call however the pattern matches.
  std::map<unsigned, std::string> Arguments;
  /// A variable that nothing reads is not declared.
  StringSet<> Read;

  std::string read(StringRef Key) {
    return Read.insert(ByKey.at(Key)).first->getKey().str();
  }
  std::string declareAll() const;

private:
  /// Starts with the names that a variable would hide.
  StringSet<> Taken{llvm::from_range,
                    split("APInt Attribute CallBase CmpInst CodeObjectVersions "
                          "Constant ConstantFP "
                          "ConstantInt ConstantPointerNull F FCmpInst "
                          "FastMathFlags FixedVectorType FlagGuard "
                          "Flags Function IC ICmpInst II IRBuilderBase "
                          "Instruction IntegerType Intrinsic "
                          "IntrinsicInst PointerType PoisonValue Possible ST "
                          "Subtarget Subtargets Type "
                          "UndefValue Value",
                          ' ')};
};

/// Writes the tests by which a call matches one variant of a pattern.
class MatchEmitter {
public:
  /// If \p Negated, each test holds where the call does not match.
  MatchEmitter(const Term &Root, Variables &Names, bool Negated);

  void require(const Phrase &Test) {
    Tests.push_back(enclose(Negated ? "!" : "", Test));
  }

  Phrases Tests;

private:
  void forbid(const Twine &Test) {
    Tests.emplace_back((Negated ? "" : "!") + Test);
  }
  void requireEqual(const Twine &Left, const Twine &Right) {
    Tests.emplace_back(Left + (Negated ? " != " : " == ") + Right);
  }
  /// The variable \p Subject as a test spells it.
  StringRef read(StringRef Subject) {
    return Names.Read.insert(Subject).first->getKey();
  }

  Phrase bind(const Term &P);
  void matchArgument(const Term &P, const std::string &Argument);
  void matchShape(const Term &P, const std::string &Subject);
  void matchType(const TypeFacts &Required, const std::string &Subject);

  const Term &Root;
  Variables &Names;
  bool Negated;
  StringSet<> Bound;
  unsigned Unnamed = 0;
  /// The terms that are still to be tested, and an expression for each.
  std::deque<std::pair<const Term *, std::string>> Pending;
};

class RuleEmitter {
public:
  explicit RuleEmitter(const Fold &Rule) : Rule(Rule) {}

  std::string emit() {
    emitMatch();
    emitWhen();
    emitResult();
    return Names.declareAll() + Body;
  }

private:
  void giveUpIf(const Phrase &Test) { Body += guarded(2, Test, GiveUp); }
  Phrases emitHelperCall(const Term &E);
  std::string emitType(const TermType &Type);
  Phrase emitValue(const Term &E);
  void emitMatch();
  void emitWhen();
  void emitResult();

  const Fold &Rule;
  Variables Names;
  std::string Body;
  DenseMap<const Term *, std::string> Computed;
};

} // namespace

std::string Variables::declareAll() const {
  std::string Text;
  for (const auto &[Index, Name] : Arguments)
    if (Read.contains(Name))
      Text += formatv("  Value *{} = II.getArgOperand({});\n", Name, Index);
  Phrases Others;
  for (StringRef Name : Matched)
    Others.emplace_back("*" + Name + " = nullptr");
  return Others.empty() ? Text
                        : Text + statement(2, "Value ", list(Others, ", "));
}

/// A matcher for \p P. A value that one matcher cannot describe gets a variable
/// and tests of its own, so that the tests stay flat.
Phrase MatchEmitter::bind(const Term &P) {
  if (isPlainMatcher(P))
    return withUses(P, P.Constant ? emitMatcher(*P.Constant) : "m_Value()");
  std::string Key = P.Name.empty() ? utostr(Unnamed++) : P.Name;
  std::string &Variable = Names.ByKey[Key];
  if (Variable.empty())
    Names.Matched.push_back(Variable =
                                Names.pick(P.Name.empty() ? "inner" : Key));
  Pending.emplace_back(&P, Variable);
  if (Bound.insert(Key).second)
    return "m_Value(" + Variable + ")";
  // m_Deferred needs a variable, and the call itself is not in one.
  return (Key == Root.Name ? "m_Specific(" : "m_Deferred(") + read(Variable) +
         ")";
}

void MatchEmitter::matchArgument(const Term &P, const std::string &Argument) {
  if (Bound.contains(P.Name))
    requireEqual(Argument, Names.read(P.Name));
  else if (!P.Name.empty() || P.Callee || P.Op)
    return require(call("match", {Argument, bind(P)}));
  Pending.emplace_back(&P, Argument);
}

/// Tests that \p Subject is the call, instruction or constant that \p P is.
void MatchEmitter::matchShape(const Term &P, const std::string &Subject) {
  Phrase Matcher;
  if (P.Op) {
    std::string Text = P.Op->Matcher;
    for (auto [Index, Operand] : enumerate(P.Operands))
      Text.replace(Text.find("{" + utostr(Index) + "}"), 3,
                   bind(Operand).str());
    Matcher = Text;
  } else if (P.Callee && !P.Callee->IsNew &&
             P.Operands.size() <= MaxMatchedArguments) {
    Phrases Operands;
    for (const Term &Operand : P.Operands)
      Operands.push_back(bind(Operand));
    while (!Operands.empty() && Operands.back().str() == "m_Value()")
      Operands.pop_back();
    Matcher = call("m_Intrinsic<" + emitIntrinsicID(*P.Callee) + ">", Operands);
  } else if (P.Callee) {
    require("isa<IntrinsicInst>(" + read(Subject) + ")");
    requireEqual("getID(*cast<IntrinsicInst>(" + Subject + "))",
                 emitIntrinsicID(*P.Callee));
    for (auto [Index, Operand] : enumerate(P.Operands))
      matchArgument(Operand, formatv("cast<CallBase>({})->getArgOperand({})",
                                     Subject, Index));
  } else if (P.Constant && P.Constant->K == Kind::Literal) {
    require("isLiteral(" + read(Subject) + ")");
  } else if (P.Constant && P.Constant->K == Kind::NullPtr) {
    require("isa<ConstantPointerNull>(" + read(Subject) + ")");
  } else if (P.Constant) {
    Matcher = emitMatcher(*P.Constant);
    if (Matcher.empty())
      require(call("isSignedInt", {read(Subject), emitInt(P.Constant->Int)}));
  }

  if (!Matcher.empty())
    require(call("match", {read(Subject), withUses(P, Matcher)}));
  else if (P.OneUse)
    require(read(Subject) + "->hasOneUse()");
  if (P.Callee)
    forbid("cast<CallBase>(" + Subject + ")->isStrictFP()");
  if (isConvergentCall(&P))
    require("runsInSameLanes(" + Subject + ", II)");
}

void MatchEmitter::matchType(const TypeFacts &Required,
                             const std::string &Subject) {
  if (!Required.Lanes && Required.Classes == TypeFacts::Any)
    return;
  std::string Type =
      Subject == "&II" ? "II.getType()" : read(Subject).str() + "->getType()";
  if (Required.Classes == TypeFacts::Any)
    return forbid(Type + "->isVectorTy()");

  bool IsScalar = Required.Lanes.has_value();
  if (Required.Classes == TypeFacts::Int) {
    require(Type + (IsScalar ? "->isIntegerTy(" : "->isIntOrIntVectorTy(") +
            StringRef(Required.Element).substr(1) + ")");
  } else if (Required.Classes == TypeFacts::Pointer) {
    require(Type + (IsScalar ? "->isPointerTy()" : "->isPtrOrPtrVectorTy()"));
    if (std::optional<unsigned> AddressSpace = Required.getAddressSpace())
      requireEqual(Type + "->getPointerAddressSpace()", Twine(*AddressSpace));
  } else if (Required.Element.empty()) {
    require(Type +
            (IsScalar ? "->isFloatingPointTy()" : "->isFPOrFPVectorTy()"));
  } else {
    require(Type + (IsScalar ? "->is" : "->getScalarType()->is") +
            getFPTypeName(Required) + "Ty()");
  }
}

MatchEmitter::MatchEmitter(const Term &Root, Variables &Names, bool Negated)
    : Root(Root), Names(Names), Negated(Negated) {
  if (!Root.Name.empty())
    Bound.insert(Root.Name);
  Pending.emplace_back(&Root, "&II");
  for (const auto &[Index, Variable] : Names.Arguments) {
    Pending.emplace_back(&Root.Operands[Index], Variable);
    if (!Root.Operands[Index].Name.empty())
      Bound.insert(Root.Operands[Index].Name);
  }
  for (auto [Index, Operand] : enumerate(Root.Operands))
    if (!Names.Arguments.count(Index))
      matchArgument(Operand, formatv("II.getArgOperand({})", Index));

  for (; !Pending.empty(); Pending.pop_front()) {
    const auto &[P, Subject] = Pending.front();
    if (P != &Root)
      matchShape(*P, Subject);
    else if (P->OneUse)
      require("II.hasOneUse()");
    for (StringRef Query : make_second_range(P->Flags))
      require("getFlagsOf(" + read(Subject) + ")." + Query + "()");
    matchType(P->Required, Subject);
  }
}

Phrases RuleEmitter::emitHelperCall(const Term &E) {
  Phrases Arguments = {getFunctionName(*E.Computation)};
  for (const Term &Operand : E.Operands)
    Arguments.emplace_back(Names.read(Operand.Name));
  return Arguments;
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
    for (const Term &Guard : Rule.Guards)
      Match.require(call("holdsInAllLanes", emitHelperCall(Guard)));
    if (Variants.size() == 1)
      append_range(Refusals, Match.Tests);
    else if (Match.Tests.size() == 1 && Match.Tests.front().Open == "match(")
      Misses.push_back(enclose("!", Match.Tests.front()));
    else if (!Match.Tests.empty())
      Misses.push_back(enclose("!(", list(Match.Tests, " && "), ")"));
  }
  if (!Refusals.empty())
    giveUpIf(list(Refusals, " || "));
  if (!Misses.empty())
    giveUpIf(list(Misses, " && "));
  if (any_of(Rule.Value.postorder(), buildsConvergentCall))
    giveUpIf("!canBuildConvergentCall(II)");
}

void RuleEmitter::emitWhen() {
  if (Rule.When.isAlways())
    return;
  if (Rule.When.mentions(Atom::Kind::FunctionHas) ||
      Rule.When.mentions(Atom::Kind::InEntryFunction))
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
  if (!Source)
    return emitFixedType(Type, "II.getContext()");
  if (Source == &Rule.Root)
    return "II.getType()";
  if (!Source->Name.empty())
    return Names.read(Source->Name) + "->getType()";
  return formatv("II.getArgOperand({})->getType()",
                 Source - Rule.Root.Operands.data());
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
  if (E.Op) {
    if (E.Op->IsCast)
      Operands.emplace_back(emitType(E.Type));
    Build = call("IC.Builder.Create" + E.Op->Builder, Operands);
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
    std::string &Name = Computed[E] = Names.pick(E->Computation->Name);
    Phrases Arguments = emitHelperCall(*E);
    Arguments.insert(Arguments.begin(), emitType(E->Type));
    Body += statement(2, "Constant *" + Name + " = ",
                      call("computeLanes", Arguments));
    giveUpIf("!" + Name);
  }
  if (Rule.CopiesFlags) {
    Body += "  FastMathFlags Flags = getFlagsOf(&II);\n";
    for (StringRef Source : Rule.FlagSources)
      Body += "  Flags &= getFlagsOf(" + Names.read(Source) + ");\n";
    Body += "  IRBuilderBase::FastMathFlagGuard FlagGuard(IC.Builder);\n"
            "  IC.Builder.setFastMathFlags(Flags);\n";
  }

  Phrase Value = emitValue(Rule.Value);
  const IntrinsicInfo &Callee = Rule.getCallee();
  if (Rule.Does == Fold::Action::SetOperand) {
    std::string Name = Names.pick("replacement");
    Body += statement(2, "Value *" + Name + " = ", Value);
    giveUpIf(formatv("II.getArgOperand({}) == {}", Rule.Operand, Name));
    // An attribute of the declaration cannot be dropped.
    if (Callee.Inherited.has(Property::NoUndef, Rule.Operand + 1))
      giveUpIf("!isGuaranteedNotToBeUndefOrPoison(" + Name + ")");
    Body += formatv("  return replaceArgument(IC, II, {}, {});\n", Rule.Operand,
                    Name);
    return;
  }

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
  OS << defineFunction("static FoldResult fold" + Rule.Name,
                       {"InstCombiner &IC", "IntrinsicInst &II",
                        "FunctionSubtargets &Subtargets"},
                       RuleEmitter(Rule).emit());
}
