//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns the dags of a Fold record into terms.
///
//===----------------------------------------------------------------------===//

#include "Folds/RuleSteps.h"
#include "Target/ReadConditions.h"
#include "Term/Computable.h"
#include "Term/TermParser.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// Each one doubles the number of patterns to match.
constexpr unsigned MaxEitherOrders = 3;

using Role = TermParser::Role;

static void parseDrop(Fold &Rule, RecordReader &Reader) {
  if (!Rule.Of || !Rule.Of->Absent)
    return Reader.error("DropOperand is for a family that has siblings");
  Rule.DropsOperand = true;
  Rule.Value.Kind = Rule.Root.getCallee();
  Rule.Value.Operands.emplace_back().Kind = *Rule.Of->Absent;
  for (const Term &Second : drop_begin(Rule.Root.Operands))
    Rule.Value.Operands.emplace_back().Name = Second.Name;
}

/// A family's call is not a value in the IR, so a rule can do little with it.
static void checkUseOfFamilies(const Fold &Rule, const FoldModel &M,
                               RecordReader &Reader) {
  for (const Term *Top : {&Rule.Root, &Rule.Value})
    for (const Term *T : Top->preorder())
      if (M.findFamily(T->getCallee()) && (T != Top || !Rule.Of))
        return Reader.error("a family can only be the call that a rule folds");
  if (!Rule.Of)
    return;
  const Term &Old = Rule.Root, &New = Rule.Value;
  if (!Old.Name.empty() || Old.Match.OneUse ||
      Old.Operands[0].Match.SwapsWithNext ||
      !Old.Required.includes(TypeFacts()) ||
      any_of(Rule.When.getAtoms(), [](const Atom *A) {
        return A->needsCall() && A->K != Atom::Kind::CallSiteHas;
      }))
    return Reader.error("a rule can ask about a family's operands in its "
                        "pattern and guards, but not about its call");
  if (Rule.Does != Fold::Action::Replace || Rule.CopiesFlags ||
      New.getCallee() != Old.getCallee() ||
      (Old.Operands.size() == 2 &&
       (Old.Operands[1].Name.empty() ||
        New.Operands[1].Name != Old.Operands[1].Name)))
    return Reader.error("a rule for a family gives (DropOperand), or the "
                        "family with a new first operand and the same named "
                        "second");
  bool Builds = New.Operands[0].getCallee() || New.Operands[0].getOp();
  if (Builds && any_of(Rule.Of->Members, [](const Family::Member &Member) {
        return Member.First.size() > 1;
      }))
    Reader.error("where an operand has several places, a rule cannot build "
                 "instructions for it");
}

static void parseResult(const DagInit &Dag, Fold &Rule, TermParser &Parser,
                        RecordReader &Reader) {
  StringRef Operator = getOperatorName(Dag);
  auto ParseValue = [&](unsigned I) {
    if (I < Dag.getNumArgs())
      Rule.Value =
          Parser.parse(Dag.getArg(I), Dag.getArgNameStr(I), Role::Result, 2);
  };

  Rule.DemandsBits = Operator == "DemandBits";
  if (Rule.startsAtUser() &&
      is_contained({"SetOperand", "DemandBits", "Erase"}, Operator)) {
    Reader.error("a rule that starts at a user cannot use " + Operator +
                 "; it must build the user's new value");
  } else if (Operator == "DropOperand") {
    checkArity(Operator, 0, Dag.getNumArgs(), Reader);
    parseDrop(Rule, Reader);
  } else if (Operator == "Erase") {
    Rule.Does = Fold::Action::Erase;
    checkArity(Operator, 0, Dag.getNumArgs(), Reader);
  } else if (Operator == "Use") {
    checkArity(Operator, 1, Dag.getNumArgs(), Reader);
    ParseValue(0);
  } else if (Operator == "SetOperand" || Rule.DemandsBits) {
    Rule.Does = Fold::Action::SetOperand;
    checkArity(Operator, 2, Dag.getNumArgs(), Reader);
    ParseValue(1);
    if (!Reader.ok())
      return;
    const std::vector<Term> &Operands = Rule.Root.Operands;
    auto IsTarget = [&](const Term &P) {
      return !P.Name.empty() && P.Name == Dag.getArgNameStr(0);
    };
    Rule.Operand = find_if(Operands, IsTarget) - Operands.begin();
    if (!isa<UnsetInit>(Dag.getArg(0)) || count_if(Operands, IsTarget) != 1 ||
        Operands[Rule.Operand].Match.SwapsWithNext ||
        (Rule.Operand && Operands[Rule.Operand - 1].Match.SwapsWithNext))
      Reader.error(Operator + " must name exactly one operand of the call, "
                              "outside any EitherOrder");
    else if (Rule.DemandsBits &&
             (!Rule.Value.getConstant() ||
              !Operands[Rule.Operand].isVariable() ||
              Rule.Value.getConstant()->K != ConstantSpec::Kind::Int ||
              Rule.getCallee().isImmArg(Rule.Operand)))
      Reader.error("DemandBits takes an operand that may be any integer, and "
                   "a number as the mask");
  } else if (Operator == "CopyFlags") {
    Rule.CopiesFlags = true;
    if (!Dag.getNumArgs())
      Reader.error("CopyFlags takes a value");
    ParseValue(0);
    for (unsigned I = 1; I < Dag.getNumArgs(); ++I) {
      StringRef Name = Dag.getArgNameStr(I);
      const Term *Source = Name.empty() ? nullptr : Rule.Root.find(Name);
      if (!Source || !Source->isInstruction() || !isa<UnsetInit>(Dag.getArg(I)))
        Reader.error("after its value, CopyFlags takes names of calls");
      Rule.FlagSources.push_back(Name.str());
    }
  } else {
    Rule.Value = Parser.parse(&Dag, "", Role::Result);
  }
  if (!Rule.Root.Name.empty() && Rule.Value.find(Rule.Root.Name))
    Reader.error("a result cannot use the call that it replaces");
}

/// Whether \p Text can do no more than give a parameter its attributes.
static bool isAttributeList(StringRef Text) {
  return is_contained({"inreg", "nofpclass", "noundef", "range"},
                      Text.take_while(isAlpha)) &&
         all_of(Text, [](char C) {
           return isAlnum(C) || StringRef("(), -").contains(C);
         });
}

static void parseExample(const DagInit &Dag, Fold &Rule, RecordReader &Reader) {
  if (getOperatorName(Dag) != "example")
    return Reader.error("an Example is written (example 8:$a, \"0.5\":$b)");
  for (unsigned I = 0; I != Dag.getNumArgs(); ++I) {
    std::string Name = Dag.getArgNameStr(I).str();
    const Init *Value = Dag.getArg(I);
    const Term *Named = Name.empty() ? nullptr : Rule.Root.find(Name);
    const Record *Type = asRecord(Value);
    if (Type && Type->isSubClassOf("IntValue"))
      Value = Type->getValue("Value")->getValue();
    const auto *Text = dyn_cast<StringInit>(Value);
    if (Named && Type && Type->isSubClassOf("ValueType"))
      Rule.ExampleTypes[Name] = readValueType(*Type, Reader);
    else if (Named && (Text ? parseFloat(Text->getValue()).has_value() ||
                                  Text->getValue() == "snan" ||
                                  (Named->isVariable() &&
                                   isAttributeList(Text->getValue()))
                            : isa<IntInit>(Value)))
      Rule.Example[Name] = Value->getAsUnquotedString();
    else
      return Reader.error("an Example gives numbers, types or the attributes "
                          "of parameters for names of the pattern");
  }
}

/// A guard that is written out becomes a predicate of the names in it.
static Term parseGuard(const DagInit &Dag, const Fold &Rule, TermParser &Parser,
                       TermScope &Scope, RecordReader &Reader) {
  const Helper *Named = Scope.Helpers.lookup(asRecord(Dag.getOperator()));
  if (Named && Named->Result)
    Reader.error(describe(Dag.getOperator()) + " is not a Predicate");
  if (Named && (!Named->Formula || all_of(Dag.getArgs(), IsaPred<UnsetInit>)))
    return Parser.parseOperation(Dag, Role::Result);

  Helper H;
  Definition &D = H.Formula.emplace();
  D.WorksByElement = true;
  D.Value = Parser.parse(&Dag, "", Role::Formula);
  Term Call;
  for (const Term *T : D.Value.preorder()) {
    const Term *Bound =
        T->isVariable() && Reader.ok() ? Rule.Root.find(T->Name) : nullptr;
    if (!Bound || Call.find(T->Name))
      continue;
    Call.Operands.emplace_back().Name = T->Name;
    D.Parameters.emplace_back(Call.Operands.back())
        .Required.narrowElement(Bound->Type);
    H.Parameters.push_back({T->Name, Bound->Type.Classes == TypeFacts::FP});
  }
  if (Reader.ok() && Call.Operands.empty())
    Reader.error("a guard must ask about a name of the pattern");
  Parser.finish(D, getSignature(H));
  if (!Reader.ok())
    return Call;
  H.Name = "Guard" + utostr(Scope.Terms.Helpers.size());
  H.Spelling = spellDag(&Dag);
  H.IsWrittenOut = true;
  H.Where = Rule.Where;
  Call.Kind = &Scope.Terms.Helpers.emplace_back(std::move(H));
  return Call;
}

Fold isem::parseFold(TermScope &Scope, const FoldModel &M,
                     RecordReader &Reader) {
  Fold Rule;
  Rule.Where = Reader.getOrigin();
  Rule.Reason = Reader.getText("Reason");
  Rule.When = readCondition(Scope.Target, Reader);
  const DagInit *PatternDag = Reader.getDag("Pattern");
  const DagInit *ResultDag = Reader.getDag("Result");
  const DagInit *ExampleDag = Reader.getDag("Example");
  std::vector<const DagInit *> GuardDags = Reader.getDags("Where");
  if (!PatternDag || !ResultDag || !ExampleDag)
    return Rule;

  TermParser Parser(Scope, Reader, "the rule");
  Rule.Root = Parser.parse(PatternDag, "", Role::Pattern);
  if (!Reader.ok())
    return Rule;
  if (!Rule.findCall().first->getCallee() ||
      Rule.getCallee().TargetPrefix.empty()) {
    Reader.error("a pattern must be a call of a target intrinsic, or have one "
                 "in it; InstCombine asks the target about no others");
    return Rule;
  }
  if (count_if(Rule.Root.preorder(), [](const Term *P) {
        return P->Match.SwapsWithNext || P->isEitherExtension();
      }) > MaxEitherOrders)
    Reader.error("the pattern has more EitherOrders than the limit of " +
                 Twine(MaxEitherOrders));
  checkTests(Rule.When, Rule.startsAtUser() ? nullptr : &Rule.getCallee(),
             Reader);
  Rule.Of = M.findFamily(Rule.Root.getCallee());

  for (const Term *P : Rule.Root.preorder())
    Parser.Names.insert(P->Name);
  if (Reader.ok())
    solvePattern(Rule.Root, Reader);
  if (Reader.ok())
    Parser.Matched = &Rule.Root;
  parseResult(*ResultDag, Rule, Parser, Reader);
  parseExample(*ExampleDag, Rule, Reader);
  if (Reader.ok())
    checkUseOfFamilies(Rule, M, Reader);
  inferTypes(Rule, Reader);
  for (const DagInit *Dag : GuardDags)
    if (Reader.ok())
      Rule.Guards.push_back(parseGuard(*Dag, Rule, Parser, Scope, Reader));
  if (!Reader.ok())
    return Rule;
  // Only now, since a formula for meanings need not have any code.
  for (const Term *Call : Rule.Value.postorder())
    if (Call->getHelper())
      checkComputable(*Call->getHelper(), Reader);
  for (const Term &Guard : Rule.Guards)
    checkComputable(*Guard.getHelper(), Reader);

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
