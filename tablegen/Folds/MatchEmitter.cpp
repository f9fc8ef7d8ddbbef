//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the tests by which a call matches a pattern.
///
//===----------------------------------------------------------------------===//

#include "Folds/MatchEmitter.h"
#include "Target/PrintTarget.h"
#include "llvm/Support/Format.h"
#include <cmath>

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

/// m_Intrinsic takes no more.
constexpr size_t MaxMatchedArguments = 6;

std::string isem::emitDouble(double Value) {
  if (std::isinf(Value))
    return (Value < 0 ? "-" : "") +
           std::string("std::numeric_limits<double>::infinity()");
  std::string Text;
  raw_string_ostream(Text) << format("%.17g", Value);
  return Text.find_first_of(".e") == std::string::npos ? Text + ".0" : Text;
}

std::string isem::emitInt(int64_t Value) {
  return Value == INT64_MIN ? "std::numeric_limits<int64_t>::min()"
                            : itostr(Value);
}

Phrase isem::emitTypeTest(const std::string &Type, const TypeChoice &Choice) {
  std::string Sizes = formatv("<{}>", iterator_range(Choice.Sizes));
  if (Choice.Elements.empty())
    return call("hasSize" + Sizes, {Type});
  bool IsScalar = Choice.Type.Lanes == 0U || equal(Choice.Sizes, ArrayRef(1U));
  Phrases Arguments = {
      IsScalar || !Choice.Sizes.empty() ? Type : Type + "->getScalarType()"};
  ArrayRef<TypeFacts> Elements = Choice.Elements;
  unsigned Run = 0;
  while (Run != Elements.size() && Elements[Run].getIntWidth() == Run + 1)
    ++Run;
  if (Run > 1)
    Arguments.emplace_back("WidthsUpTo{" + utostr(Run) + "}");
  for (const TypeFacts &Each : Elements.drop_front(Run > 1 ? Run : 0))
    if (std::optional<unsigned> AddressSpace = Each.getAddressSpace())
      Arguments.emplace_back("PointerIn{" + utostr(*AddressSpace) + "}");
    else
      Arguments.emplace_back(Each.Classes == TypeFacts::Int
                                 ? Each.Element.substr(1)
                                 : "Type::" + getFPTypeName(Each) + "TyID");
  return call("isOneOf" + (IsScalar || Choice.Sizes.empty() ? "" : Sizes),
              Arguments);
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

/// Whether one matcher says all that \p P asks of a value.
static bool isPlainMatcher(const Term &P) {
  return P.Name.empty() && !P.Callee && !P.Op && P.Flags.empty() &&
         !P.Required.Lanes && P.Required.Classes == TypeFacts::Any &&
         (!P.Constant || !emitMatcher(*P.Constant).empty());
}

/// Adds what \p P asks of a value's uses to \p Matcher.
static Phrase withUses(const Term &P, const Phrase &Matcher) {
  bool MayBeConstant = P.Op && P.Op->has(TermOperator::MatchesConstants);
  return P.OneUse ? call(MayBeConstant ? "m_OneUseOrConstant" : "m_OneUse",
                         {Matcher})
                  : Matcher;
}

std::string Variables::getArgument(unsigned Index) const {
  if (IsOfFamily)
    return Index ? "Second" : "First";
  return formatv("II.getArgOperand({})", Index);
}

std::string Variables::declareAll() const {
  std::string Text;
  for (const auto &[Index, Name] : Arguments)
    if (Read.contains(Name))
      Text += formatv("  Value *{} = {};\n", Name, getArgument(Index));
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
    require("canLookThrough(" + Subject + ")");
  if (P.Callee && P.Callee->isConvergent())
    require("runsInSameLanes(" + Subject + ", II)");
}

void MatchEmitter::matchType(const Term &P, const std::string &Subject) {
  const TypeFacts &Required = P.Required;
  if (!Required.Lanes && Required.Classes == TypeFacts::Any)
    return;
  std::string Type =
      Subject == "&II" ? "II.getType()" : read(Subject).str() + "->getType()";
  if (!P.OneOfTypes.empty()) {
    TypeChoice Choice{{}, P.OneOfTypes, {}};
    Choice.Type.Lanes = Required.Lanes;
    require(emitTypeTest(Type, Choice));
    if (Required.Element.empty())
      return;
  }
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
      matchArgument(Operand, Names.getArgument(Index));

  for (; !Pending.empty(); Pending.pop_front()) {
    const auto &[P, Subject] = Pending.front();
    if (P != &Root)
      matchShape(*P, Subject);
    else if (P->OneUse)
      require("II.hasOneUse()");
    for (StringRef Query : make_second_range(P->Flags))
      require("getFlagsOf(" + read(Subject) + ")." + Query + "()");
    matchType(*P, Subject);
  }
}
