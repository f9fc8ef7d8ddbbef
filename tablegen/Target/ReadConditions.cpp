//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns condition dags into Conditions.
///
//===----------------------------------------------------------------------===//

#include "Target/ReadConditions.h"
#include "Support/Print.h"

using namespace llvm;
using namespace llvm::isem;

/// The solver's time doubles with each test.
constexpr unsigned MaxTestsPerCondition = 8;

static Condition intern(TargetInfo &M, Atom Test) {
  // A subtarget test keeps its name, because generated code uses it.
  auto GetKey = [](const Atom &A) {
    return std::tuple(
        A.K, A.Operand, A.Number, StringRef(A.AttributeValue),
        StringRef(A.K == Atom::Kind::Subtarget ? A.Spelling : A.Attribute));
  };
  for (const Atom &Known : M.Atoms)
    if (GetKey(Known) == GetKey(Test))
      return Condition::of(Known);
  Test.AttributeKind = M.Attributes.Kinds.lookup(Test.Attribute);
  return Condition::of(M.Atoms.emplace_back(std::move(Test)));
}

static Atom makeTest(Atom::Kind K, StringRef Class, StringRef Attribute = "") {
  Atom Test;
  Test.K = K;
  Test.Attribute = Attribute;
  Test.Spelling = Attribute.empty()
                      ? Class.str()
                      : formatv("{}<\"{}\">", Class, Attribute).str();
  return Test;
}

Condition isem::getCalleeWith(TargetInfo &M, StringRef Attribute) {
  return Condition::allOf(
      {intern(M, makeTest(Atom::Kind::FunctionHas, "FunctionHas", Attribute)),
       intern(M, makeTest(Atom::Kind::InEntryFunction, "InEntryFunction"))
           .negated()});
}

void isem::ruleOutEntryFunctions(TargetInfo &M) {
  if (any_of(M.CallingConventions,
             [](const CallingConvention &CC) { return CC.IsEntry; }))
    return;
  for (const Atom &Test : M.Atoms)
    if (Test.K == Atom::Kind::InEntryFunction)
      M.Worlds.Axioms.push_back(Condition::of(Test).negated());
}

static Atom readAtom(const TargetInfo &M, RecordReader &Reader) {
  Atom Test;
  if (Reader.is("Subtarget")) {
    Test.Spelling = Reader.getIdentifier();
    Test.Features = Reader.getWords("Features");
    Test.About = Reader.getText("About");
    if (Reader.ok() && Test.Features.empty())
      Reader.error("'" + Test.Spelling + "' names no feature");
    if (Test.Spelling == "CodeObjectVersion" || Test.Spelling == "Subtarget" ||
        StringRef(Test.Spelling).starts_with("ISEM_"))
      Reader.error("the generated code reserves the name '" + Test.Spelling +
                   "'");
    return Test;
  }

  if (Reader.is("CodeObjectAtLeast")) {
    Test.K = Atom::Kind::CodeObjectAtLeast;
    Test.Number = Reader.getInt("Version", 1, UINT16_MAX);
    Test.Spelling = formatv("CodeObjectAtLeast<{}>", Test.Number);
    if (M.CodeObjectFlag.empty())
      Reader.error(M.TargetName + " has no code object versions");
  } else if (Reader.is("CallSiteHas")) {
    Test = makeTest(Atom::Kind::CallSiteHas, "CallSiteHas",
                    Reader.getWord("Attribute"));
  } else if (Reader.is("OperandInAddressSpace")) {
    Test.K = Atom::Kind::OperandInAddressSpace;
    Test.Operand = Reader.getInt("Operand", 0, UINT16_MAX);
    Test.Number = Reader.getInt("AddressSpace", 0, (1 << 24) - 1);
    Test.Spelling =
        formatv("OperandInAddressSpace<{}, {}>", Test.Operand, Test.Number);
  } else if (Reader.is("OperandAtMost")) {
    Test.K = Atom::Kind::OperandAtMost;
    Test.Operand = Reader.getInt("Operand", 0, UINT16_MAX);
    Test.Number = Reader.getInt("Bound", 0, INT32_MAX);
    Test.Spelling = formatv("OperandAtMost<{}, {}>", Test.Operand, Test.Number);
  } else if (Reader.is("FunctionAttributeIs")) {
    Test.K = Atom::Kind::FunctionAttributeIs;
    Test.Attribute = Reader.getWord("Attribute");
    Test.AttributeValue = Reader.getText("Value");
    Test.Spelling = formatv("FunctionAttributeIs<\"{}\", {}>", Test.Attribute,
                            quote(Test.AttributeValue));
    if (M.Attributes.Kinds.contains(Test.Attribute))
      Reader.error(Test.Attribute + " is not a string attribute");
  } else if (Reader.is("InGraphicsFunction")) {
    Test.K = Atom::Kind::InGraphicsFunction;
  } else if (Reader.is("InEntryFunction")) {
    Test.K = Atom::Kind::InEntryFunction;
  } else if (Reader.is("FunctionHas")) {
    return makeTest(Atom::Kind::FunctionHas, "FunctionHas",
                    Reader.getWord("Attribute"));
  } else {
    Reader.error("'" + Reader.getSpelling() + "' is not a condition");
  }
  if (!Reader.getDef().isAnonymous() && isSymbol(Reader.getSpelling()))
    Test.Spelling = Reader.getSpelling();
  return Test;
}

Condition isem::readCondition(TargetInfo &M, const Init *Value,
                              RecordReader &Reader, DagBudget &Budget,
                              unsigned Depth) {
  if (!Value || !Budget.spend(Depth))
    return {};

  if (const Record *Def = asRecord(Value)) {
    RecordReader Part(*Def, Reader);
    if (!Part.is("NamedCondition")) {
      Atom Test = readAtom(M, Part);
      return Part.ok() ? intern(M, std::move(Test)) : Condition();
    }
    Condition Named =
        readCondition(M, Part.getDag("Definition"), Reader, Budget, Depth + 1);
    if (!Def->isAnonymous())
      Named.Name = Part.getIdentifier();
    return Named;
  }

  const auto *Dag = dyn_cast<DagInit>(Value);
  if (!Dag) {
    Reader.error(describe(Value) + " is not a condition");
    return {};
  }
  const Record *Operator = asRecord(Dag->getOperator());
  StringRef Name = Operator ? Operator->getName() : "";
  if (Name != "all" && Name != "any" && Name != "not") {
    Reader.error("a condition's operator must be 'all', 'any' or 'not', not " +
                 describe(Dag->getOperator()));
    return {};
  }
  if (Name == "not" && Dag->getNumArgs() != 1) {
    Reader.error("'not' takes one operand");
    return {};
  }
  Condition Result;
  Result.K = Name == "all"   ? Condition::Kind::All
             : Name == "any" ? Condition::Kind::Any
                             : Condition::Kind::Not;
  for (const Init *Operand : Dag->getArgs())
    Result.Operands.push_back(
        readCondition(M, Operand, Reader, Budget, Depth + 1));
  return Result;
}

Condition isem::readCondition(TargetInfo &M, RecordReader &Owner) {
  RecordReader Reader(Owner.getDef(), Owner);
  DagBudget Budget(Reader, "the condition");
  Condition When = readCondition(M, Reader.getDag("When"), Reader, Budget, 1);
  if (!Reader.ok())
    return {};
  if (When.getAtoms().size() > MaxTestsPerCondition)
    Reader.error("the condition has more different tests than the limit of " +
                 Twine(MaxTestsPerCondition));
  else if (!When.isAlways() && !M.Worlds.find(When))
    Reader.error("the condition " + When.spell() + " can never hold");
  return Reader.ok() ? When : Condition();
}

void isem::checkTests(const Condition &When, const IntrinsicInfo *Callee,
                      RecordReader &Reader) {
  for (const Atom *Test : When.getAtoms()) {
    if (!Test->needsCall())
      continue;
    if (!Callee) {
      Reader.error(Test->Spelling + " asks about a call, and there is none");
      continue;
    }
    const TypeSpec *Operand = Callee->Sig.at(int(Test->Operand) + 1);
    auto Require = [&](TypeFacts::Class Wanted, StringRef Noun) {
      if (!Operand || Callee->Sig.getFacts(*Operand).Classes != Wanted)
        Reader.error("operand " + Twine(Test->Operand) + " of " + Callee->Name +
                     " is not " + Noun);
    };
    if (Test->K == Atom::Kind::OperandInAddressSpace)
      Require(TypeFacts::Pointer, "a pointer");
    if (Test->K == Atom::Kind::OperandAtMost)
      Require(TypeFacts::Int, "an integer");
  }
}
