//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-json: the resolved model. docs/json.md describes the format.
///
//===----------------------------------------------------------------------===//

#include "Export/JSONEmitter.h"
#include "Export/Export.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

/// Raised by a change that a reader of the older format would misread.
constexpr unsigned FormatVersion = 1;

std::string isem::toText(StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

static json::Array listGlobs(ArrayRef<NameGlob> Globs) {
  json::Array Texts;
  for (const NameGlob &Glob : Globs)
    Texts.push_back(Glob.str());
  return Texts;
}

static json::Value getAnswer(const FactTable &T, unsigned Answer) {
  return T.IsFlag ? json::Value(Answer != 0) : json::Value(T.Answers[Answer]);
}

static json::Value getField(const FactTable &T, const IntrinsicInfo &I,
                            const Universe &Worlds) {
  if (!T.PerOperand)
    return getAnswer(T, T.getCautiousAnswer(I, Worlds));
  json::Array Operands;
  for (size_t Operand = 0; Operand != I.Sig.Params.size(); ++Operand)
    if (T.getCautiousAnswer(I, Worlds, int(Operand) + 1))
      Operands.push_back(Operand);
  return Operands;
}

void JSONEmitter::emitLocation(const Origin &Where) {
  J.attribute("file", toText(Where.getPath()));
  J.attribute("line", Where.getLine());
}

void JSONEmitter::emitInputs(StringRef Key, InputMask Mask) {
  J.attributeArray(Key, [&] {
    for (const ImplicitInput *Input : M.Needs.getInputs(Mask))
      J.value(Input->Name);
  });
}

/// Writes the fields of the condition's object.
void JSONEmitter::emitCondition(const Condition &C) {
  if (!C.Test)
    return objects(C.K == Condition::Kind::All   ? "all"
                   : C.K == Condition::Kind::Any ? "any"
                                                 : "none",
                   C.Operands, [&](const Condition &Op) { emitCondition(Op); });
  const Atom &A = *C.Test;
  switch (A.K) {
  case Atom::Kind::Subtarget:
    return J.attribute("subtarget_has_any", json::Array(A.Features));
  case Atom::Kind::CodeObjectAtLeast:
    return J.attribute("code_object_at_least", A.Number);
  case Atom::Kind::CallSiteHas:
    return J.attribute("call_site_has", A.Attribute);
  case Atom::Kind::FunctionHas:
    return J.attribute("function_has", A.Attribute);
  case Atom::Kind::FunctionAttributeIs:
    J.attribute("function_attribute", A.Attribute);
    return J.attribute("value", A.AttributeValue);
  case Atom::Kind::InGraphicsFunction:
    return J.attribute("in_graphics_function", true);
  case Atom::Kind::InEntryFunction:
    return J.attribute("in_entry_function", true);
  case Atom::Kind::OperandInAddressSpace:
    J.attribute("operand", A.Operand);
    return J.attribute("address_space", A.Number);
  case Atom::Kind::OperandAtMost:
    J.attribute("operand", A.Operand);
    return J.attribute("at_most", A.Number);
  }
}

void JSONEmitter::emitFact(const Fact &F) {
  J.attribute("fact", StringRef(F.Spelling).split('<').first);
  J.attribute("text", F.Spelling);
  if (F.Table) {
    J.attribute("table", F.Table->Name);
    J.attribute("answer", getAnswer(*F.Table, F.Answer));
  }
  if (F.Inputs)
    emitInputs("inputs", F.Inputs);
  if (F.Index != Fact::FunctionIndex)
    J.attribute("index", F.Index);
  if (!F.When.isAlways())
    J.attributeObject("when", [&] { emitCondition(F.When); });
  if (F.Force == Strength::Override)
    J.attribute("override", true);
  if (F.IsAssumed)
    J.attribute("assumed", true);
  if (!F.Reason.empty())
    J.attribute("reason", F.Reason);
  emitLocation(F.Where);
}

void JSONEmitter::emitProperties(const Properties &P) {
  J.attribute("memory", spellMemory(P.getMemory()));
  J.attributeArray("attributes", [&] {
    for (const PropertyNames *Names : P.getFunctionAttributes())
      J.value(Names->InIR);
  });
  J.attributeArray("value_attributes", [&] {
    for (const Property &Entry : P.List)
      if (const PropertyNames *Name = getValueAttribute(Entry))
        J.object([&] {
          J.attribute("index", Entry.Index);
          J.attribute("name", Name->InIR);
          if (!Entry.Numbers.empty())
            J.attribute("values", json::Array(Entry.Numbers));
        });
  });
}

void JSONEmitter::emitIntrinsic(const IntrinsicInfo &I) {
  J.attribute("name", I.Name);
  J.attribute("target_prefix", I.TargetPrefix);
  J.attribute("new", I.IsNew);
  emitLocation(I.Where);

  const Fact *Calls = I.find(Kind::CallsOut);
  J.attribute("calls_out", Calls && !Calls->When.isAlways() ? "sometimes"
                           : I.mayCallOutIn({})             ? "always"
                                                            : "never");
  InputMask Inputs = 0;
  for (const Fact &F : I.Facts)
    Inputs |= F.Inputs;
  emitInputs("inputs", Inputs);
  J.attributeObject("inherited", [&] { emitProperties(I.Inherited); });
  J.attributeObject("resolved", [&] { emitProperties(I.Resolved); });
  objects("facts", I.Facts, [&](const Fact &F) { emitFact(F); });
  J.attribute("enumerator", I.Enumerator);
  for (const FactTable &T : M.Tables)
    J.attribute(T.Name, getField(T, I, M.Worlds));
  objects("table_facts", I.TableFacts, [&](const Fact &F) { emitFact(F); });
}

void JSONEmitter::emitHiddenArgument(const HiddenArgument &A) {
  J.attribute("input", M.Needs.Inputs[A.Input].Name);
  J.attribute("versions", json::Array(A.Versions));
  J.attribute("offset", A.Offset);
  J.attribute("size", A.Size);
  emitLocation(A.Where);
}

void JSONEmitter::emitFold(const Fold &Rule) {
  J.attribute("name", Rule.Name);
  J.attribute("intrinsic", Rule.getCallee().Name);
  J.attribute("text", toText(Rule.Spelling));
  J.attribute("from_reads", Rule.IsFromReads);
  J.attribute("from_meaning", Rule.IsFromMeaning);
  if (Rule.Of)
    J.attributeArray("members", [&] {
      for (const Family::Member &Member : Rule.Of->Members)
        J.value(Member.Callee->Name);
    });
  J.attribute("reason", Rule.Reason);
  emitLocation(Rule.Where);
}

void JSONEmitter::emitTarget() {
  J.attribute("target", M.TargetName);
  J.attribute("architectures", json::Array(M.Architectures));
  if (!M.CodeObjectFlag.empty())
    J.attributeObject("code_object", [&] {
      J.attribute("module_flag", M.CodeObjectFlag);
      J.attribute("versions", json::Array(M.Worlds.CodeObjectVersions));
      J.attribute("default", M.DefaultCodeObjectVersion);
    });
  objects("calling_conventions", M.CallingConventions,
          [&](const CallingConvention &CC) {
            J.attribute("keyword", CC.Keyword);
            J.attribute("entry", CC.IsEntry);
            J.attribute("graphics", CC.IsGraphics);
          });
  objects("inputs", M.Needs.Inputs, [&](const ImplicitInput &Input) {
    J.attribute("name", Input.Name);
    J.attribute("attribute", Input.Attribute);
    J.attribute("enumerator", Input.Enumerator);
    J.attribute("description", Input.Description);
    J.attribute("always_in_entry", Input.AlwaysInEntry);
    J.attribute("holds_hidden_arguments", Input.HoldsHiddenArguments);
    emitInputs("implies",
               Input.Closure & ~(1U << (&Input - M.Needs.Inputs.data())));
    emitLocation(Input.Where);
  });
  objects("hidden_arguments", M.Needs.HiddenArguments,
          [&](const HiddenArgument &A) { emitHiddenArgument(A); });
  if (const std::optional<RegisterBudget> &Budget = M.Needs.Registers)
    J.attributeObject("register_budget", [&] {
      J.attribute("attribute", Budget->Attribute);
      J.attribute("letter", Budget->Letter);
      J.attribute("count", Budget->Count);
      J.attribute("width", Budget->Width);
      J.attributeObject("when", [&] { emitCondition(Budget->When); });
    });
  if (M.Needs.Lowering)
    J.attributeObject("lowered_globals", [&] {
      J.attribute("address_space", M.Needs.Lowering->AddressSpace);
      emitInputs("inputs", M.Needs.Lowering->Inputs);
      J.attribute("sanitizer", M.Needs.Lowering->Sanitizer);
      emitLocation(M.Needs.Lowering->Where);
    });
}

void JSONEmitter::emitAuditPlan() {
  J.attribute("triple", M.Audit.Triple);
  J.attribute("processors", json::Array(M.Audit.Processors));
  objects("arrivals", M.Audit.Arrivals, [&](const AuditPlan::Arrival &A) {
    J.attribute("input", M.Needs.Inputs[A.Input].Name);
    J.attribute("argument", A.Argument);
    J.attribute("registers", json::Array(A.Registers));
    J.attribute("entry_loads_through", A.EntryLoadsThrough);
    J.attribute("serves_casts_from", json::Array(A.ServesCastsFrom));
  });
  objects("recipes", M.Audit.Recipes, [&](const AuditPlan::Recipe &R) {
    J.attribute("glob", R.Glob);
    J.attribute("types", json::Array(R.Types));
    J.attribute("operands", json::Array(R.Operands));
    J.attribute("call_attributes", json::Array(R.CallAttributes));
    J.attribute("inreg_operands", json::Array(R.InRegOperands));
    J.attribute("declarations", R.Declarations);
    J.attribute("calling_conv", R.CallingConv);
    J.attribute("triple", R.Triple);
    J.attribute("function_attributes", R.FunctionAttributes);
    J.attribute("parameters", R.Parameters);
    J.attribute("body", R.Body);
    emitLocation(R.Where);
  });
  if (const std::optional<AuditPlan::QuadTest> &Quads = M.Audit.Quads)
    J.attributeObject("quads", [&] {
      J.attribute("triple", Quads->Triple);
      J.attribute("calling_conv", Quads->CallingConv);
      J.attribute("pass", Quads->Pass);
      J.attribute("opcodes", listGlobs(Quads->Opcodes));
    });
  objects("harmless_effects", M.Audit.Waivers, [&](const AuditPlan::Waiver &W) {
    J.attribute("intrinsics", listGlobs(W.Intrinsics));
    J.attribute("opcodes", listGlobs(W.Opcodes));
    J.attribute("effects", json::Array(W.Effects));
    J.attribute("reason", W.Reason);
    emitLocation(W.Where);
  });
}

void JSONEmitter::emit() {
  auto EmitFact = [&](const Fact &F) { emitFact(F); };
  auto EmitEntry = [&](const auto &Entry) {
    J.attribute("address_space", Entry.first);
    objects("facts", Entry.second, EmitFact);
  };
  J.object([&] {
    J.attribute("format_version", FormatVersion);
    emitTarget();
    objects("casts", M.Needs.CastFacts, EmitEntry);
    objects("globals", M.Needs.GlobalFacts, EmitEntry);
    objects("instructions", M.Needs.InstructionRules,
            [&](const InstructionRule &R) {
              J.attribute("opcodes", json::Array(R.Opcodes));
              objects("tests", R.Tests, [&](const InstructionTest &Test) {
                J.attribute("test", StringRef(Test.Spelling).split('<').first);
                J.attribute("number", Test.Number);
                J.attribute("names", json::Array(Test.Names));
              });
              objects("facts", R.Facts, EmitFact);
            });
    objects("function_facts", M.Needs.FunctionFacts, EmitFact);
    objects("tables", M.Tables, [&](const FactTable &T) {
      J.attribute("name", T.Name);
      J.attribute("query", T.Query);
      J.attribute("description", T.Description);
      J.attribute("answers", T.IsFlag ? json::Array() : json::Array(T.Answers));
      J.attribute("default", getAnswer(T, T.Default));
      J.attribute("per_operand", T.PerOperand);
      J.attribute("conditional", T.Conditional);
      J.attribute("required_if_impure", T.RequiredIfImpure);
      emitLocation(T.Where);
    });
    objects("intrinsics", M.Intrinsics,
            [&](const IntrinsicInfo &I) { emitIntrinsic(I); });
    objects("folds", M.Folds.Rules, [&](const Fold &Rule) { emitFold(Rule); });
    J.attributeObject("audit", [&] { emitAuditPlan(); });
  });
}

void isem::emitJSON(const Model &M, raw_ostream &OS) {
  json::OStream J(OS);
  JSONEmitter(M, J).emit();
  OS << '\n';
}
