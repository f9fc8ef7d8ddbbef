//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Names each field once. One that the first release did not write must not be
/// Required, so that stored JSON still opens.
///
//===----------------------------------------------------------------------===//

#include "Export/JSONFormat.h"
#include "Export/Export.h"

using namespace llvm;
using namespace llvm::isem;

/// Raised by a change that a reader of the older format would misread.
constexpr unsigned FormatVersion = 1;

/// Null, and a fault of the field \p Key, if no item has the name.
template <typename List>
auto ModelMapper::findNamed(const List &Items, StringRef Name, StringRef Key) {
  auto Found = find_if(Items, [&](const auto &I) { return I.Name == Name; });
  return check(Found != std::end(Items), Key, "unknown name") ? &*Found
                                                              : nullptr;
}

void ModelMapper::map(Origin &Where) {
  StringRef Path = Where.getPath();
  unsigned Line = Where.getLine();
  bool IsOfFork = Where.isOfFork();
  mapFlag("of_fork", IsOfFork);
  field("file", Path);
  if (field("line", Line))
    Where = Origin(Path, Line, IsOfFork ? Layer::Fork : Layer::Project);
}

void ModelMapper::mapInput(unsigned &Input) {
  std::string Name = isReading() ? "" : M.Needs.Inputs[Input].Name;
  if (field("input", Name))
    if (const ImplicitInput *Found = findNamed(M.Needs.Inputs, Name, "input"))
      Input = Found - M.Needs.Inputs.data();
}

void ModelMapper::mapInputs(StringRef Key, InputMask &Mask, Presence P) {
  SmallVector<StringRef> Names;
  for (const ImplicitInput *Input : M.Needs.getInputs(Mask))
    Names.push_back(Input->Name);
  if (field(Key, Names, P))
    for (StringRef Name : Names)
      if (const ImplicitInput *Found = findNamed(M.Needs.Inputs, Name, Key))
        Mask |= InputMask(1) << (Found - M.Needs.Inputs.data());
}

void ModelMapper::mapGlobs(StringRef Key, std::vector<NameGlob> &Globs) {
  auto Texts = to_vector(map_range(Globs, std::mem_fn(&NameGlob::str)));
  if (field(Key, Texts))
    for (StringRef Text : Texts)
      check(!errorToBool(NameGlob::create(Text).moveInto(Globs.emplace_back())),
            Key, "expected a glob");
}

void ModelMapper::mapAnswer(StringRef Key, const FactTable &T,
                            unsigned &Answer) {
  bool IsTrue = Answer;
  StringRef Word = isReading() ? StringRef() : T.Answers[Answer];
  if (T.IsFlag ? field(Key, IsTrue) : field(Key, Word)) {
    Answer = T.IsFlag ? IsTrue : find(T.Answers, Word) - T.Answers.begin();
    check(Answer < T.Answers.size(), Key, "unknown answer");
  }
}

void ModelMapper::map(Atom &A) {
  using Kind = Atom::Kind;
  bool Holds = true, IsKnown = false;
  auto Test = [&](Kind K, StringRef Key, auto &Value) {
    if (field(Key, Value, onlyIf(A.K == K))) {
      A.K = K;
      IsKnown = Holds;
    }
  };
  if (has("address_space", A.K == Kind::OperandInAddressSpace) ||
      has("at_most", A.K == Kind::OperandAtMost))
    field("operand", A.Operand);
  Test(Kind::OperandInAddressSpace, "address_space", A.Number);
  Test(Kind::OperandAtMost, "at_most", A.Number);
  Test(Kind::Subtarget, "subtarget_has_any", A.Features);
  Test(Kind::CodeObjectAtLeast, "code_object_at_least", A.Number);
  Test(Kind::CallSiteHas, "call_site_has", A.Attribute);
  Test(Kind::FunctionHas, "function_has", A.Attribute);
  Test(Kind::FunctionAttributeIs, "function_attribute", A.Attribute);
  Test(Kind::InGraphicsFunction, "in_graphics_function", Holds);
  Test(Kind::InEntryFunction, "in_entry_function", Holds);
  if (A.K == Kind::FunctionAttributeIs)
    field("value", A.AttributeValue);
  check(IsKnown, "expected a condition");
}

void ModelMapper::map(Condition &C) {
  using Kind = Condition::Kind;
  static constexpr std::pair<Kind, StringLiteral> Lists[] = {
      {Kind::All, "all"}, {Kind::Any, "any"}, {Kind::Not, "none"}};
  for (auto [K, Key] : Lists)
    if (has(Key, C.K == K)) {
      if (objects(Key, C.Operands, parts()))
        C.K = K;
      // A negation has one operand.
      if (C.K == Kind::Not && C.Operands.size() != 1)
        C = Condition{Kind::Any, nullptr, C.Operands, ""}.negated();
      return;
    }
  if (!isReading())
    return write(*C.Test);
  Atom Test;
  map(Test);
  auto Parts = [](const Atom &A) {
    return std::tie(A.K, A.Features, A.Attribute, A.AttributeValue, A.Operand,
                    A.Number);
  };
  auto Same =
      find_if(M.Atoms, [&](const Atom &A) { return Parts(A) == Parts(Test); });
  C = Condition::of(Same == M.Atoms.end() ? M.Atoms.emplace_back(Test) : *Same);
}

void ModelMapper::map(Fact &F) {
  StringRef Class = StringRef(F.Spelling).split('<').first;
  field("fact", Class);
  field("text", F.Spelling);
  StringRef Table = F.Table ? StringRef(F.Table->Name) : "";
  if (field("table", Table, onlyIf(F.Table)))
    F.Table = findNamed(M.Tables, Table, "table");
  if (F.Table)
    mapAnswer("answer", *F.Table, F.Answer);
  field("opcodes", F.Opcodes, onlyIf(!F.Opcodes.empty()));
  mapInputs("inputs", F.Inputs, onlyIf(F.Inputs));
  field("index", F.Index, onlyIf(F.Index != Fact::FunctionIndex));
  object("when", [&] { map(F.When); }, onlyIf(!F.When.isAlways()));
  bool IsOverride = F.Force == Strength::Override;
  if (field("override", IsOverride, onlyIf(IsOverride)) && IsOverride)
    F.Force = Strength::Override;
  mapFlag("assumed", F.IsAssumed);
  mapFlag("by_glob", F.IsByGlob);
  mapFlag("replaces_another", F.ReplacesAnother);
  field("reason", F.Reason, onlyIf(!F.Reason.empty()));
  map(F.Where);
  if (!isReading())
    return;

  // A class that a later release adds counts as a need of the inputs it lists.
  for (const Fact::Class &Known : Fact::Classes)
    if (Known.Name == Class) {
      F.K = Known.K;
      F.Topic = Known.Topic;
      F.About = F.Index == Fact::FunctionIndex ? Known.About : Property::Other;
    }
  StringRef Argument = StringRef(F.Spelling).split('<').second.rtrim('>');
  if (F.K == Fact::Kind::Lacks)
    F.About = Property::named(Argument).K;
  for (auto [Position, Input] : enumerate(M.Needs.Inputs))
    if (F.K == Fact::Kind::Reads && Input.Closure == F.Inputs)
      F.ReadInput = Position;
}

void ModelMapper::map(Property &P) {
  const PropertyNames *Attribute = getValueAttribute(P);
  StringRef Name = Attribute ? StringRef(Attribute->InIR) : P.Name;
  unsigned Index = P.Index.value_or(0);
  bool HasIndex = field("index", Index, onlyIf(P.Index.has_value()));
  if (field("name", Name))
    P = Property::named(Name, HasIndex ? std::optional(Index) : std::nullopt);
  field("values", P.Numbers, onlyIf(!P.Numbers.empty()));
}

void ModelMapper::map(Properties &P) {
  std::string Memory = spellMemory(P.getMemory());
  SmallVector<StringRef> Attributes;
  for (const PropertyNames *Names : P.getFunctionAttributes())
    Attributes.push_back(Names->InIR);
  SmallVector<Property> OfValues, Others;
  for (const Property &Each : P.List)
    if (getValueAttribute(Each))
      OfValues.push_back(Each);
    else if (Each.K == Property::Other ||
             (Each.K != Property::Memory && Each.K != Property::Throws &&
              getNames(Each.K).InIR.empty()))
      Others.push_back(Each);

  if (field("memory", Memory)) {
    std::optional<MemoryEffects> Bound = parseMemory(Memory);
    check(Bound.has_value(), "memory", "expected the argument of `memory`");
    P.List = {{Property::Memory,
               "",
               {},
               {},
               {},
               Bound.value_or(MemoryEffects::unknown())}};
  }
  field("attributes", Attributes);
  objects("value_attributes", OfValues, parts());
  objects("other_properties", Others, parts(), onlyIf(!Others.empty()));
  if (!isReading())
    return;
  P.set(Property::Throws, !is_contained(Attributes, "nounwind"));
  for (StringRef Name : Attributes)
    if (Name != "nounwind")
      P.List.push_back(Property::named(Name));
  append_range(P.List, concat<Property>(OfValues, Others));
}

/// A type that is read has only its spelling.
void ModelMapper::map(Signature &Sig) {
  auto MapTypes = [&](StringRef Key, auto &Types, auto FromSpelling) {
    auto Texts = to_vector(map_range(Types, [](auto &T) { return T.spell(); }));
    if (field(Key, Texts, onlyIf(!Texts.empty())))
      append_range(Types, map_range(Texts, FromSpelling));
  };
  auto Opaque = [](const std::string &Text) {
    return TypeSpec{{}, {}, {}, false, /*IsOpaque=*/true, Text};
  };
  MapTypes("results", Sig.Results, Opaque);
  MapTypes("operands", Sig.Params, Opaque);
  MapTypes("overloads", Sig.Overloads, [](const std::string &Text) {
    return TypeFacts{TypeFacts::Any, Text, {}, false};
  });
  mapFlag("variadic", Sig.IsVarArg);
}

void ModelMapper::writeAnswers(const IntrinsicInfo &I) {
  for (const FactTable &T : M.Tables) {
    if (!T.PerOperand) {
      unsigned Answer = T.getCautiousAnswer(I, M.Worlds);
      mapAnswer(T.Name, T, Answer);
      continue;
    }
    // Such a table is false by default.
    SmallVector<int> Operands;
    for (const Fact *F : T.getEntries(I))
      if (T.getCautiousAnswer(I, M.Worlds, F->Index))
        Operands.push_back(F->Index - 1);
    sort(Operands);
    Operands.erase(unique(Operands), Operands.end());
    field(T.Name, Operands);
  }
}

/// A table may have any other name, so a new field goes into "inherited".
void ModelMapper::map(IntrinsicInfo &I) {
  field("name", I.Name);
  field("target_prefix", I.TargetPrefix);
  field("new", I.IsNew);
  map(I.Where);
  // What follows from other fields is written for people, and is not read.
  if (!isReading()) {
    const Fact *Calls = I.find(Fact::Kind::CallsOut);
    StringRef CallsOut = Calls && !Calls->When.isAlways() ? "sometimes"
                         : I.mayCallOutIn({})             ? "always"
                                                          : "never";
    field("calls_out", CallsOut);
    InputMask Inputs = I.getNeeds();
    mapInputs("inputs", Inputs);
  }
  object("inherited", [&] {
    map(I.Inherited);
    map(I.Sig);
    mapFlag("corrected_in_tree", I.IsCorrectedInTree);
  });
  object("resolved", [&] { map(I.Resolved); });
  objects("facts", I.Facts, parts());
  field("enumerator", I.Enumerator, Optional);
  field("former_enumerators", I.FormerEnumerators,
        onlyIf(!I.FormerEnumerators.empty()));
  if (!isReading())
    writeAnswers(I);
  objects("table_facts", I.TableFacts, parts(), Optional);
}

void ModelMapper::map(HiddenArgument &A) {
  mapInput(A.Input);
  field("versions", A.Versions);
  field("offset", A.Offset);
  field("size", A.Size);
  map(A.Where);
}

void ModelMapper::map(InstructionRule &R) {
  field("opcodes", R.Opcodes);
  objects("tests", R.Tests, [&](InstructionTest &Test) {
    StringRef Class = StringRef(Test.Spelling).split('<').first;
    if (field("test", Class))
      if (const auto *Known =
              findNamed(InstructionTest::Classes, Class, "test"))
        Test = {Known->K, 0, {}, Class.str()};
    field("number", Test.Number);
    field("names", Test.Names);
  });
  objects("facts", R.Facts, parts());
}

void ModelMapper::map(FactTable &T) {
  field("name", T.Name);
  field("query", T.Query);
  field("description", T.Description);
  std::vector<std::string> None;
  if (field("answers", T.IsFlag ? None : T.Answers) && T.Answers.empty()) {
    T.IsFlag = true;
    T.Answers = {"false", "true"};
  }
  mapAnswer("default", T, T.Default);
  field("per_operand", T.PerOperand);
  field("conditional", T.Conditional);
  field("required_if_impure", T.RequiredIfImpure);
  mapFlag("of_instructions", T.OfInstructions);
  map(T.Where);
}

/// An intrinsic, or the call that stands for a family.
void ModelMapper::mapCallee(const IntrinsicInfo *&Callee) {
  const Family *Of = M.Folds.findFamily(Callee);
  StringRef Name = Callee ? StringRef(Callee->Name) : "";
  std::vector<StringRef> Members;
  if (Of)
    for (const Family::Member &Member : Of->Members)
      Members.push_back(Member.Callee->Name);
  bool IsRead = field("intrinsic", Name);
  if (!field("members", Members, onlyIf(Of))) {
    if (IsRead)
      Callee = findNamed(M.Intrinsics, Name, "intrinsic");
    return;
  }
  auto Known = find_if(M.Folds.Families,
                       [&](const Family &F) { return F.Call.Name == Name; });
  Family &F = Known == M.Folds.Families.end() ? M.Folds.Families.emplace_back()
                                              : *Known;
  F.Call.Name = Name;
  if (F.Members.empty())
    for (StringRef Member : Members)
      F.Members.push_back({findNamed(M.Intrinsics, Member, "members"), {}, {}});
  Callee = &F.Call;
}

/// A fact is named by its position among those of its intrinsic.
void ModelMapper::mapStated(const IntrinsicInfo *&Callee, const Fact *&Stated) {
  StringRef Name = Callee ? StringRef(Callee->Name) : "";
  uint64_t Position = Callee ? Stated - Callee->Facts.data() : 0;
  if (field("intrinsic", Name))
    Callee = findNamed(M.Intrinsics, Name, "intrinsic");
  if (field("fact", Position) &&
      check(Position < Callee->Facts.size(), "fact", "no such fact"))
    Stated = &Callee->Facts[Position];
}

template <typename Enum>
void ModelMapper::mapChoice(StringRef Key, Enum &Value,
                            ArrayRef<StringRef> Names) {
  StringRef Name = Names[size_t(Value)];
  if (field(Key, Name) && check(is_contained(Names, Name), Key, "unknown name"))
    Value = Enum(find(Names, Name) - Names.begin());
}

void ModelMapper::map(Access &A) {
  mapStated(A.Callee, A.Stated);
  mapChoice("action", A.Does, Access::ActionNames);
  mapChoice("place", A.At, Access::PlaceNames);
  field("place_number", A.PlaceNumber);
  mapChoice("size", A.Covers, Access::SizeNames);
  field("size_number", A.SizeNumber);
  objects("traits", A.Traits,
          [&](Access::Trait &T) { mapChoice("name", T, Access::TraitNames); });
  object("volatile_if", A.VolatileIf, [&](Access::Bit &B) {
    field("operand", B.Operand);
    field("bit", B.Position);
    check(B.Position < 64, "bit", "expected a bit of a word");
  });
}

void ModelMapper::map(OperandCheck &Check) {
  mapStated(Check.Callee, Check.Stated);
  mapChoice("test", Check.K, {"is_one_of", "has_only_bits", "picks_elements"});
  field("operand", Check.Operand);
  field("values", Check.Values, onlyIf(!Check.Values.empty()));
  field("mask", Check.Mask, onlyIf(Check.Mask));
  field("vector", Check.Vector, onlyIf(Check.Vector));
}

void ModelMapper::map(Meaning &Each) {
  field("text", Each.Spelling);
  field("source", Each.Source);
  map(Each.Where);
}

void ModelMapper::map(Fold &Rule) {
  field("name", Rule.Name);
  const IntrinsicInfo *Callee = isReading() ? nullptr : &Rule.getCallee();
  mapCallee(Callee);
  if (isReading()) {
    Rule.Root.Kind = Callee;
    Rule.Of = M.Folds.findFamily(Callee);
  }
  field("text", Rule.Spelling);
  field("from_reads", Rule.IsFromReads);
  field("from_meaning", Rule.IsFromMeaning, Optional);
  field("reason", Rule.Reason);
  map(Rule.Where);
}

void ModelMapper::map(AuditPlan &Plan) {
  field("triple", Plan.Triple);
  field("processors", Plan.Processors);
  objects("arrivals", Plan.Arrivals, [&](AuditPlan::Arrival &A) {
    mapInput(A.Input);
    field("argument", A.Argument);
    field("registers", A.Registers);
    field("entry_loads_through", A.EntryLoadsThrough);
    field("serves_casts_from", A.ServesCastsFrom, Optional);
  });
  objects("recipes", Plan.Recipes, [&](AuditPlan::Recipe &R) {
    field("glob", R.Glob);
    field("types", R.Types);
    field("operands", R.Operands);
    field("call_attributes", R.CallAttributes);
    field("inreg_operands", R.InRegOperands);
    field("declarations", R.Declarations);
    field("calling_conv", R.CallingConv);
    field("triple", R.Triple);
    field("function_attributes", R.FunctionAttributes, Optional);
    field("parameters", R.Parameters, Optional);
    field("body", R.Body, Optional);
    map(R.Where);
  });
  object("quads", Plan.Quads, [&](AuditPlan::QuadTest &Quads) {
    field("triple", Quads.Triple);
    field("calling_conv", Quads.CallingConv);
    field("pass", Quads.Pass);
    mapGlobs("opcodes", Quads.Opcodes);
  });
  auto WaiverFields = [&](AuditPlan::Waiver &W) {
    mapGlobs("intrinsics", W.Intrinsics);
    mapGlobs("opcodes", W.Opcodes);
    field("effects", W.Effects);
    field("reason", W.Reason);
    map(W.Where);
  };
  objects("harmless_effects", Plan.Waivers, WaiverFields, Optional);
}

void ModelMapper::mapTarget() {
  field("target", M.TargetName);
  field("architectures", M.Architectures);
  auto CodeObjectFields = [&] {
    field("module_flag", M.CodeObjectFlag);
    field("versions", M.Worlds.CodeObjectVersions);
    check(!M.Worlds.CodeObjectVersions.empty(), "versions",
          "expected a version");
    field("default", M.DefaultCodeObjectVersion);
  };
  object("code_object", CodeObjectFields, onlyIf(!M.CodeObjectFlag.empty()));
  objects("calling_conventions", M.CallingConventions,
          [&](CallingConvention &CC) {
            field("keyword", CC.Keyword);
            field("entry", CC.IsEntry);
            field("graphics", CC.IsGraphics);
          });
  objects("always_holds", M.Worlds.Axioms, parts(), Optional);
}

void ModelMapper::mapFacts(StringRef Key,
                           std::map<unsigned, std::vector<Fact>> &BySpace) {
  objects(Key, to_vector(make_first_range(BySpace)), [&](unsigned &Space) {
    field("address_space", Space);
    objects("facts", BySpace[Space], parts());
  });
}

void ModelMapper::mapInputs() {
  // An input may imply a later one.
  if (isReading())
    objects("inputs", M.Needs.Inputs,
            [&](ImplicitInput &I) { field("name", I.Name); });
  check(M.Needs.Inputs.size() <= MaxInputs, "inputs", "too many inputs");
  objects("inputs", M.Needs.Inputs, [&](ImplicitInput &Input) {
    field("name", Input.Name);
    field("attribute", Input.Attribute);
    field("enumerator", Input.Enumerator);
    field("description", Input.Description);
    field("always_in_entry", Input.AlwaysInEntry);
    field("holds_hidden_arguments", Input.HoldsHiddenArguments);
    InputMask Own = InputMask(1) << (&Input - M.Needs.Inputs.data());
    InputMask Implied = Input.Closure & ~Own;
    mapInputs("implies", Implied);
    if (isReading())
      Input.Closure = Own | Implied;
    map(Input.Where);
  });
  objects("hidden_arguments", M.Needs.HiddenArguments, parts());
  object("register_budget", M.Needs.Registers, [&](RegisterBudget &Budget) {
    field("attribute", Budget.Attribute);
    field("letter", Budget.Letter);
    field("count", Budget.Count);
    field("width", Budget.Width);
    object("when", [&] { map(Budget.When); });
  });
  object("lowered_globals", M.Needs.Lowering, [&](LoweredGlobals &Lowering) {
    field("address_space", Lowering.AddressSpace);
    mapInputs("inputs", Lowering.Inputs);
    field("sanitizer", Lowering.Sanitizer);
    map(Lowering.Where);
  });
  mapFacts("casts", M.Needs.CastFacts);
  mapFacts("globals", M.Needs.GlobalFacts);
  objects("instructions", M.Needs.InstructionRules, parts(), Optional);
  objects("function_facts", M.Needs.FunctionFacts, parts());
}

void ModelMapper::mapModel() {
  object([&] {
    int64_t Version = FormatVersion;
    field("format_version", Version);
    check(Version == FormatVersion, "format_version",
          "expected format version 1");
    mapTarget();
    mapInputs();
    objects("tables", M.Tables, parts(), Optional);
    objects("intrinsics", M.Intrinsics, parts());
    objects("accesses", M.Accesses, parts(), Optional);
    objects("valid_operands", M.OperandChecks, parts(), Optional);
    objects("folds", M.Folds.Rules, parts());
    object("audit", [&] { map(M.Audit); });
    auto CalleeFields = [&](const IntrinsicInfo *&Callee) {
      mapCallee(Callee);
      objects("meanings", M.Computes.ByIntrinsic[Callee], parts());
    };
    objects("computes", to_vector(make_first_range(M.Computes.ByIntrinsic)),
            CalleeFields, Optional);
    auto FindingFields = [&](Finding &F) {
      field("error", F.IsError);
      field("message", F.Message);
      field("intrinsic", F.Intrinsic, onlyIf(!F.Intrinsic.empty()));
      field("question", F.Question, onlyIf(!F.Question.empty()));
      map(F.Where);
    };
    objects("findings", M.Findings, FindingFields, Optional);
    field("llvm_version", M.HostVersion, Optional);
  });
}

void isem::emitJSON(const Model &M, raw_ostream &OS) {
  // JSON is written letter by letter, and a string's stream has no buffer.
  OS.SetBuffered();
  json::OStream J(OS);
  ModelMapper(M, J).mapModel();
  OS << '\n';
  OS.SetUnbuffered();
}
