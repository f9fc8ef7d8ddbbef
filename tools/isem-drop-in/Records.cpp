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

Expected<Records> Records::read(const Generator &G) {
  Expected<std::string> Text = G.run({"-gen-json"});
  if (!Text)
    return Text.takeError();
  Expected<json::Value> Model = json::parse(*Text);
  if (!Model)
    return Model.takeError();

  Records R;
  for (const json::Value &Entry : getList(*Model, "inputs"))
    R.Inputs[getText(Entry, "enumerator")] = {
        getText(Entry, "name").str(), getText(Entry, "attribute").str()};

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
    I.HasMaintainersFact =
        any_of(getList(Entry, "facts"), [&](const json::Value &Fact) {
          return !getText(Fact, "file").starts_with(G.Defs) &&
                 is_contained({"Needs", "NeedsNothing", "Reads"},
                              getText(Fact, "fact"));
        });
    I.ReplacesBackendFolds =
        Fields.getBoolean("replaces_backend_folds") == true;
  }
  return R;
}

bool Records::supersede(const HandWritten &Code) const {
  return Code.K == Kind::Body || Code.K == Kind::Input ||
         (Code.K == Kind::Folds &&
          Intrinsics.lookup(Code.Name).ReplacesBackendFolds);
}

std::string Records::findGap(const HandWritten &Code) const {
  if (Code.K == Kind::Input) {
    StringRef Attribute = Code.Words.front();
    if (Inputs.lookup(Code.Name).Attribute != Attribute.trim('"'))
      return formatv("the tree has the input {}, {}, and the records lack it",
                     Code.Name, Attribute);
  }

  auto Found = Intrinsics.find(Code.Name);
  if (Code.K != Kind::Needs || Found == Intrinsics.end() ||
      Found->second.HasMaintainersFact)
    return "";
  const StringSet<> &Needed = Found->second.Inputs;
  if (Code.Words.empty() && Needed.empty())
    return "the attributor treats " + Code.Name +
           " specially, and no record says what it needs";
  for (StringRef Word : Code.Words)
    if (auto Input = Inputs.find(Word);
        Input != Inputs.end() && !Needed.contains(Input->second.Name))
      return formatv("the attributor gives {} to {}, and no record does", Word,
                     Code.Name);
  return "";
}
