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

#include "Folds/PrintRules.h"
#include "Term/PrintCxx.h"
#include <cmath>
#include <deque>

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

namespace {

class MatchEmitter {
public:
  MatchEmitter(const Term &Root, Variables &Names);

  Phrases Refusals;

private:
  void require(const Phrase &Test) { Refusals.push_back(enclose("!", Test)); }
  std::string getVariable(const Term &P);
  Phrase bind(const Term &P);
  void matchArgument(const Term &P, const std::string &Argument);
  void matchShape(const Term &P, const std::string &Subject);
  void matchType(const Term &P, const std::string &Subject);

  const Term &Root;
  Variables &Names;
  StringSet<> Bound;
  unsigned Unnamed = 0;
  /// The terms that are still to be tested, and an expression for each.
  std::deque<std::pair<const Term *, std::string>> Pending;
};

} // namespace

void isem::refuseOtherTypes(const std::string &Type, const TypeChoice &Choice,
                            Phrases &Refusals) {
  bool IsScalar = Choice.Type.Lanes == 0U || equal(Choice.Sizes, ArrayRef(1U));
  if (Choice.Elements.empty() || (!IsScalar && !Choice.Sizes.empty()))
    Refusals.emplace_back(
        formatv("!hasSize<{}>({})", iterator_range(Choice.Sizes), Type));
  Phrases Arguments;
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
  if (!Arguments.empty())
    Refusals.push_back(enclose(IsScalar ? "!isOneOf<" : "!hasElementOf<",
                               list(Arguments, ", "), ">(" + Type + ")"));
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
  return P.Name.empty() && !P.isInstruction() && P.Match.Flags.empty() &&
         !P.Required.Lanes && P.Required.Classes == TypeFacts::Any &&
         (!P.getConstant() || !emitMatcher(*P.getConstant()).empty());
}

/// Adds what \p P asks of a value's uses to \p Matcher.
static Phrase withUses(const Term &P, const Phrase &Matcher) {
  bool MayBeConstant =
      P.getOp() && P.getOp()->has(TermOperator::MatchesConstants);
  return P.Match.OneUse
             ? call(MayBeConstant ? "m_OneUseOrConstant" : "m_OneUse",
                    {Matcher})
             : Matcher;
}

std::string Variables::declareAll() const {
  std::string Text;
  for (const auto &[Index, Name] : Arguments)
    if (Read.contains(Name))
      Text += formatv("    Value *{} = {};\n", Name, emitArgument(Index));
  Phrases Others;
  for (StringRef Name : Matched)
    Others.emplace_back("*" + Name + " = nullptr");
  return Others.empty() ? Text
                        : Text + statement(4, "Value ", list(Others, ", "));
}

/// The variable in which \p P will be tested.
std::string MatchEmitter::getVariable(const Term &P) {
  std::string &Variable =
      Names.ByKey[P.Name.empty() ? utostr(Unnamed++) : P.Name];
  if (Variable.empty())
    Names.Matched.push_back(Variable =
                                Names.pick(P.Name.empty() ? "inner" : P.Name));
  Pending.emplace_back(&P, Variable);
  return Variable;
}

/// A matcher for \p P. A value that one matcher cannot describe gets a variable
/// and tests of its own, so that the tests stay flat.
Phrase MatchEmitter::bind(const Term &P) {
  if (isPlainMatcher(P))
    return withUses(P, P.getConstant() ? emitMatcher(*P.getConstant())
                                       : "m_Value()");
  std::string Variable = getVariable(P);
  if (P.Name.empty() || Bound.insert(P.Name).second)
    return "m_Value(" + Variable + ")";
  // m_Deferred needs a variable, and the call itself is not in one.
  return (P.Name == Root.Name ? "m_Specific(" : "m_Deferred(") +
         Names.use(Variable) + ")";
}

void MatchEmitter::matchArgument(const Term &P, const std::string &Argument) {
  if (!P.Name.empty() && !Bound.insert(P.Name).second)
    Refusals.emplace_back(Argument + " != " + Names.read(P.Name));
  else if (!P.Name.empty() || P.isInstruction())
    return require(call("capture", {Argument, getVariable(P)}));
  Pending.emplace_back(&P, Argument);
}

/// Tests that \p Subject is the call, instruction or constant that \p P is.
void MatchEmitter::matchShape(const Term &P, const std::string &Subject) {
  if (P.isVariable() && !P.Match.OneUse)
    return;
  Names.use(Subject);
  std::string Matcher;
  if (P.getOp()) {
    Matcher = P.getOp()->Matcher;
    for (auto [Index, Operand] : enumerate(P.Operands))
      Matcher.replace(Matcher.find("{" + utostr(Index) + "}"), 3,
                      bind(Operand).str());
  } else if (P.getCallee()) {
    require(call("isCallOf", {Subject, emitCallee(*P.getCallee())}));
    for (auto [Index, Operand] : enumerate(P.Operands))
      matchArgument(Operand, formatv("getArgument({}, {})", Subject, Index));
  } else if (P.getConstant() && P.getConstant()->K == Kind::Literal) {
    require("isLiteral(" + Subject + ")");
  } else if (P.getConstant() && P.getConstant()->K == Kind::NullPtr) {
    require("isa<ConstantPointerNull>(" + Subject + ")");
  } else if (P.getConstant()) {
    Matcher = emitMatcher(*P.getConstant());
    if (Matcher.empty())
      require(call("isSignedInt", {Subject, emitInt(P.getConstant()->Int)}));
  }

  if (!Matcher.empty())
    require(call("matches", {Subject, withUses(P, Matcher)}));
  else if (P.Match.OneUse)
    require(Subject + "->hasOneUse()");
  if (P.getCallee() && P.getCallee()->isConvergent())
    require("runsInSameLanes(Site, " + Subject + ")");
}

void MatchEmitter::matchType(const Term &P, const std::string &Subject) {
  const TypeFacts &Required = P.Required;
  if (!Required.Lanes && Required.Classes == TypeFacts::Any)
    return;
  std::string Type =
      &P == &Root ? "Site.Ty" : Names.use(Subject) + "->getType()";
  if (!P.Match.OneOfTypes.empty()) {
    TypeChoice Choice{{}, P.Match.OneOfTypes, {}};
    Choice.Type.Lanes = Required.Lanes;
    refuseOtherTypes(Type, Choice, Refusals);
    if (Required.Element.empty())
      return;
  }
  bool IsScalar = Required.Lanes.has_value();
  if (Required.Classes == TypeFacts::Any) {
    Refusals.emplace_back(Type + "->isVectorTy()");
  } else if (Required.Classes == TypeFacts::Int) {
    require(Type + (IsScalar ? "->isIntegerTy(" : "->isIntOrIntVectorTy(") +
            StringRef(Required.Element).substr(1) + ")");
  } else if (Required.Classes == TypeFacts::Pointer) {
    require(Type + (IsScalar ? "->isPointerTy()" : "->isPtrOrPtrVectorTy()"));
    if (std::optional<unsigned> AddressSpace = Required.getAddressSpace())
      Refusals.emplace_back(
          Type + "->getPointerAddressSpace() != " + Twine(*AddressSpace));
  } else if (Required.Element.empty()) {
    require(Type +
            (IsScalar ? "->isFloatingPointTy()" : "->isFPOrFPVectorTy()"));
  } else {
    require(Type + (IsScalar ? "->is" : "->getScalarType()->is") +
            getFPTypeName(Required) + "Ty()");
  }
}

MatchEmitter::MatchEmitter(const Term &Root, Variables &Names)
    : Root(Root), Names(Names) {
  if (!Root.Name.empty())
    Bound.insert(Root.Name);
  bool IsUser = Root.isInstruction();
  Pending.emplace_back(&Root, IsUser ? "Site.Root" : "&Site.II");
  for (const auto &[Index, Variable] : Names.Arguments) {
    Pending.emplace_back(&Root.Operands[Index], Variable);
    if (!Root.Operands[Index].Name.empty())
      Bound.insert(Root.Operands[Index].Name);
  }
  for (auto [Index, Operand] : enumerate(Root.Operands))
    if (!IsUser && !Names.Arguments.count(Index))
      matchArgument(Operand, emitArgument(Index));

  for (; !Pending.empty(); Pending.pop_front()) {
    const auto &[P, Subject] = Pending.front();
    if (P != &Root || IsUser)
      matchShape(*P, Subject);
    else if (P->Match.OneUse)
      require("Site.II.hasOneUse()");
    for (StringRef Query : make_second_range(P->Match.Flags))
      require("getFlagsOf(" + Names.use(Subject) + ")." + Query + "()");
    matchType(*P, Subject);
  }
}

Phrases isem::refuseOtherCalls(const Term &Root, Variables &Names) {
  return MatchEmitter(Root, Names).Refusals;
}
