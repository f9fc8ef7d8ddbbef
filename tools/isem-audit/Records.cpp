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
using namespace llvm::isem;
using namespace llvm::isem::audit;

/// LLVM's parser recurses. The deepest condition takes some 40 levels.
constexpr int MaxNesting = 100;

constexpr StringLiteral UniformityTable = "uniformity";

StringRef isem::audit::spellUniformity(InstructionUniformity U) {
  return U == InstructionUniformity::NeverUniform ? "divergent"
         : U == InstructionUniformity::Default    ? "follows_operands"
                                                  : "always_uniform";
}

std::string Records::spell(InputMask Mask, StringRef Separator) const {
  SmallVector<StringRef> Names;
  for (const ImplicitInput *Input : getInputs(Mask))
    Names.push_back(Input->Name);
  return join(Names, Separator);
}

static ModRefInfo parseAccess(StringRef Word) {
  return (Word.contains("read") ? ModRefInfo::Ref : ModRefInfo::NoModRef) |
         (Word.contains("write") ? ModRefInfo::Mod : ModRefInfo::NoModRef);
}

ModRefInfo Description::getAccess(StringRef Location) const {
  ModRefInfo Default = ModRefInfo::NoModRef;
  for (StringRef Part : split(Memory, ", ")) {
    auto [Name, Access] = Part.split(": ");
    if (Access.empty())
      Default = parseAccess(Name);
    else if (Name == Location)
      return parseAccess(Access);
  }
  return Default;
}

ModRefInfo Description::getAnyAccess() const { return parseAccess(Memory); }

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

  /// Returns false, and leaves \p K, if \p Name is none of \p Classes.
  template <typename Table, typename Kind>
  static bool findKind(const Table &Classes, StringRef Name, Kind &K) {
    const auto *Found =
        find_if(Classes, [&](const auto &C) { return C.Name == Name; });
    if (Found == std::end(Classes))
      return false;
    K = Found->K;
    return true;
  }

  bool mapOrigin(json::ObjectMapper &O, Origin &Where);
  bool mapInput(json::ObjectMapper &O, unsigned &Input, json::Path P) const;
  bool toMask(ArrayRef<std::string> Names, InputMask &Mask, json::Path P) const;
  static bool read(const json::Value &V, Atom &A, json::Path P);
  bool read(const json::Value &V, Condition &C, json::Path P);
  bool read(const json::Value &V, Fact &F, json::Path P);
  static bool read(const json::Value &V, NameGlob &Glob, json::Path P);
  static bool read(const json::Value &V, InstructionUniformity &U,
                   json::Path P);
  bool read(const json::Value &V, Description &D, json::Path P);
  bool read(const json::Value &V, IntrinsicRecord &I, json::Path P);
  bool read(const json::Value &V, AuditPlan::QuadTest &T, json::Path P);
  bool read(const json::Value &V, AuditPlan::Waiver &W, json::Path P);
  bool read(const json::Value &V, Arrival &A, json::Path P);
  bool read(const json::Value &V, Recipe &R, json::Path P);
  bool read(const json::Value &V, ImplicitInput &I, json::Path P);
  bool read(const json::Value &V, HiddenArgument &A, json::Path P);
  static bool read(const json::Value &V, InstructionTest &T, json::Path P);
  bool read(const json::Value &V, InstructionRule &R, json::Path P);
  bool readInputs(const json::Value &V, json::Path P);
  bool readByAddressSpace(const json::Value &V, StringRef Key, json::Path P,
                          std::map<unsigned, std::vector<Fact>> &Table);
  bool readTarget(const json::Value &V, json::Path P);
  bool readEffectPlan(const json::Value &V, json::Path P);

  Records &Out;
  bool HasUniformity = false;
};

} // namespace

bool Parser::mapOrigin(json::ObjectMapper &O, Origin &Where) {
  std::string File;
  unsigned Line = 0;
  if (!O || !O.map("file", File) || !O.map("line", Line))
    return false;
  Where = Origin(Out.Paths.insert(File).first->getKey(), Line);
  return true;
}

bool Parser::mapInput(json::ObjectMapper &O, unsigned &Input,
                      json::Path P) const {
  std::string Name;
  InputMask Mask = 0;
  if (!O || !O.map("input", Name) || !toMask(Name, Mask, P))
    return false;
  Input = countr_zero(Mask);
  return true;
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
    size_t Bit =
        find_if(Out.Inputs,
                [&](const ImplicitInput &I) { return I.Name == Name; }) -
        Out.Inputs.begin();
    if (Bit == Out.Inputs.size()) {
      P.report("unknown input");
      return false;
    }
    Mask |= InputMask(1) << Bit;
  }
  return true;
}

bool Parser::read(const json::Value &V, Atom &A, json::Path P) {
  using Kind = Atom::Kind;
  json::ObjectMapper O(V, P);
  auto Is = [&](StringRef Key, Kind K) {
    A.K = K;
    return !getField(V, Key).getAsNull();
  };
  if (!O)
    return false;
  if (Is("subtarget_has_any", Kind::Subtarget))
    return O.map("subtarget_has_any", A.Features);
  if (Is("code_object_at_least", Kind::CodeObjectAtLeast))
    return O.map("code_object_at_least", A.Number);
  if (Is("call_site_has", Kind::CallSiteHas))
    return O.map("call_site_has", A.Attribute);
  if (Is("function_has", Kind::FunctionHas))
    return O.map("function_has", A.Attribute);
  if (Is("function_attribute", Kind::FunctionAttributeIs))
    return O.map("function_attribute", A.Attribute) &&
           O.map("value", A.AttributeValue);
  if (Is("in_entry_function", Kind::InEntryFunction) ||
      Is("in_graphics_function", Kind::InGraphicsFunction))
    return true;
  if (Is("at_most", Kind::OperandAtMost))
    return O.map("operand", A.Operand) && O.map("at_most", A.Number);
  A.K = Kind::OperandInAddressSpace;
  return O.map("operand", A.Operand) && O.map("address_space", A.Number);
}

bool Parser::read(const json::Value &V, Condition &C, json::Path P) {
  for (StringRef Key : {"all", "any", "none"}) {
    if (getField(V, Key).getAsNull())
      continue;
    C.K = Key == "all" ? Condition::Kind::All : Condition::Kind::Any;
    bool IsValid = readAll(V, Key, P, C.Operands);
    if (Key == "none")
      C = C.negated();
    return IsValid;
  }
  Atom &Test = Out.Atoms.emplace_back();
  C = Condition::of(Test);
  return read(V, Test, P);
}

bool Parser::read(const json::Value &V, Fact &F, json::Path P) {
  json::ObjectMapper O(V, P);
  std::string Class;
  std::vector<std::string> Inputs;
  const json::Value &When = getField(V, "when");
  if (!mapOrigin(O, F.Where) || !O.map("fact", Class))
    return false;
  // A kind that a later release adds counts as a need of the inputs it lists.
  findKind(Fact::Classes, Class, F.K);
  return O.map("text", F.Spelling) && O.mapOptional("inputs", Inputs) &&
         toMask(Inputs, F.Inputs, P) &&
         (When.getAsNull() || read(When, F.When, P.field("when")));
}

bool Parser::read(const json::Value &V, NameGlob &Glob, json::Path P) {
  std::string Text;
  if (!fromJSON(V, Text, P))
    return false;
  if (!errorToBool(NameGlob::create(Text).moveInto(Glob)))
    return true;
  P.report("expected a glob");
  return false;
}

bool Parser::read(const json::Value &V, InstructionUniformity &U,
                  json::Path P) {
  for (auto Known :
       {InstructionUniformity::NeverUniform, InstructionUniformity::Default,
        InstructionUniformity::AlwaysUniform})
    if (V.getAsString() == spellUniformity(Known)) {
      U = Known;
      return true;
    }
  P.report("expected divergent, follows_operands or always_uniform");
  return false;
}

/// \p V is the whole intrinsic.
bool Parser::read(const json::Value &V, Description &D, json::Path P) {
  json::ObjectMapper O(getField(V, "resolved"), P.field("resolved"));
  if (!O || !O.map("memory", D.Memory) || !O.map("attributes", D.Attributes))
    return false;
  std::vector<std::string> Inherited;
  json::ObjectMapper Before(getField(V, "inherited"), P.field("inherited"));
  if (!Before || !Before.map("attributes", Inherited))
    return false;
  D.InheritsConvergence = is_contained(Inherited, "convergent");
  auto ForEachEntry = [&](StringRef Table, ObjectFn Read) {
    return forEach(
        V, "table_facts", P, [&](const json::Value &F, json::Path At) {
          return getField(F, "table").getAsString() != Table || Read(F, At);
        });
  };
  constexpr StringLiteral ClobberTable = "clobbers_memory";
  if (auto Clobbers = getField(V, ClobberTable).getAsString();
      Clobbers == "never" || Clobbers == "with_atomics") {
    D.Clobbers = *Clobbers;
    if (!ForEachEntry(ClobberTable, [&](const json::Value &F, json::Path At) {
          json::ObjectMapper Fields(F, At);
          return mapOrigin(Fields, D.ClobbersStatedAt);
        }))
      return false;
  }
  if (!HasUniformity)
    return true;
  return read(getField(V, UniformityTable), D.Uniformity.emplace(),
              P.field(UniformityTable)) &&
         ForEachEntry(UniformityTable,
                      [&](const json::Value &F, json::Path At) {
                        auto &Entry = D.UniformityEntries.emplace_back();
                        json::ObjectMapper Fields(F, At);
                        const json::Value &When = getField(F, "when");
                        return mapOrigin(Fields, Entry.Where) &&
                               read(getField(F, "answer"), Entry.Answer,
                                    At.field("answer")) &&
                               (When.getAsNull() ||
                                read(When, Entry.When, At.field("when")));
                      });
}

bool Parser::read(const json::Value &V, IntrinsicRecord &I, json::Path P) {
  json::ObjectMapper O(V, P);
  std::string CallsOut;
  if (!mapOrigin(O, I.Where) || !O.map("calls_out", CallsOut))
    return false;
  I.AlwaysCallsOut = CallsOut == "always";
  return O.map("name", I.Name) && O.map("target_prefix", I.TargetPrefix) &&
         O.mapOptional("enumerator", I.Enumerator) &&
         readAll(V, "facts", P, I.Facts) &&
         (!Out.Audit.Quads || read(V, I.Effects, P));
}

bool Parser::read(const json::Value &V, AuditPlan::QuadTest &T, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("triple", T.Triple) &&
         O.map("calling_conv", T.CallingConv) && O.map("pass", T.Pass) &&
         readAll(V, "opcodes", P, T.Opcodes);
}

bool Parser::read(const json::Value &V, AuditPlan::Waiver &W, json::Path P) {
  json::ObjectMapper O(V, P);
  return mapOrigin(O, W.Where) && O.map("effects", W.Effects) &&
         O.map("reason", W.Reason) &&
         readAll(V, "intrinsics", P, W.Intrinsics) &&
         readAll(V, "opcodes", P, W.Opcodes);
}

bool Parser::read(const json::Value &V, Arrival &A, json::Path P) {
  json::ObjectMapper O(V, P);
  return mapInput(O, A.Input, P) && O.map("argument", A.Argument) &&
         O.map("registers", A.Registers) &&
         O.map("entry_loads_through", A.EntryLoadsThrough) &&
         O.mapOptional("serves_casts_from", A.ServesCastsFrom);
}

bool Parser::read(const json::Value &V, Recipe &R, json::Path P) {
  json::ObjectMapper O(V, P);
  return mapOrigin(O, R.Where) && O.map("glob", R.Glob) &&
         O.map("types", R.Types) && O.map("operands", R.Operands) &&
         O.map("call_attributes", R.CallAttributes) &&
         O.map("inreg_operands", R.InRegOperands) &&
         O.map("declarations", R.Declarations) &&
         O.map("calling_conv", R.CallingConv) && O.map("triple", R.Triple) &&
         O.mapOptional("function_attributes", R.FunctionAttributes) &&
         O.mapOptional("parameters", R.Parameters) &&
         O.mapOptional("body", R.Body);
}

bool Parser::read(const json::Value &V, ImplicitInput &I, json::Path P) {
  json::ObjectMapper O(V, P);
  return mapOrigin(O, I.Where) && O.map("name", I.Name) &&
         O.map("attribute", I.Attribute) &&
         O.map("always_in_entry", I.AlwaysInEntry) &&
         O.map("holds_hidden_arguments", I.HoldsHiddenArguments);
}

bool Parser::read(const json::Value &V, HiddenArgument &A, json::Path P) {
  json::ObjectMapper O(V, P);
  return mapInput(O, A.Input, P) && O.map("versions", A.Versions) &&
         O.map("offset", A.Offset) && O.map("size", A.Size);
}

bool Parser::read(const json::Value &V, InstructionTest &T, json::Path P) {
  json::ObjectMapper O(V, P);
  if (!O || !O.map("test", T.Spelling))
    return false;
  if (!findKind(InstructionTest::Classes, T.Spelling, T.K)) {
    P.report("unknown test");
    return false;
  }
  return O.map("number", T.Number) && O.map("names", T.Names);
}

bool Parser::read(const json::Value &V, InstructionRule &R, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("opcodes", R.Opcodes) && readAll(V, "tests", P, R.Tests) &&
         readAll(V, "facts", P, R.Facts);
}

bool Parser::readInputs(const json::Value &V, json::Path P) {
  if (!readAll(V, "inputs", P, Out.Inputs))
    return false;
  if (Out.Inputs.size() > MaxInputs) {
    P.field("inputs").report("too many inputs");
    return false;
  }
  // An input may imply a later one.
  unsigned Bit = 0;
  return forEach(V, "inputs", P, [&](const json::Value &Item, json::Path At) {
    InputMask &Closure = Out.Inputs[Bit].Closure;
    Closure = InputMask(1) << Bit++;
    std::vector<std::string> Implied;
    return json::ObjectMapper(Item, At).map("implies", Implied) &&
           toMask(Implied, Closure, At);
  });
}

bool Parser::readByAddressSpace(const json::Value &V, StringRef Key,
                                json::Path P,
                                std::map<unsigned, std::vector<Fact>> &Table) {
  return forEach(V, Key, P, [&](const json::Value &Item, json::Path At) {
    json::ObjectMapper O(Item, At);
    unsigned AddressSpace = 0;
    return O && O.map("address_space", AddressSpace) &&
           readAll(Item, "facts", At, Table[AddressSpace]);
  });
}

bool Parser::readTarget(const json::Value &V, json::Path P) {
  json::ObjectMapper CodeObject(getField(V, "code_object"),
                                P.field("code_object"));
  return CodeObject && CodeObject.map("module_flag", Out.CodeObjectFlag) &&
         CodeObject.map("versions", Out.Worlds.CodeObjectVersions) &&
         readInputs(V, P) &&
         readAll(V, "hidden_arguments", P, Out.HiddenArguments) &&
         readByAddressSpace(V, "casts", P, Out.CastFacts) &&
         readByAddressSpace(V, "globals", P, Out.GlobalFacts) &&
         readAll(V, "function_facts", P, Out.FunctionFacts) &&
         (getField(V, "instructions").getAsNull() ||
          readAll(V, "instructions", P, Out.InstructionRules)) &&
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

/// The first release's JSON has none of this.
bool Parser::readEffectPlan(const json::Value &V, json::Path P) {
  const json::Value &Plan = getField(V, "audit");
  json::Path PlanPath = P.field("audit");
  if (getField(Plan, "quads").getAsNull())
    return true;
  return read(getField(Plan, "quads"), Out.Audit.Quads.emplace(),
              PlanPath.field("quads")) &&
         readAll(Plan, "harmless_effects", PlanPath, Out.Audit.Waivers) &&
         forEach(V, "tables", P, [&](const json::Value &T, json::Path) {
           // A fork's table of that name may have other answers.
           const json::Array *Answers = getField(T, "answers").getAsArray();
           if (getField(T, "name").getAsString() == UniformityTable && Answers)
             HasUniformity =
                 *Answers ==
                 json::Array{"divergent", "follows_operands", "always_uniform"};
           return true;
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
  if (!O || !O.map("triple", Out.Audit.Triple))
    return false;
  if (Out.Audit.Triple.empty()) {
    PlanPath.report("the records have no AuditTarget");
    return false;
  }
  return readTarget(V, P) && O.map("processors", Out.Audit.Processors) &&
         readEffectPlan(V, P) &&
         readAll(Plan, "arrivals", PlanPath, Out.Audit.Arrivals) &&
         readAll(Plan, "recipes", PlanPath, Out.Audit.Recipes) &&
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

Error isem::audit::parseRecords(StringRef Text, Records &Out) {
  Text.consume_front("\xEF\xBB\xBF");
  if (Error E = checkNesting(Text))
    return E;
  Expected<json::Value> Model = json::parse(Text);
  if (!Model)
    return Model.takeError();
  json::Path::Root Root("model");
  if (!Parser(Out).readModel(*Model, Root))
    return Root.getError();
  if (Out.Worlds.CodeObjectVersions.empty() || Out.EntryConventions.empty())
    return createStringError("the records name no code object version or no "
                             "entry calling convention");
  return Error::success();
}
