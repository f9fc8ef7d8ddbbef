//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the exported model.
///
//===----------------------------------------------------------------------===//

#include "Records.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace llvm::isem::audit;

/// LLVM's parser recurses. The deepest condition takes some 40 levels.
constexpr int MaxNesting = 100;

InputMask Records::getInputsWith(bool InputRecord::*Flag) const {
  InputMask Mask = 0;
  for (auto [Bit, Input] : enumerate(Inputs))
    Mask |= InputMask(Input.*Flag) << Bit;
  return Mask;
}

std::string Records::spell(InputMask Mask, StringRef Separator) const {
  SmallVector<StringRef> Names;
  for (auto [Bit, Input] : enumerate(Inputs))
    if (Mask >> Bit & 1)
      Names.push_back(Input.Name);
  return join(Names, Separator);
}

namespace {

/// Each `read` returns false after reporting a fault to the path.
class Parser {
public:
  explicit Parser(Records &Out) : Out(Out) {}

  bool readModel(const json::Value &V, json::Path P);

private:
  using ObjectFn = function_ref<bool(const json::Value &, json::Path)>;

  static const json::Value &getField(const json::Value &V, StringRef Key) {
    static const json::Value Missing = nullptr;
    const json::Value *Field =
        V.getAsObject() ? V.getAsObject()->get(Key) : nullptr;
    return Field ? *Field : Missing;
  }
  static bool forEach(const json::Value &V, StringRef Key, json::Path P,
                      ObjectFn Read);
  template <typename T>
  bool readAll(const json::Value &V, StringRef Key, json::Path P,
               std::vector<T> &Items) {
    return forEach(V, Key, P, [&](const json::Value &Item, json::Path At) {
      return read(Item, Items.emplace_back(), At);
    });
  }

  bool toMask(ArrayRef<std::string> Names, InputMask &Mask, json::Path P) const;
  bool read(const json::Value &V, Condition &C, json::Path P);
  bool read(const json::Value &V, Fact &F, json::Path P);
  bool read(const json::Value &V, IntrinsicRecord &I, json::Path P);
  bool read(const json::Value &V, Arrival &A, json::Path P);
  static bool read(const json::Value &V, Recipe &R, json::Path P);
  static bool read(const json::Value &V, InputRecord &I, json::Path P);
  bool read(const json::Value &V, HiddenArgument &A, json::Path P);
  bool read(const json::Value &V, AddressSpaceFacts &S, json::Path P);
  static bool read(const json::Value &V, InstructionTest &T, json::Path P);
  bool read(const json::Value &V, InstructionRule &R, json::Path P);
  bool readTarget(const json::Value &V, json::Path P);

  Records &Out;
};

} // namespace

static bool mapLocation(json::ObjectMapper &O, Location &Where) {
  return O && O.map("file", Where.File) && O.map("line", Where.Line);
}

bool Parser::forEach(const json::Value &V, StringRef Key, json::Path P,
                     ObjectFn Read) {
  json::Path Field = P.field(Key);
  const json::Array *Items = getField(V, Key).getAsArray();
  if (!Items) {
    Field.report("expected array");
    return false;
  }
  return all_of(enumerate(*Items), [&](const auto &Item) {
    return Read(Item.value(), Field.index(Item.index()));
  });
}

bool Parser::toMask(ArrayRef<std::string> Names, InputMask &Mask,
                    json::Path P) const {
  for (const std::string &Name : Names) {
    size_t Bit = find_if(Out.Inputs,
                         [&](const InputRecord &I) { return I.Name == Name; }) -
                 Out.Inputs.begin();
    if (Bit == Out.Inputs.size()) {
      P.report("unknown input");
      return false;
    }
    Mask |= InputMask(1) << Bit;
  }
  return true;
}

bool Parser::read(const json::Value &V, Condition &C, json::Path P) {
  using Kind = Condition::Kind;
  json::ObjectMapper O(V, P);
  auto Is = [&](StringRef Key, Kind K) {
    C.K = K;
    return !getField(V, Key).getAsNull();
  };
  if (!O)
    return false;
  for (auto [Key, K] :
       {std::pair("all", Kind::All), std::pair("any", Kind::Any),
        std::pair("none", Kind::None)})
    if (Is(Key, K))
      return readAll(V, Key, P, C.Operands);
  if (Is("subtarget_has_any", Kind::SubtargetHasAny))
    return O.map("subtarget_has_any", C.Names);
  if (Is("code_object_at_least", Kind::CodeObjectAtLeast))
    return O.map("code_object_at_least", C.Number);
  if (Is("call_site_has", Kind::CallSiteHas))
    return O.map("call_site_has", C.Names.emplace_back());
  if (Is("function_has", Kind::FunctionHas))
    return O.map("function_has", C.Names.emplace_back());
  if (Is("in_entry_function", Kind::InEntryFunction))
    return true;
  if (Is("at_most", Kind::OperandAtMost))
    return O.map("operand", C.Operand) && O.map("at_most", C.Number);
  C.K = Kind::OperandInAddressSpace;
  return O.map("operand", C.Operand) && O.map("address_space", C.Number);
}

bool Parser::read(const json::Value &V, Fact &F, json::Path P) {
  json::ObjectMapper O(V, P);
  std::vector<std::string> Inputs;
  const json::Value &When = getField(V, "when");
  return mapLocation(O, F.Where) && O.map("fact", F.Kind) &&
         O.map("text", F.Text) && O.mapOptional("inputs", Inputs) &&
         toMask(Inputs, F.Inputs, P) &&
         (When.getAsNull() || read(When, F.When, P.field("when")));
}

bool Parser::read(const json::Value &V, IntrinsicRecord &I, json::Path P) {
  json::ObjectMapper O(V, P);
  return mapLocation(O, I.Where) && O.map("name", I.Name) &&
         O.map("target_prefix", I.TargetPrefix) &&
         O.map("calls_out", I.CallsOut) && readAll(V, "facts", P, I.Facts);
}

bool Parser::read(const json::Value &V, Arrival &A, json::Path P) {
  json::ObjectMapper O(V, P);
  std::string Input;
  return O && O.map("input", Input) && toMask(Input, A.Input, P) &&
         O.map("argument", A.Argument) && O.map("registers", A.Registers) &&
         O.map("entry_loads_through", A.EntryLoadsThrough) &&
         O.mapOptional("serves_casts_from", A.ServesCastsFrom);
}

bool Parser::read(const json::Value &V, Recipe &R, json::Path P) {
  json::ObjectMapper O(V, P);
  return mapLocation(O, R.Where) && O.map("glob", R.Glob) &&
         O.map("types", R.Types) && O.map("operands", R.Operands) &&
         O.map("call_attributes", R.CallAttributes) &&
         O.map("inreg_operands", R.InRegOperands) &&
         O.map("declarations", R.Declarations) &&
         O.map("calling_conv", R.CallingConv) && O.map("triple", R.Triple);
}

bool Parser::read(const json::Value &V, InputRecord &I, json::Path P) {
  json::ObjectMapper O(V, P);
  return mapLocation(O, I.Where) && O.map("name", I.Name) &&
         O.map("attribute", I.Attribute) &&
         O.map("always_in_entry", I.AlwaysInEntry) &&
         O.map("holds_hidden_arguments", I.HoldsHiddenArguments) &&
         O.map("implies", I.Implies);
}

bool Parser::read(const json::Value &V, HiddenArgument &A, json::Path P) {
  json::ObjectMapper O(V, P);
  std::string Input;
  return O && O.map("input", Input) && toMask(Input, A.Inputs, P) &&
         toMask(Out.Inputs[countr_zero(A.Inputs)].Implies, A.Inputs, P) &&
         O.map("versions", A.Versions) && O.map("offset", A.Offset) &&
         O.map("size", A.Size);
}

bool Parser::read(const json::Value &V, AddressSpaceFacts &S, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("address_space", S.AddressSpace) &&
         readAll(V, "facts", P, S.Facts);
}

bool Parser::read(const json::Value &V, InstructionTest &T, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("test", T.Kind) && O.map("number", T.Number) &&
         O.map("names", T.Names);
}

bool Parser::read(const json::Value &V, InstructionRule &R, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("opcodes", R.Opcodes) && readAll(V, "tests", P, R.Tests) &&
         readAll(V, "facts", P, R.Facts);
}

bool Parser::readTarget(const json::Value &V, json::Path P) {
  json::ObjectMapper CodeObject(getField(V, "code_object"),
                                P.field("code_object"));
  return CodeObject && CodeObject.map("module_flag", Out.CodeObjectFlag) &&
         CodeObject.map("versions", Out.CodeObjectVersions) &&
         readAll(V, "inputs", P, Out.Inputs) && Out.Inputs.size() < 32 &&
         readAll(V, "hidden_arguments", P, Out.HiddenArguments) &&
         readAll(V, "casts", P, Out.Casts) &&
         readAll(V, "globals", P, Out.Globals) &&
         readAll(V, "function_facts", P, Out.FunctionFacts) &&
         (getField(V, "instructions").getAsNull() ||
          readAll(V, "instructions", P, Out.Instructions)) &&
         forEach(
             V, "calling_conventions", P,
             [&](const json::Value &CC, json::Path At) {
               json::ObjectMapper O(CC, At);
               bool IsEntry = false;
               return O && O.map("entry", IsEntry) &&
                      (!IsEntry ||
                       O.map("keyword", Out.EntryConventions.emplace_back()));
             });
}

bool Parser::readModel(const json::Value &V, json::Path P) {
  if (getField(V, "format_version").getAsInteger() != 1) {
    P.field("format_version").report("expected format version 1");
    return false;
  }
  const json::Value &Plan = getField(V, "audit");
  json::Path PlanPath = P.field("audit");
  json::ObjectMapper O(Plan, PlanPath);
  if (!O || !O.map("triple", Out.Triple))
    return false;
  if (Out.Triple.empty()) {
    PlanPath.report("the records have no AuditTarget");
    return false;
  }
  return readTarget(V, P) && O.map("processors", Out.Processors) &&
         readAll(Plan, "arrivals", PlanPath, Out.Arrivals) &&
         readAll(Plan, "recipes", PlanPath, Out.Recipes) &&
         readAll(V, "intrinsics", P, Out.Intrinsics);
}

static Error checkNesting(StringRef Text) {
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    if (Text[I] == '"')
      InString = !InString;
    else if (InString)
      I += Text[I] == '\\';
    else if (Text[I] == ']' || Text[I] == '}')
      --Depth;
    else if ((Text[I] == '[' || Text[I] == '{') && ++Depth > MaxNesting)
      return createStringError(
          "line " + Twine(Text.take_front(I).count('\n') + 1) +
          ": the JSON is nested more than " + Twine(MaxNesting) + " deep");
  }
  return Error::success();
}

Expected<Records> isem::audit::parseRecords(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  if (Error E = checkNesting(Text))
    return E;
  Expected<json::Value> Model = json::parse(Text);
  if (!Model)
    return Model.takeError();
  Records Out;
  json::Path::Root Root("model");
  if (!Parser(Out).readModel(*Model, Root))
    return Root.getError();
  if (Out.CodeObjectVersions.empty() || Out.EntryConventions.empty())
    return createStringError("the records name no code object version or no "
                             "entry calling convention");
  return Out;
}
