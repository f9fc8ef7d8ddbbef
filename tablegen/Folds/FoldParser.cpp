//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns the dags of a Fold record into a pattern and expressions.
///
//===----------------------------------------------------------------------===//

#include "Folds/FoldParser.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Error.h"

using namespace llvm;
using namespace llvm::isem;

/// Each one doubles the number of patterns to match.
constexpr unsigned MaxEitherOrders = 3;

static StringRef getOperatorName(const DagInit &Dag) {
  const Record *Operator = asRecord(Dag.getOperator());
  return Operator ? Operator->getName() : "";
}

/// Writes a dag of a rule that has been parsed without an error.
static std::string spellDag(const Init *Value, StringRef Name = "") {
  std::string Text;
  if (const auto *Dag = dyn_cast<DagInit>(Value)) {
    Text = "(" + spellDag(Dag->getOperator(), Dag->getNameStr());
    for (unsigned I = 0; I != Dag->getNumArgs(); ++I)
      Text +=
          (I ? ", " : " ") + spellDag(Dag->getArg(I), Dag->getArgNameStr(I));
    Text += ")";
  } else if (const auto *List = dyn_cast<ListInit>(Value)) {
    ListSeparator Comma;
    for (const Init *Element : *List)
      Text += StringRef(Comma).str() + spellDag(Element);
    Text = "[" + Text + "]";
  } else if (const Record *Def = asRecord(Value)) {
    Text = RecordReader(*Def).getSpelling();
    for (StringRef Field : {"Element", "Flags", "Value"})
      if (Def->isAnonymous() && Def->getValue(Field))
        Text += "<" + spellDag(Def->getValue(Field)->getValue()) + ">";
  } else if (Name.empty() || !isa<UnsetInit>(Value)) {
    Text = Value->getAsString();
  }
  if (Name.empty())
    return Text;
  return Text + (Text.empty() ? "$" : ":$") + Name.str();
}

static std::optional<double> parseFloat(StringRef Text) {
  APFloat Value(APFloat::IEEEdouble());
  if (errorToBool(Value.convertFromString(Text, APFloat::rmNearestTiesToEven)
                      .takeError()) ||
      Value.isNaN())
    return std::nullopt;
  return Value.convertToDouble();
}

/// Empty if \p Value is not written as a constant.
static std::optional<ConstantSpec> parseConstant(const Init *Value,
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

static void checkArity(const Twine &What, size_t Expected, size_t Given,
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

static void addName(Term &P, StringRef Name, RecordReader &Reader) {
  if (Name.empty())
    return;
  if (!isSymbol(Name))
    Reader.error("'$" + Name + "' must start with a letter");
  else if (!P.Name.empty())
    Reader.error("one value is named both $" + P.Name + " and $" + Name);
  P.Name = Name;
}

static Helper readHelper(RecordReader &Reader, SignatureReader &Signatures) {
  Helper H;
  H.Name = Reader.getIdentifier();
  H.Body = Reader.getText("Body");
  H.Where = Reader.getOrigin();
  if (Reader.is("Computation"))
    if (const Record *Type = Reader.getRecord("Result"))
      H.Result = Signatures.readType(*Type, Reader).Facts;

  const DagInit *Dag = Reader.getDag("Parameters");
  if (!Dag)
    return H;
  bool WellFormed = getOperatorName(*Dag) == "lanes" && Dag->getNumArgs();
  StringSet<> Names = {"Ty"};
  for (unsigned I = 0; I != Dag->getNumArgs(); ++I) {
    const Record *Type = asRecord(Dag->getArg(I));
    StringRef TypeName = Type ? Type->getName() : "";
    StringRef Name = Dag->getArgNameStr(I);
    WellFormed &= (TypeName == "APInt" || TypeName == "APFloat") &&
                  isSymbol(Name) && Names.insert(Name).second;
    H.Parameters.push_back({Name.str(), TypeName == "APFloat"});
  }
  if (!WellFormed)
    Reader.error("a helper's parameters are written (lanes APInt:$A, "
                 "APFloat:$B), each with a name of its own");
  return H;
}

FoldParser::FoldParser(ModelBuilder &Builder) : Builder(Builder) {
  for (const Record *Def : Builder.getAll("Helper")) {
    RecordReader Reader(*Def);
    Helper H = readHelper(Reader, Builder.Signatures);
    if (Reader.ok())
      Helpers[Def] = &Builder.M.Helpers.emplace_back(std::move(H));
  }
  for (const Record *Def : Builder.getAll("PlainInstruction")) {
    RecordReader Reader(*Def);
    TermOperator Inst;
    Inst.Builder = Reader.getSymbol("Builder");
    Inst.Opcode = Reader.getText("Opcode");
    Inst.Sig = Builder.Signatures.read(Reader);
    if (!all_of(split(Inst.Opcode, ' '), isSymbol))
      Reader.error("an opcode is made of words");
    if (Reader.ok())
      Instructions[Def] = &Builder.M.Instructions.emplace_back(std::move(Inst));
  }
}

Term FoldParser::parseWrapper(const DagInit &Dag, RecordReader &Wrapper,
                              Context &C, unsigned Depth) {
  checkArity(Wrapper.getSpelling(), 1, Dag.getNumArgs(), C.Reader);
  if (Dag.getNumArgs() != 1)
    return {};
  Term P = parsePattern(Dag.getArg(0), Dag.getArgNameStr(0), C, Depth + 1);

  TypeFacts Required;
  if (Wrapper.is("OneUse")) {
    P.OneUse = true;
  } else if (Wrapper.is("Scalar")) {
    Required.Lanes = 0;
  } else if (Wrapper.is("HasFlags")) {
    for (const Record *Flag : Wrapper.getRecords("Flags")) {
      P.Flags[Flag->getName().str()] =
          RecordReader(*Flag, Wrapper).getSymbol("Query");
      if (!isSymbol(Flag->getName()))
        C.Reader.error("a fast-math flag is named as in IR");
    }
    if (!P.Callee && C.Reader.ok())
      C.Reader.error("HasFlags must wrap a call");
  } else if (const Record *Type = Wrapper.getRecord("Element")) {
    TypeSpec Spec = Builder.Signatures.readType(*Type, Wrapper);
    Required.narrowElement(Spec.Facts);
    if (Spec.IsOpaque || Spec.Facts.Lanes > 0U ||
        (Required.Classes & TypeFacts::Other))
      C.Reader.error("OfType takes an integer, floating-point or pointer "
                     "element type");
  }
  if (!P.Required.narrow(Required))
    C.Reader.error("the rule can never fire: no type fits both OfTypes");
  return P;
}

Term FoldParser::parseCall(const DagInit &Dag, const Record &Callee, Context &C,
                           unsigned Depth) {
  Term P;
  P.Callee = Builder.findIntrinsic(Callee, C.Reader);
  auto ParseOperands = [&](const DagInit &From, unsigned I) {
    P.Operands.push_back(
        parsePattern(From.getArg(I), From.getArgNameStr(I), C, Depth + 1));
  };
  for (unsigned I = 0; I != Dag.getNumArgs(); ++I) {
    const auto *Pair = dyn_cast<DagInit>(Dag.getArg(I));
    if (!Pair || getOperatorName(*Pair) != "EitherOrder") {
      ParseOperands(Dag, I);
    } else if (Pair->getNumArgs() != 2 || Dag.getArgName(I) ||
               Pair->getName()) {
      C.Reader.error("EitherOrder takes two operands, and has no name");
      return P;
    } else {
      ParseOperands(*Pair, 0);
      P.Operands.back().SwapsWithNext = true;
      ParseOperands(*Pair, 1);
    }
  }
  if (P.Callee)
    checkCall(*P.Callee, P.Operands.size(), C.Reader);
  return P;
}

Term FoldParser::parsePattern(const Init *Value, StringRef Name, Context &C,
                              unsigned Depth) {
  Term P;
  if (!C.Budget.spend(Depth))
    return P;
  if (const auto *Dag = dyn_cast<DagInit>(Value)) {
    const Record *Operator = asRecord(Dag->getOperator());
    std::optional<RecordReader> Part;
    if (Operator)
      Part.emplace(*Operator, C.Reader);
    if (Part && Part->is("Intrinsic"))
      P = parseCall(*Dag, *Operator, C, Depth);
    else if (Part && (Part->is("OneUse") || Part->is("Scalar") ||
                      Part->is("OfType") || Part->is("HasFlags")))
      P = parseWrapper(*Dag, *Part, C, Depth);
    else
      C.Reader.error(describe(Dag->getOperator()) +
                     " cannot be an operator here in a pattern");
    addName(P, Dag->getNameStr(), C.Reader);
  } else if (!isa<UnsetInit>(Value)) {
    P.Constant = parseConstant(Value, C.Reader);
    if (!P.Constant)
      C.Reader.error(describe(Value) + " cannot be an operand in a pattern");
  }
  addName(P, Name, C.Reader);
  return P;
}

Term FoldParser::parseOperation(const DagInit &Dag, Context &C,
                                unsigned Depth) {
  Term E;
  for (unsigned I = 0; I != Dag.getNumArgs(); ++I)
    E.Operands.push_back(
        parseExpression(Dag.getArg(I), Dag.getArgNameStr(I), C, Depth + 1));

  const Record *Operator = asRecord(Dag.getOperator());
  E.Op = Instructions.lookup(Operator);
  E.Computation = Helpers.lookup(Operator);
  if (E.Op) {
    checkArity(E.Op->Opcode, E.Op->Sig.Params.size(), E.Operands.size(),
               C.Reader);
  } else if (E.Computation) {
    checkArity(E.Computation->Name, E.Computation->Parameters.size(),
               E.Operands.size(), C.Reader);
  } else if (Operator && Operator->isSubClassOf("Intrinsic")) {
    E.Callee = Builder.findIntrinsic(*Operator, C.Reader);
    if (E.Callee)
      checkCall(*E.Callee, E.Operands.size(), C.Reader);
  } else {
    C.Reader.error(describe(Dag.getOperator()) +
                   " cannot be an operator here in a result");
  }
  return E;
}

Term FoldParser::parseExpression(const Init *Value, StringRef Name, Context &C,
                                 unsigned Depth) {
  Term E;
  if (!C.Budget.spend(Depth))
    return E;
  if (isa<UnsetInit>(Value) && !Name.empty()) {
    E.Name = Name;
    if (!C.Rule.Root.find(Name))
      C.Reader.error("$" + Name + " is not bound by the pattern");
    else if (Name == C.Rule.Root.Name)
      C.Reader.error("a result cannot use the call that it replaces");
    return E;
  }
  if (!Name.empty())
    C.Reader.error("a result cannot bind $" + Name);

  if (const auto *Dag = dyn_cast<DagInit>(Value)) {
    E = parseOperation(*Dag, C, Depth);
    if (E.Computation && !E.Computation->Result)
      C.Reader.error(E.Computation->Name + " is a Predicate, for `where`");
    return E;
  }
  E.Constant = parseConstant(Value, C.Reader);
  if (!E.Constant || !E.Constant->isOneValue())
    C.Reader.error(describe(Value) + " is not a value");
  return E;
}

void FoldParser::parseResult(const DagInit &Dag, Context &C) {
  Fold &Rule = C.Rule;
  StringRef Operator = getOperatorName(Dag);
  auto ParseValue = [&](unsigned I) {
    if (I < Dag.getNumArgs())
      Rule.Value = parseExpression(Dag.getArg(I), Dag.getArgNameStr(I), C, 2);
  };

  if (Operator == "Erase") {
    Rule.Does = Fold::Action::Erase;
    checkArity(Operator, 0, Dag.getNumArgs(), C.Reader);
  } else if (Operator == "Use") {
    checkArity(Operator, 1, Dag.getNumArgs(), C.Reader);
    ParseValue(0);
  } else if (Operator == "SetOperand") {
    Rule.Does = Fold::Action::SetOperand;
    checkArity(Operator, 2, Dag.getNumArgs(), C.Reader);
    ParseValue(1);
    if (!C.Reader.ok())
      return;
    const std::vector<Term> &Operands = Rule.Root.Operands;
    auto IsTarget = [&](const Term &P) {
      return !P.Name.empty() && P.Name == Dag.getArgNameStr(0);
    };
    Rule.Operand = find_if(Operands, IsTarget) - Operands.begin();
    if (!isa<UnsetInit>(Dag.getArg(0)) || count_if(Operands, IsTarget) != 1 ||
        Operands[Rule.Operand].SwapsWithNext ||
        (Rule.Operand && Operands[Rule.Operand - 1].SwapsWithNext))
      C.Reader.error("SetOperand must name exactly one operand of the call, "
                     "outside any EitherOrder");
  } else if (Operator == "CopyFlags") {
    Rule.CopiesFlags = true;
    if (!Dag.getNumArgs())
      C.Reader.error("CopyFlags takes a value");
    ParseValue(0);
    for (unsigned I = 1; I < Dag.getNumArgs(); ++I) {
      StringRef Name = Dag.getArgNameStr(I);
      const Term *Source = Name.empty() ? nullptr : Rule.Root.find(Name);
      if (!Source || !Source->Callee || !isa<UnsetInit>(Dag.getArg(I)))
        C.Reader.error("after its value, CopyFlags takes names of calls");
      Rule.FlagSources.push_back(Name.str());
    }
  } else {
    Rule.Value = parseExpression(&Dag, "", C, 1);
  }
}

static void parseExample(const DagInit &Dag, Fold &Rule, RecordReader &Reader) {
  if (getOperatorName(Dag) != "example")
    return Reader.error("an Example is written (example 8:$a, \"0.5\":$b)");
  for (unsigned I = 0; I != Dag.getNumArgs(); ++I) {
    StringRef Name = Dag.getArgNameStr(I);
    const auto *Text = dyn_cast<StringInit>(Dag.getArg(I));
    if (Name.empty() || !Rule.Root.find(Name) ||
        !(Text ? parseFloat(Text->getValue()).has_value()
               : isa<IntInit>(Dag.getArg(I))))
      return Reader.error("an Example gives numbers for names of the pattern");
    Rule.Example[Name.str()] = Dag.getArg(I)->getAsUnquotedString();
  }
}

Fold FoldParser::parse(RecordReader &Reader) {
  Fold Rule;
  Rule.Where = Reader.getOrigin();
  Rule.Reason = Reader.getText("Reason");
  Rule.When = Builder.readCondition(Reader);
  const DagInit *PatternDag = Reader.getDag("Pattern");
  const DagInit *ResultDag = Reader.getDag("Result");
  const DagInit *ExampleDag = Reader.getDag("Example");
  std::vector<const DagInit *> GuardDags = Reader.getDags("Where");
  if (!PatternDag || !ResultDag || !ExampleDag)
    return Rule;

  Context C{Reader, Rule, DagBudget(Reader, "the rule")};
  Rule.Root = parsePattern(PatternDag, "", C, 1);
  if (!Reader.ok())
    return Rule;
  if (!Rule.Root.Callee || Rule.getCallee().TargetPrefix.empty()) {
    Reader.error("a pattern must be a call of a target intrinsic; InstCombine "
                 "asks the target about no others");
    return Rule;
  }
  if (count_if(Rule.Root.preorder(), [](const Term *P) {
        return P->SwapsWithNext;
      }) > MaxEitherOrders)
    Reader.error("the pattern has more EitherOrders than the limit of " +
                 Twine(MaxEitherOrders));
  Builder.checkTests(Rule.When, Rule.Root.Callee, Reader);

  parseResult(*ResultDag, C);
  parseExample(*ExampleDag, Rule, Reader);
  for (const DagInit *Dag : GuardDags) {
    const Helper *Guard = Helpers.lookup(asRecord(Dag->getOperator()));
    if (Guard && !Guard->Result)
      Rule.Guards.push_back(parseOperation(*Dag, C, 1));
    else
      Reader.error(describe(Dag->getOperator()) + " is not a Predicate");
  }
  if (!Reader.ok())
    return Rule;

  Rule.PatternSpelling = spellDag(PatternDag);
  Rule.ResultSpelling = spellDag(ResultDag);
  Rule.Spelling = "Fold<" + Rule.PatternSpelling + ", " + Rule.ResultSpelling;
  if (!Rule.When.isAlways())
    Rule.Spelling += ", when = " + Rule.When.spell();
  for (StringRef Field : {"Where", "Allow"})
    if (const auto *List =
            dyn_cast<ListInit>(Reader.getDef().getValue(Field)->getValue());
        List && !List->empty())
      Rule.Spelling += ", " + Field.lower() + " = " + spellDag(List);
  Rule.Spelling += ">";
  return Rule;
}
