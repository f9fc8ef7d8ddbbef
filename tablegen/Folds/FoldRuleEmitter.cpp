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

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

static constexpr StringLiteral GiveUp = "return std::nullopt;";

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

static std::string emitMatcher(const ConstantSpec &C) {
  switch (C.K) {
  case Kind::Int:
    if (C.Int >= -1 && C.Int <= 1)
      return C.Int < 0 ? "m_AllOnes()" : C.Int ? "m_One()" : "m_ZeroInt()";
    return (C.Int < 0 ? "m_NegativeInt(" : "m_SpecificInt(") + emitInt(C.Int) +
           ")";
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
  case Kind::NullPtr:
    return "m_NullPtr()";
  case Kind::Poison:
    return "m_Poison()";
  case Kind::Undef:
    return "m_Undef()";
  case Kind::AnyZeroFP:
    return "m_AnyZeroFP()";
  case Kind::Literal:
    return "m_Literal()";
  case Kind::AnyConstant:
    return "m_ImmConstant()";
  }
  llvm_unreachable("unknown kind of constant");
}

static std::string emitConstant(const ConstantSpec &C, StringRef Type) {
  switch (C.K) {
  case Kind::Int:
    return formatv("ConstantInt::get{}({}, {})", C.Int < 0 ? "Signed" : "",
                   Type, emitInt(C.Int));
  case Kind::SignedMin:
  case Kind::SignedMax:
    return formatv("ConstantInt::get({0}, "
                   "APInt::get{1}Value({0}->getScalarSizeInBits()))",
                   Type, C.K == Kind::SignedMin ? "SignedMin" : "SignedMax");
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

namespace {

class RuleEmitter {
public:
  explicit RuleEmitter(const Fold &Rule) : Rule(Rule) {}

  Code emit() {
    emitMatch();
    emitWhen();
    emitResult();
    return Body;
  }

private:
  std::string declare(StringRef Hint);
  SmallVector<std::string> emitTests(const Term &Root);
  std::string emitHelperCall(const Term &E);
  std::string emitType(const TermType &Type) const;
  std::string emitValue(const Term &E);
  void emitMatch();
  void emitWhen();
  void emitResult();

  const Fold &Rule;
  Code Body;
  /// The variable for each name of the pattern.
  StringMap<std::string> Variables;
  SmallVector<std::string> Declared;
  DenseMap<const Term *, std::string> Computed;
  /// Starts with the names that a variable would hide.
  StringSet<> Taken = {"APInt",
                       "Attribute",
                       "CodeObjectVersions",
                       "Constant",
                       "ConstantFP",
                       "ConstantInt",
                       "F",
                       "FastMathFlags",
                       "FixedVectorType",
                       "FlagGuard",
                       "Flags",
                       "Function",
                       "IC",
                       "II",
                       "IRBuilderBase",
                       "Instruction",
                       "IntegerType",
                       "Intrinsic",
                       "PointerType",
                       "PoisonValue",
                       "ST",
                       "STI",
                       "Subtarget",
                       "Subtargets",
                       "Type",
                       "UndefValue",
                       "Value"};
};

} // namespace

std::string RuleEmitter::declare(StringRef Hint) {
  // Lower case, because an all-capitals name may be a macro.
  std::string Stem = convertToCamelFromSnakeCase(
      Hint.upper() == Hint ? Hint.lower() : Hint, /*capitalizeFirst=*/true);
  std::string Name = Stem;
  for (unsigned Suffix = 2; !Taken.insert(Name).second; ++Suffix)
    Name = Stem + utostr(Suffix);
  return Name;
}

/// The matchers for what \p P asks of a value, apart from its name and callee.
static SmallVector<std::string> emitConstraints(const Term &P) {
  SmallVector<std::string> Matchers;
  if (P.Constant)
    Matchers.push_back(emitMatcher(*P.Constant));
  if (P.OneUse)
    Matchers.push_back("m_OneUse(m_Value())");
  for (StringRef Query : make_second_range(P.Flags))
    Matchers.push_back(formatv("m_Flag(&FastMathFlags::{})", Query));
  if (P.Required.Lanes)
    Matchers.push_back("m_Scalar()");
  if (!P.Required.Element.empty()) {
    TypeFacts Element;
    Element.narrowElement(P.Required);
    Matchers.push_back("m_Element(" +
                       emitFixedType(Element, "II.getContext()") + ")");
  } else if (P.Required.Classes != TypeFacts::Any) {
    Matchers.push_back(formatv("m_Element(&Type::is{}Ty)",
                               P.Required.Classes == TypeFacts::Int ? "Integer"
                               : P.Required.Classes == TypeFacts::FP
                                   ? "FloatingPoint"
                                   : "Pointer"));
  }
  return Matchers;
}

/// A value that has a variable gets tests of its own, so the tests stay flat.
SmallVector<std::string> RuleEmitter::emitTests(const Term &Root) {
  SmallVector<std::string> Tests;
  SmallVector<std::pair<const Term *, std::string>> Pending = {{&Root, "&II"}};
  StringSet<> Bound;
  unsigned Unnamed = 0;
  auto EmitOperand = [&](const Term &P) -> std::string {
    SmallVector<std::string> Matchers = emitConstraints(P);
    if (P.Name.empty() && !P.Callee && Matchers.size() < 2)
      return Matchers.empty() ? "m_Value()" : Matchers.front();
    // No name in a pattern starts with a digit.
    std::string Key = P.Name.empty() ? utostr(Unnamed++) : P.Name;
    std::string &Variable = Variables[Key];
    if (Variable.empty())
      Declared.push_back(Variable = declare(P.Name.empty() ? "inner" : Key));
    Pending.emplace_back(&P, Variable);
    return (Bound.insert(Key).second ? "m_Value(" : "m_Deferred(") + Variable +
           ")";
  };

  if (!Root.Name.empty()) {
    Variables[Root.Name] = "(&II)";
    Bound.insert(Root.Name);
  }
  for (size_t Next = 0; Next != Pending.size(); ++Next) {
    auto [P, Subject] = Pending[Next];
    SmallVector<std::string> Arguments;
    if (P->Callee && P != &Root)
      Arguments.push_back(emitIntrinsicID(*P->Callee));
    for (const Term &Operand : P->Operands)
      Arguments.push_back(EmitOperand(Operand));
    if (any_of(Arguments, [](StringRef A) { return A != "m_Value()"; }))
      Tests.push_back(formatv("match({}, m_{}({}))", Subject,
                              P == &Root ? "Args" : "Call",
                              join(Arguments, ", ")));
    for (StringRef Matcher : emitConstraints(*P))
      Tests.push_back(formatv("match({}, {})", Subject, Matcher));
  }
  for (const Term &Guard : Rule.Guards)
    Tests.push_back("holdsInAllLanes(" + emitHelperCall(Guard) + ")");
  return Tests;
}

std::string RuleEmitter::emitHelperCall(const Term &E) {
  std::string Text = getFunctionName(*E.Computation);
  for (const Term &Operand : E.Operands)
    Text += ", " + Variables[Operand.Name];
  return Text;
}

void RuleEmitter::emitMatch() {
  std::vector<Term> Variants = Rule.Root.getVariants();
  SmallVector<std::string> Failures;
  for (const Term &Variant : Variants) {
    SmallVector<std::string> Tests = emitTests(Variant);
    if (Tests.size() > 1 && Variants.size() > 1)
      Failures.push_back("!(" + join(Tests, " && ") + ")");
    else if (!Tests.empty())
      Failures.push_back("!" + join(Tests, " || !"));
  }
  if (!Declared.empty())
    Body.line("Value *" + join(Declared, " = nullptr, *") + " = nullptr;");

  SmallVector<std::string> Refusals;
  if (!Rule.AllowsStrictFP)
    Refusals.push_back("II.isStrictFP()");
  // A new convergent call would lack the old one's convergence token.
  if (any_of(Rule.Value.postorder(), [](const Term *E) {
        return E->Callee && E->Callee->isConvergent();
      }))
    Refusals.push_back("II.hasOperandBundles()");
  if (asksSubtarget(Rule.When))
    Refusals.push_back("Subtargets.empty()");
  if (Failures.size() > 1 && !Refusals.empty())
    Refusals.push_back("(" + join(Failures, " && ") + ")");
  else if (!Failures.empty())
    Refusals.push_back(join(Failures, " && "));
  if (!Refusals.empty())
    Body.guarded(join(Refusals, " || "), GiveUp);
}

void RuleEmitter::emitWhen() {
  if (Rule.When.isAlways())
    return;
  if (Rule.When.mentions(Atom::Kind::FunctionHas) ||
      Rule.When.mentions(Atom::Kind::InEntryFunction))
    Body.line("const Function &F = *II.getFunction();");
  if (asksSubtarget(Rule.When))
    Body.line("for (const MCSubtargetInfo *STI : Subtargets) {")
        .line("Subtarget ST = getSubtarget(*STI, "
              "getCodeObjectVersion(*II.getModule()));");
  if (Rule.When.mentions(Atom::Kind::CodeObjectAtLeast))
    Body.guarded("!is_contained(CodeObjectVersions, ST.CodeObjectVersion)",
                 GiveUp);
  Body.guarded(emitCondition(Rule.When.negated(), {"ST.", "II", "F"}), GiveUp);
  if (asksSubtarget(Rule.When))
    Body.line("}");
}

std::string RuleEmitter::emitType(const TermType &Type) const {
  const Term *Source = Rule.Root.findValueOfType(Type);
  if (!Source)
    return emitFixedType(Type, "II.getContext()");
  if (Source == &Rule.Root)
    return "II.getType()";
  if (!Source->Name.empty())
    return Variables.lookup(Source->Name) + "->getType()";
  return formatv("II.getArgOperand({})->getType()",
                 Source - Rule.Root.Operands.data());
}

/// Each instruction gets a statement, which fixes the order they are built in.
std::string RuleEmitter::emitValue(const Term &E) {
  if (!E.Name.empty())
    return Variables[E.Name];
  if (E.Constant)
    return emitConstant(*E.Constant, emitType(E.Type));
  if (E.Computation)
    return Computed[&E];

  SmallVector<std::string> Operands;
  for (const Term &Operand : E.Operands)
    Operands.push_back(emitValue(Operand));
  std::string Name = declare(&E == &Rule.Value ? "result" : "part");
  if (E.Op)
    Body.format("Value *{} = IC.Builder.Create{}({});", Name, E.Op->Builder,
                join(Operands, ", "));
  else
    Body.format("Value *{} = {}{}, {}, {{{}});", Name,
                E.Callee->IsNew ? "callNewIntrinsic(IC.Builder, "
                                : "IC.Builder.CreateIntrinsic(",
                emitType(E.Type), emitIntrinsicID(*E.Callee),
                join(Operands, ", "));
  return Name;
}

void RuleEmitter::emitResult() {
  if (Rule.Does == Fold::Action::Erase) {
    Body.line("return IC.eraseInstFromFunction(II);");
    return;
  }

  // Helpers may decline, so they run before anything is built.
  for (const Term *E : Rule.Value.postorder()) {
    if (!E->Computation)
      continue;
    std::string &Name = Computed[E] = declare(E->Computation->Name);
    Body.format("Constant *{} = computeLanes({}, {});", Name, emitType(E->Type),
                emitHelperCall(*E));
    Body.guarded("!" + Name, GiveUp);
  }
  if (Rule.CopiesFlags) {
    Body.line("FastMathFlags Flags = II.getFastMathFlags();");
    for (StringRef Source : Rule.FlagSources)
      Body.format("Flags &= cast<Instruction>({})->getFastMathFlags();",
                  Variables[Source]);
    Body.line("IRBuilderBase::FastMathFlagGuard FlagGuard(IC.Builder);");
    Body.line("IC.Builder.setFastMathFlags(Flags);");
  }

  std::string Value = emitValue(Rule.Value);
  const IntrinsicInfo &Callee = Rule.getCallee();
  if (Rule.Does == Fold::Action::SetOperand) {
    std::string Name = declare("replacement");
    Body.format("Value *{} = {};", Name, Value)
        .guarded(
            formatv("II.getArgOperand({}) == {}", Rule.Operand, Name).str(),
            GiveUp);
    // An attribute of the declaration cannot be dropped.
    if (Callee.Inherited.has("NoUndef", Rule.Operand + 1))
      Body.guarded("!isGuaranteedNotToBeUndefOrPoison(" + Name + ")", GiveUp);
    Body.format("return replaceArgument(IC, II, {}, {});", Rule.Operand, Name);
  } else if (Callee.Resolved.hasSideEffects() || Callee.IsNew ||
             Callee.Inherited.hasSideEffects()) {
    // InstCombine would not take the unused call to be dead.
    Body.format("IC.replaceInstUsesWith(II, {});", Value)
        .line("return IC.eraseInstFromFunction(II);");
  } else {
    Body.format("return IC.replaceInstUsesWith(II, {});", Value);
  }
}

Code isem::emitFoldRule(const Fold &Rule) {
  Code Out;
  Out.comment(Rule.Where.getFile() + ": " + Rule.Spelling);
  if (!Rule.Reason.empty())
    Out.comment(Rule.Reason);
  return Out.append(defineFunction(
      "static FoldResult fold" + Rule.Name,
      {"InstCombiner &IC", "IntrinsicInst &II", "SubtargetList Subtargets"},
      RuleEmitter(Rule).emit()));
}
