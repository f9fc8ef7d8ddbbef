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
  MatchEmitter(const Term &Root, bool IsOfFamily, Variables &Names);

  std::vector<Refusal> Refusals;

private:
  /// \p Fault follows the words for the place of \p P.
  void refuse(const Phrase &Test, const Term &P, const Twine &Fault) {
    Refusals.push_back({Test, (describePlace(P) + " " + Fault).str()});
  }
  void require(const Phrase &Test, const Term &P, const Twine &Fault) {
    refuse(enclose("!", Test), P, Fault);
  }
  std::string describePlace(const Term &P) const;
  std::string getVariable(const Term &P);
  Phrase bind(const Term &P);
  void matchArgument(const Term &P, const std::string &Argument);
  void matchShape(const Term &P, const std::string &Subject);
  void matchType(const Term &P, const std::string &Subject);
  void matchSharedTypes();

  const Term &Root;
  bool IsOfFamily;
  Variables &Names;
  StringSet<> Bound;
  unsigned Unnamed = 0;
  /// The terms that are still to be tested, and an expression for each.
  std::deque<std::pair<const Term *, std::string>> Pending;
};

} // namespace

void isem::refuseOtherTypes(const std::string &Type, const TypeChoice &Choice,
                            Phrases &Refusals) {
  bool IsScalar =
      Choice.Type.NumElements == 0U || equal(Choice.Sizes, ArrayRef(1U));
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
         !P.Match.OneUse && !P.Required.NumElements &&
         P.Required.Classes == TypeFacts::Any &&
         (!P.getConstant() || !emitMatcher(*P.getConstant()).empty());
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

std::string MatchEmitter::describePlace(const Term &P) const {
  if (&P == &Root)
    return Root.isInstruction() ? "the user" : "the call";
  for (const Term *Parent : Root.preorder())
    for (auto [Index, Operand] : enumerate(Parent->Operands)) {
      if (&Operand != &P)
        continue;
      bool IsOfCall = Parent == &Root && !Root.isInstruction();
      if (IsOfCall && IsOfFamily)
        return Index ? "the family's second operand" : "it";
      return "operand " + utostr(Index) +
             (P.Name.empty() ? "" : " ($" + P.Name + ")") +
             (IsOfCall ? "" : " of " + describePlace(*Parent));
    }
  llvm_unreachable("the term is not in the pattern");
}

static std::string spellConstant(const ConstantSpec &C) {
  return C.Spelling == "FPValue"    ? emitDouble(C.FP)
         : C.Spelling == "IntValue" ? itostr(C.Int)
                                    : C.Spelling;
}

/// What a value must be to pass the first test of \p P.
static std::string describeShape(const Term &P) {
  if (const IntrinsicInfo *Callee = P.getCallee())
    return "a plain call of " +
           (Callee->Enumerator.empty() ? "the same intrinsic" : Callee->Name);
  if (const ConstantSpec *C = P.getConstant())
    return C->K == Kind::Literal       ? "a literal number"
           : C->K == Kind::AnyConstant ? "a constant"
                                       : spellConstant(*C);
  auto Spell = [](const Term &Operand) -> std::string {
    if (!Operand.Name.empty())
      return "$" + Operand.Name;
    return Operand.getConstant() ? spellConstant(*Operand.getConstant()) : "?";
  };
  return "(" + P.getOp()->Name + " " +
         join(map_range(P.Operands, Spell), ", ") + ")";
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
    return P.getConstant() ? emitMatcher(*P.getConstant()) : "m_Value()";
  std::string Variable = getVariable(P);
  if (P.Name.empty() || Bound.insert(P.Name).second)
    return "m_Value(" + Variable + ")";
  // m_Deferred needs a variable, and the call itself is not in one.
  return (P.Name == Root.Name ? "m_Specific(" : "m_Deferred(") +
         Names.use(Variable) + ")";
}

void MatchEmitter::matchArgument(const Term &P, const std::string &Argument) {
  if (!P.Name.empty() && !Bound.insert(P.Name).second)
    refuse(Argument + " != " + Names.read(P.Name), P,
           "is not the same value as the other $" + P.Name);
  else if (!P.Name.empty() || P.isInstruction())
    return Refusals.push_back({call("!capture", {Argument, getVariable(P)}), "",
                               /*IsOfShape=*/false, /*NeverHolds=*/true});
  Pending.emplace_back(&P, Argument);
}

/// Tests that \p Subject is the call, instruction or constant that \p P is.
void MatchEmitter::matchShape(const Term &P, const std::string &Subject) {
  if (P.isVariable() && !P.Match.OneUse)
    return;
  Names.use(Subject);
  auto Require = [&](const Phrase &Test) {
    require(Test, P, "is not " + describeShape(P));
    Refusals.back().IsOfShape = true;
    // A user of another kind must not hide the reason of one that came closer.
    if (&P == &Root)
      Refusals.back().Why.clear();
  };
  std::string Matcher;
  if (P.getOp()) {
    Matcher = P.getOp()->Matcher;
    for (auto [Index, Operand] : enumerate(P.Operands))
      Matcher.replace(Matcher.find("{" + utostr(Index) + "}"), 3,
                      bind(Operand).str());
  } else if (P.getCallee()) {
    Require(call("isCallOf", {Subject, emitCallee(*P.getCallee())}));
    for (auto [Index, Operand] : enumerate(P.Operands))
      matchArgument(Operand, formatv("getArgument({}, {})", Subject, Index));
  } else if (P.getConstant() && P.getConstant()->K == Kind::Literal) {
    Require("isLiteral(" + Subject + ")");
  } else if (P.getConstant() && P.getConstant()->K == Kind::NullPtr) {
    Require("isa<ConstantPointerNull>(" + Subject + ")");
  } else if (P.getConstant()) {
    Matcher = emitMatcher(*P.getConstant());
    if (Matcher.empty())
      Require(call("isSignedInt", {Subject, emitInt(P.getConstant()->Int)}));
  }

  if (!Matcher.empty())
    Require(call("matches", {Subject, Matcher}));
  if (P.Match.OneUse)
    require(P.getOp() && P.getOp()->has(TermOperator::MatchesConstants)
                ? "hasOneUseOrIsConstant(" + Subject + ")"
                : Subject + "->hasOneUse()",
            P, "has other uses");
  if (P.getCallee() && P.getCallee()->isConvergent())
    require("runsInSameLanes(Site, " + Subject + ")", P,
            "may run in other lanes than the call");
}

void MatchEmitter::matchType(const Term &P, const std::string &Subject) {
  const TypeFacts &Required = P.Required;
  if (!Required.NumElements && Required.Classes == TypeFacts::Any)
    return;
  std::string Type =
      &P == &Root ? "Site.Ty" : Names.use(Subject) + "->getType()";
  if (!P.Match.OneOfTypes.empty()) {
    TypeChoice Choice{{}, P.Match.OneOfTypes, {}};
    Choice.Type.NumElements = Required.NumElements;
    Phrases Tests;
    refuseOtherTypes(Type, Choice, Tests);
    for (const Phrase &Test : Tests)
      refuse(Test, P,
             "is not " + join(map_range(Choice.Elements,
                                        std::mem_fn(&TypeFacts::spell)),
                              " or "));
    if (Required.Element.empty())
      return;
  }
  bool IsScalar = Required.NumElements.has_value();
  std::string Fault =
      "is not of " + (Required.Element.empty() ? Required.spell()
                                               : "type " + Required.spell());
  auto Require = [&](const Phrase &Test) {
    require(Test, P,
            Fault + (IsScalar && Required.Element.empty() ? ", or is a vector"
                                                          : ""));
  };
  if (Required.Classes == TypeFacts::Any) {
    refuse(Type + "->isVectorTy()", P, "is a vector");
  } else if (Required.Classes == TypeFacts::Int) {
    Require(Type + (IsScalar ? "->isIntegerTy(" : "->isIntOrIntVectorTy(") +
            StringRef(Required.Element).substr(1) + ")");
  } else if (Required.Classes == TypeFacts::Pointer) {
    Require(Type + (IsScalar ? "->isPointerTy()" : "->isPtrOrPtrVectorTy()"));
    if (std::optional<unsigned> AddressSpace = Required.getAddressSpace())
      refuse(Type + "->getPointerAddressSpace() != " + Twine(*AddressSpace), P,
             Fault);
  } else if (Required.Element.empty()) {
    Require(Type +
            (IsScalar ? "->isFloatingPointTy()" : "->isFPOrFPVectorTy()"));
  } else {
    Require(Type + (IsScalar ? "->is" : "->getScalarType()->is") +
            getFPTypeName(Required) + "Ty()");
  }
}

void MatchEmitter::matchSharedTypes() {
  auto TypeOf = [&](const Term &P) {
    return &P == &Root ? "Site.Ty" : Names.read(P.Name) + "->getType()";
  };
  StringMap<const Term *> First;
  for (const Term *P : Root.preorder())
    if (!P->Match.SharedType.empty())
      if (auto [Known, IsNew] = First.try_emplace(P->Match.SharedType, P);
          !IsNew)
        refuse(TypeOf(*P) + " != " + TypeOf(*Known->second), *P,
               "is not of the type of " + describePlace(*Known->second));
}

MatchEmitter::MatchEmitter(const Term &Root, bool IsOfFamily, Variables &Names)
    : Root(Root), IsOfFamily(IsOfFamily), Names(Names) {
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
      require("Site.II.hasOneUse()", *P, "has other uses");
    for (const auto &[Flag, Query] : P->Match.Flags)
      require("getFlagsOf(" + Names.use(Subject) + ")." + Query + "()", *P,
              "lacks the flag " + Flag);
    matchType(*P, Subject);
  }
  matchSharedTypes();
}

std::vector<Refusal> isem::refuseOtherCalls(const Term &Root, bool IsOfFamily,
                                            Variables &Names) {
  return MatchEmitter(Root, IsOfFamily, Names).Refusals;
}
