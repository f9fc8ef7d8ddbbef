//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns dags into terms.
///
//===----------------------------------------------------------------------===//

#include "Term/TermParser.h"
#include "Target/ReadConditions.h"
#include "Term/Query.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Error.h"

using namespace llvm;
using namespace llvm::isem;

using Role = TermParser::Role;

/// Helpers that call helpers can double in size with each record.
constexpr unsigned MaxDefinitionSize = 4096;

static StringRef getNoun(Role As) {
  return As == Role::Pattern   ? "a pattern"
         : As == Role::Result  ? "a result"
         : As == Role::Formula ? "a formula"
                               : "a meaning";
}

static bool isDefinition(Role As) { return As >= Role::Formula; }

StringRef isem::getOperatorName(const DagInit &Dag) {
  const Record *Operator = asRecord(Dag.getOperator());
  return Operator ? Operator->getName() : "";
}

std::optional<double> isem::parseFloat(StringRef Text) {
  APFloat Value(APFloat::IEEEdouble());
  if (errorToBool(Value.convertFromString(Text, APFloat::rmNearestTiesToEven)
                      .takeError()) ||
      Value.isNaN())
    return std::nullopt;
  return Value.convertToDouble();
}

std::optional<ConstantSpec> isem::parseConstant(const Init *Value,
                                                RecordReader &Owner) {
  using Kind = ConstantSpec::Kind;
  ConstantSpec Spec;
  if (const auto *Int = dyn_cast<IntInit>(Value)) {
    Spec.Int = Int->getValue();
    Spec.Spelling = itostr(Spec.Int);
    return Spec;
  }
  const Record *Def = asRecord(Value);
  if (!Def || !Def->isSubClassOf("ConstantOperand"))
    return std::nullopt;

  RecordReader Reader(*Def, Owner);
  Spec.Spelling = Reader.getSpelling();
  if (Reader.is("IntValue")) {
    Spec.Int = Reader.getInt("Value", INT64_MIN, INT64_MAX);
    return Spec;
  }
  if (Reader.is("FPValue")) {
    std::optional<double> Number = parseFloat(Reader.getText("Value"));
    APFloat Narrow(Number.value_or(0));
    bool Inexact = false;
    Narrow.convert(APFloat::IEEEsingle(), APFloat::rmTowardZero, &Inexact);
    if (!Number || Inexact)
      Reader.error("an FPValue must be a number that a float holds exactly");
    Spec.K = Kind::FP;
    Spec.FP = Number.value_or(0);
    return Spec;
  }
  std::optional<Kind> K = StringSwitch<std::optional<Kind>>(Def->getName())
                              .Case("SignedMin", Kind::SignedMin)
                              .Case("SignedMax", Kind::SignedMax)
                              .Case("NaN", Kind::NaN)
                              .Case("NullPtr", Kind::NullPtr)
                              .Case("Poison", Kind::Poison)
                              .Case("Undef", Kind::Undef)
                              .Case("AnyZeroFP", Kind::AnyZeroFP)
                              .Case("Literal", Kind::Literal)
                              .Case("AnyConstant", Kind::AnyConstant)
                              .Default(std::nullopt);
  if (!K)
    return std::nullopt;
  Spec.K = *K;
  return Spec;
}

void isem::checkArity(const Twine &What, size_t Expected, size_t Given,
                      RecordReader &Reader) {
  if (Expected != Given)
    Reader.error(What + " takes " + Twine(Expected) +
                 (Expected == 1 ? " operand" : " operands") + ", not " +
                 Twine(Given));
}

static void checkCall(const IntrinsicInfo &Callee, size_t Given,
                      RecordReader &Reader) {
  if (Callee.Sig.IsVarArg)
    Reader.error("a rule cannot name the variadic " + Callee.Name);
  else
    checkArity(Callee.Name, Callee.Sig.Params.size(), Given, Reader);
}

void TermParser::addName(Term &T, StringRef Name, Role As) {
  if (Name.empty())
    return;
  if (As == Role::Result)
    Reader.error("a result cannot bind $" + Name);
  else if (!isSymbol(Name))
    Reader.error("'$" + Name + "' must start with a letter");
  else if (!T.Name.empty())
    Reader.error("one value is named both $" + T.Name + " and $" + Name);
  else if (isDefinition(As) && !Names.insert(Name).second)
    Reader.error("two values are named $" + Name);
  T.Name = Name;
}

Term TermParser::parseWrapper(const DagInit &Dag, RecordReader &Wrapper,
                              Role As, unsigned Depth) {
  checkArity(Wrapper.getSpelling(), 1, Dag.getNumArgs(), Reader);
  if (Dag.getNumArgs() != 1)
    return {};
  Term T = parse(Dag.getArg(0), Dag.getArgNameStr(0), As, Depth + 1);

  TypeFacts Required;
  if (Wrapper.is("OneUse")) {
    T.Match.OneUse = true;
  } else if (Wrapper.is("Scalar")) {
    Required.NumElements = 0;
  } else if (Wrapper.is("OfTypes")) {
    if (!T.Match.OneOfTypes.empty())
      Reader.error("a value takes one OfTypes");
    Required.Classes = 0;
    for (const Record *Type : Wrapper.getRecords("Choices")) {
      TypeFacts Choice = Scope.Signatures.readType(*Type, Wrapper).Facts;
      if (!ScalarType::of(Choice) || Choice.NumElements != 0U ||
          Choice.Classes == TypeFacts::Pointer)
        Reader.error("OfTypes takes numbers, such as llvm_i32_ty");
      Required.Classes |= Choice.Classes;
      T.Match.OneOfTypes.push_back(Choice);
    }
  } else if (Wrapper.is("HasFlags")) {
    for (const Record *Flag : Wrapper.getRecords("Flags")) {
      T.Match.Flags[Flag->getName().str()] =
          RecordReader(*Flag, Wrapper).getSymbol("Query");
      if (!isSymbol(Flag->getName()))
        Reader.error("a fast-math flag is named as in IR");
    }
    if (!T.isInstruction() && Reader.ok())
      Reader.error("HasFlags must wrap a call or an instruction");
  } else {
    TypeSpec Spec;
    if (Wrapper.is("ValueType")) {
      Spec.Facts = readValueType(Wrapper.getDef(), Wrapper);
      Spec.IsOpaque = !Spec.Facts.isFixed();
    } else if (const Record *Type = Wrapper.getRecord("Element")) {
      Spec = Scope.Signatures.readType(*Type, Wrapper);
    }
    Required.narrowElement(Spec.Facts);
    if (Spec.IsOpaque || Spec.Facts.NumElements > 0U ||
        (Required.Classes & TypeFacts::Other))
      Reader.error("OfType takes an integer, floating-point or pointer "
                   "element type");
  }
  if (!T.Required.narrow(Required))
    Reader.error(Twine(As == Role::Pattern ? "the rule can never fire: " : "") +
                 "no type fits both OfTypes");
  return T;
}

/// Returns a variable that stands for the answer.
Term TermParser::parseQuery(const DagInit &Dag, StringRef Name) {
  const Query *Q = findQuery(Name);
  StringRef Of = Dag.getNumArgs() == 1 && isa<UnsetInit>(Dag.getArg(0))
                     ? Dag.getArgNameStr(0)
                     : "";
  const Term *Subject = Of.empty() ? nullptr : Matched->find(Of);
  if (!Q || !Subject || Subject->getQuery() ||
      (Subject == Matched && Name != "keeps_denormals")) {
    Reader.error(Name + " asks about one name below the pattern's call");
    return {};
  }
  bool IsMade = any_of(Matched->preorder(), [&](const Term *P) {
    return P->Name == Of && (P->isInstruction());
  });
  if (Q->Of == (IsMade ? Query::Subject::Leaf : Query::Subject::Instruction))
    Reader.error(Name + " asks about " +
                 (IsMade ? "a value that the pattern does not look into"
                         : "a call or an instruction of the pattern") +
                 ", which $" + Of + " is not");
  Signature Sig = makeOperator(Name, Q->Types).Sig;
  if (!Sig.getFacts(Sig.Params[0]).includes(Subject->Type))
    Reader.error(Name + " cannot ask about $" + Of + ", which may be " +
                 Subject->Type.spell());

  Term Variable;
  Variable.Name = (Of + "." + Name).str();
  if (Matched->find(Variable.Name))
    return Variable;
  Term Answer = Variable;
  Answer.Kind = Q;
  if (Sig.Results[0].ElementFrom)
    Answer.Type = Subject->Type;
  else
    Answer.Type.narrow(Sig.Results[0].Facts);
  const_cast<Term *>(Subject)->Match.Answers.push_back(std::move(Answer));
  return Variable;
}

void TermParser::parseOperands(const DagInit &Dag, Term &T, Role As,
                               unsigned Depth) {
  auto Add = [&](const DagInit &From, unsigned I) {
    T.Operands.push_back(
        parse(From.getArg(I), From.getArgNameStr(I), As, Depth + 1));
  };
  for (unsigned I = 0; I != Dag.getNumArgs(); ++I) {
    const auto *Pair = dyn_cast<DagInit>(Dag.getArg(I));
    if (As != Role::Pattern || !Pair ||
        getOperatorName(*Pair) != "EitherOrder") {
      Add(Dag, I);
      continue;
    }
    if (Pair->getNumArgs() != 2 || Dag.getArgName(I) || Pair->getName())
      Reader.error("EitherOrder takes two operands, and has no name");
    for (unsigned Side = 0; Side != Pair->getNumArgs(); ++Side) {
      Add(*Pair, Side);
      T.Operands.back().Match.SwapsWithNext = Side == 0;
    }
  }
}

static bool isAllowed(const TermOperator &Op, Role As) {
  switch (As) {
  case Role::Pattern:
    return !Op.Matcher.empty();
  case Role::Result:
    return !Op.Builder.empty();
  case Role::Formula:
    return bool(Op.Evaluate);
  case Role::Meaning:
    return Op.Evaluate || Op.Expand;
  }
  llvm_unreachable("unknown role");
}

/// A matcher knows nothing of the operator's types, so they become tests.
static void requireMatchedTypes(Term &T) {
  // Its sext would take any type. The solver reports an operand of another.
  if (T.isEitherExtension() && !T.Operands.empty())
    T.Operands[0].Required.narrow(T.getOp()->Sig.Params[0].Facts);
  for (auto [Operand, Spec] : zip(T.Operands, T.getOp()->Sig.Params)) {
    bool IsScalar = T.getOp()->has(TermOperator::MatchesOnlyScalars);
    if (IsScalar || StringRef(T.getOp()->Opcode).starts_with("icmp"))
      Operand.Required.Classes &= T.getOp()->Sig.getFacts(Spec).Classes;
    if (IsScalar)
      Operand.Required.NumElements = T.Required.NumElements = 0;
  }
  if (T.getOp()->IsCast && T.getOp()->has(TermOperator::MatchesOnlyScalars))
    T.Required.Classes &=
        T.getOp()->Sig.getFacts(T.getOp()->Sig.Results[0]).Classes;
}

/// `all` and `any` take any number of operands, and their operators two.
static Term chain(Term T) {
  Term Result;
  Result.Kind =
      ConstantSpec{ConstantSpec::Kind::Int, T.getOp()->Name == "all", 0, "i1"};
  for (auto [Index, Operand] : enumerate(T.Operands)) {
    Term Pair;
    Pair.Kind = T.getOp();
    Pair.Operands = {Result, Operand};
    Result = Index ? Pair : Operand;
  }
  Result.Required.narrowElement(T.getOp()->Sig.Results[0].Facts);
  return Result;
}

Term TermParser::parseOperation(const DagInit &Dag, Role As, unsigned Depth) {
  Term T;
  const Record *Operator = asRecord(Dag.getOperator());
  const TermOperator *Op = Scope.Operators.lookup(Operator);
  const Helper *H = Scope.Helpers.lookup(Operator);
  auto Is = [&](StringRef Name) { return isA(Operator, Name); };

  if (Is("OfType") || Is("ValueType") ||
      (As == Role::Pattern &&
       (Is("OneUse") || Is("Scalar") || Is("HasFlags") || Is("OfTypes")))) {
    RecordReader Wrapper(*Operator, Reader);
    return parseWrapper(Dag, Wrapper, As, Depth);
  }

  // A record's term is a dag, even where it is only a name or a constant.
  if (Is("Use") && isDefinition(As) && Dag.getNumArgs() == 1)
    return parse(Dag.getArg(0), Dag.getArgNameStr(0), As, Depth + 1);

  if (Is("BuiltinQuery") && Matched && As != Role::Pattern)
    return parseQuery(Dag, Operator->getName());

  if ((Is("Intrinsic") || Is("IntrinsicFamily")) && !isDefinition(As)) {
    T.Kind = Scope.findCallee(*Operator, Reader);
  } else if (As == Role::Result && Is("Again")) {
    // The checker of types finds the operator.
    parseOperands(Dag, T, As, Depth);
    if (T.Operands.empty() || T.Operands.front().Name.empty()) {
      Reader.error("Again starts with the name of a matched instruction");
      return {};
    }
    T.Kind = Term::Copy{T.Operands.front().Name};
    T.Operands.erase(T.Operands.begin());
    return T;
  } else if (Op && isAllowed(*Op, As)) {
    T.Kind = Op;
  } else if (H && As != Role::Pattern) {
    T.Kind = H;
    if (isDefinition(As) && (!H->Formula || !H->Formula->Domain.empty()))
      Reader.error(H->Name + (H->Formula ? " may decline" : " is C++") +
                   ", so it cannot stand in " + getNoun(As));
  } else if (Is("Unknown") && isDefinition(As)) {
    RecordReader Part(*Operator, Reader);
    T.Kind =
        Term::Unknown{Part.getWord("Name"), Part.getBit("TakesWholeVectors")};
    if (T.getUnknown()->TakesWholeVectors && As == Role::Formula)
      Reader.error("a formula sees one element of a vector at a time");
  } else {
    Reader.error(describe(Dag.getOperator()) +
                 " cannot be an operator here in " + getNoun(As));
    return T;
  }

  parseOperands(Dag, T, As, Depth);
  size_t Given = T.Operands.size();
  if (T.getOp() && (T.getOp()->Name == "all" || T.getOp()->Name == "any"))
    return chain(std::move(T));
  if (T.getCallee())
    checkCall(*T.getCallee(), Given, Reader);
  if (T.getHelper())
    checkArity(H->Name, H->Parameters.size(), Given, Reader);
  if (T.getOp())
    checkArity(Op->Name, Op->Sig.Params.size(), Given, Reader);
  if (T.getOp() && As == Role::Pattern)
    requireMatchedTypes(T);
  return T;
}

Term TermParser::parseLeaf(const Init *Value, StringRef Name, Role As,
                           unsigned Depth) {
  Term T;
  if (isa<UnsetInit>(Value) && As == Role::Pattern) {
    addName(T, Name, As);
    return T;
  }
  if (isa<UnsetInit>(Value) && !Name.empty()) {
    T.Name = Name;
    if (!Names.contains(Name))
      Reader.error("$" + Name + " is not bound" +
                   (As == Role::Result ? " by the pattern" : " here"));
    return T;
  }

  const Record *Def = asRecord(Value);
  if (Def && isDefinition(As) && Def->isSubClassOf("Condition")) {
    T.Kind = readCondition(Scope.Target, Value, Reader, Budget, Depth);
    checkTests(*T.getTest(), nullptr, Reader);
  } else {
    if (std::optional<ConstantSpec> Constant = parseConstant(Value, Reader))
      T.Kind = *Constant;
    if (As == Role::Pattern && !T.getConstant())
      Reader.error(describe(Value) + " cannot be an operand in a pattern");
    if (As != Role::Pattern &&
        (!T.getConstant() || !T.getConstant()->isOneValue()))
      Reader.error(describe(Value) + " is not a value");
  }
  addName(T, Name, As);
  return T;
}

Term TermParser::parse(const Init *Value, StringRef Name, Role As,
                       unsigned Depth) {
  if (!Value || !Budget.spend(Depth))
    return {};
  const auto *Dag = dyn_cast<DagInit>(Value);
  if (!Dag)
    return parseLeaf(Value, Name, As, Depth);
  Term T = parseOperation(*Dag, As, Depth);
  if (As == Role::Result && T.getHelper() && !T.getHelper()->Result)
    Reader.error(T.getHelper()->Name + " is a Predicate, for `where`");
  if (As != Role::Result)
    addName(T, Dag->getNameStr(), As);
  addName(T, Name, As);
  return T;
}

std::vector<Term> TermParser::parseParameters(const DagInit &Dag) {
  std::vector<Term> Parameters(Dag.getNumArgs());
  for (auto [Index, Parameter] : enumerate(Parameters)) {
    StringRef Name = Dag.getArgNameStr(Index);
    addName(Parameter, Name, Role::Meaning);
  }
  return Parameters;
}

void TermParser::finish(Definition &D, const Signature &Sig) {
  if (Reader.ok())
    solveDefinition(D, Sig, Reader);
  std::vector<const Term *> All = D.Value.preorder();
  for (const Term &Test : D.Domain)
    append_range(All, Test.preorder());
  for (const Term *T : All) {
    D.Size += 1 + (T->getHelper() && T->getHelper()->Formula
                       ? T->getHelper()->Formula->Size
                       : 0);
    D.ReadsOtherLanes |=
        T->getOp() && T->getOp()->has(TermOperator::ReadsOtherLanes);
  }
  if (D.Size > MaxDefinitionSize)
    Reader.error("with its helpers, the term has more operands than the "
                 "limit of " +
                 Twine(MaxDefinitionSize));
}
