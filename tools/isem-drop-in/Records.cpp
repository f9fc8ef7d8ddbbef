//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares the records with the tree's hand-written code.
///
//===----------------------------------------------------------------------===//

#include "Records.h"
#include "ChangeSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace llvm::isem::dropin;

using Kind = HandWritten::Kind;

Expected<std::string> Generator::run(ArrayRef<StringRef> Options) const {
  SmallVector<StringRef> Arguments = {
      Program, "-DISEM_IN_TREE", "-o", ScratchFile, "-I", Defs};
  append_range(Arguments, Options);
  for (StringRef Dir : IncludeDirs)
    Arguments.append({"-I", Dir});
  Arguments.append({"--", RootFile});

  std::string Fault;
  if (sys::ExecuteAndWait(Program, Arguments, std::nullopt, {}, 0, 0, &Fault))
    return createStringError(Fault.empty() ? "the records do not fit this tree"
                                           : Fault);
  Expected<Contents> Output = readFile(ScratchFile);
  if (!Output)
    return Output.takeError();
  return Output->value_or("");
}

static StringRef getText(const json::Value &Object, StringRef Key) {
  return Object.getAsObject()->getString(Key).value_or("");
}

static const json::Array &getList(const json::Value &Object, StringRef Key) {
  return *Object.getAsObject()->getArray(Key);
}

/// Gathers the inputs that any fact, implication or hidden argument names.
static void findUsedInputs(const json::Value &Value, StringRef Key,
                           StringSet<> &Used) {
  if (const json::Array *List = Value.getAsArray()) {
    for (const json::Value &Item : *List)
      findUsedInputs(Item, Key, Used);
  } else if (const json::Object *Fields = Value.getAsObject()) {
    // Whatever calls out lists every input, though no record names it.
    for (const auto &[Name, Field] : *Fields)
      if (Name != "inputs" ||
          is_contained({"Needs", "Reads"}, getText(Value, "fact")))
        findUsedInputs(Field, Name, Used);
  } else if (is_contained({"implies", "input", "inputs"}, Key)) {
    Used.insert(Value.getAsString().value_or(""));
  }
}

static void addAnswers(const json::Object &Entry,
                       StringMap<std::vector<std::string>> &ByTable) {
  if (Entry.getBoolean("assumed") == true)
    return;
  std::vector<std::string> &Answers =
      ByTable[Entry.getString("table").value_or("")];
  Answers.emplace_back(Entry.getString("answer").value_or(
      toStringRef(Entry.getBoolean("answer") == true)));
  if (Entry.get("when"))
    Answers.emplace_back();
}

Expected<Records> Records::read(const Generator &G) {
  Expected<std::string> Text = G.run({"-gen-json"});
  if (!Text)
    return Text.takeError();
  Expected<json::Value> Model = json::parse(*Text);
  if (!Model)
    return Model.takeError();

  Records R;
  for (const json::Value &Entry : getList(*Model, "inputs")) {
    R.Inputs[getText(Entry, "enumerator")] = {
        getText(Entry, "name").str(), getText(Entry, "attribute").str()};
    if (Entry.getAsObject()->getBoolean("holds_hidden_arguments") == true)
      R.HiddenArguments = getText(Entry, "enumerator");
  }
  findUsedInputs(*Model, "", R.UsedInputs);
  for (const json::Value &Table : getList(*Model, "tables"))
    if (getText(Table, "file").starts_with(G.Defs))
      R.ShippedTables.insert(getText(Table, "name"));

  for (const json::Value &Entry : getList(*Model, "intrinsics")) {
    const json::Object &Fields = *Entry.getAsObject();
    if (*Fields.get("inherited") != *Fields.get("resolved"))
      return createStringError(formatv(
          "{}:{}: the records correct {}, but a `let` of IntrProperties or "
          "DisableDefaultAttributes overrides that; pass the properties to its "
          "class instead",
          getText(Entry, "file"), *Fields.get("line"), getText(Entry, "name")));

    Intrinsic &I = R.Intrinsics[getText(Entry, "enumerator")];
    for (const json::Value &Name : getList(Entry, "inputs"))
      I.Inputs.insert(Name.getAsString().value_or(""));
    I.IsSettled = any_of(getList(Entry, "facts"), [&](const json::Value &Fact) {
      const json::Object &Stated = *Fact.getAsObject();
      return !getText(Fact, "file").starts_with(G.Defs) &&
             (getText(Fact, "fact") == "NeedsNothing" ||
              (Stated.get("override") && Stated.get("inputs")));
    });
    I.ReplacesBackendFolds =
        Fields.getBoolean("replaces_backend_folds") == true;
    if (Fields.getBoolean("wrongly_folded_by_llvm") == true)
      R.WronglyFolded.insert(getText(Entry, "enumerator").str());
    for (const json::Value &Fact : getList(Entry, "table_facts"))
      addAnswers(*Fact.getAsObject(), I.Answers);
  }
  return R;
}

ArrayRef<std::string> Records::getAnswers(StringRef Enumerator,
                                          StringRef Table) const {
  auto I = Intrinsics.find(Enumerator);
  if (I == Intrinsics.end())
    return {};
  auto Found = I->second.Answers.find(Table);
  if (Found == I->second.Answers.end())
    return {};
  return Found->second;
}

bool Records::supersede(const HandWritten &Code) const {
  if (Code.K == Kind::TableCase)
    return !getAnswers(Code.Name, Code.Table).empty();
  return Code.K == Kind::Body || Code.K == Kind::Input ||
         Code.K == Kind::Statements ||
         (Code.K == Kind::Folds &&
          Intrinsics.lookup(Code.Name).ReplacesBackendFolds);
}

std::string Records::findMissingNeeds(const HandWritten &Code) const {
  auto Found = Intrinsics.find(Code.Name);
  if (Found == Intrinsics.end() || Found->second.IsSettled)
    return "";
  const StringSet<> &Needed = Found->second.Inputs;
  SmallVector<StringRef> Missing;
  for (StringRef Word : Code.Words) {
    if (Word == "NeedsImplicit")
      Word = HiddenArguments;
    if (auto Input = Inputs.find(Word); Input != Inputs.end() &&
                                        !Needed.contains(Input->second.Name) &&
                                        !is_contained(Missing, Word))
      Missing.push_back(Word);
  }
  if (!Missing.empty())
    return formatv("the attributor gives {} to {}, and no record does",
                   join(Missing, " and "), Code.Name);
  if (Needed.empty())
    return "the attributor treats " + Code.Name +
           " specially, and no record says what it needs, or NeedsNothing";
  return "";
}

std::string Records::findGap(const HandWritten &Code) const {
  if (Code.K == Kind::Needs)
    return findMissingNeeds(Code);
  if (Code.K != Kind::Input)
    return "";
  StringRef Attribute = Code.Words.front();
  Input Stated = Inputs.lookup(Code.Name);
  if (Stated.Attribute != Attribute.trim('"'))
    return formatv("the tree has the input {}, {}, and the records lack it",
                   Code.Name, Attribute);
  if (!UsedInputs.contains(Stated.Name))
    return "the tree has the input " + Code.Name +
           ", and no record says what needs it";
  return "";
}
