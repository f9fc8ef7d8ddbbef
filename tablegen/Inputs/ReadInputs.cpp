//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the implicit inputs, their implications and the hidden arguments.
///
//===----------------------------------------------------------------------===//

#include "Model/ModelBuilder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

/// Names that the generated code, or the file that includes it, already uses.
static constexpr StringLiteral ReservedEnumerators[] = {
    "ALL_ARGUMENT_MASK", "ALWAYS_IN_ENTRY", "HOLDS_HIDDEN_ARGUMENTS",
    "LAST_ARG",          "LAST_ARG_POS",    "NOT_IMPLICIT_INPUT",
    "UNKNOWN_INTRINSIC"};

std::optional<unsigned> ModelBuilder::findInput(const Record *Def) const {
  auto Found = InputIndices.find(Def);
  if (Found == InputIndices.end())
    return std::nullopt;
  return Found->second;
}

InputMask ModelBuilder::readInputList(RecordReader &Reader) const {
  InputMask Mask = 0;
  for (const Record *Def : Reader.getRecords("Inputs"))
    if (std::optional<unsigned> Input = findInput(Def))
      Mask |= M.Inputs[*Input].Closure;
  return Mask;
}

static void checkDistinct(const ImplicitInput &Input,
                          const ImplicitInput &Earlier, RecordReader &Reader) {
  if (Input.Attribute == Earlier.Attribute)
    Reader.error("two inputs have the attribute \"" + Input.Attribute + "\"");
  else if (Input.Enumerator == Earlier.Enumerator)
    Reader.error("two inputs have the enumerator " + Input.Enumerator);
  else if (Input.HoldsHiddenArguments && Earlier.HoldsHiddenArguments)
    Reader.error("two inputs hold the hidden arguments");
  else
    return;
  Earlier.Where.note("the other is '" + Earlier.Name + "'");
}

void ModelBuilder::readRegisterBudget() {
  if (const Record *BudgetDef = getOnly("RegisterBudget")) {
    RecordReader Reader(*BudgetDef);
    RegisterBudget &Budget = M.Registers.emplace();
    Budget.Attribute = Reader.getWord("Attribute");
    Budget.Letter = Reader.getSymbol("Letter");
    Budget.Count = Reader.getInt("Count", 1, UINT16_MAX);
    Budget.Width = Reader.getInt("Width", 1, UINT16_MAX);
    Budget.When = readCondition(Reader);
    Budget.Where = Reader.getOrigin();
    checkTests(Budget.When, nullptr, Reader);
  }
}

void ModelBuilder::readInputs() {
  readRegisterBudget();
  for (const Record *Def : getAll("ImplicitInput")) {
    RecordReader Reader(*Def);
    if (M.Inputs.size() == MaxInputs) {
      Reader.error("there are more implicit inputs than the limit of " +
                   Twine(MaxInputs));
      break;
    }
    ImplicitInput Input;
    Input.Name = Reader.getIdentifier();
    Input.Attribute = Reader.getWord("Attribute");
    Input.Enumerator = Reader.getSymbol("Enumerator", /*MayBeEmpty=*/true);
    Input.Description = Reader.getText("Description");
    Input.AlwaysInEntry = Reader.getBit("AlwaysInEntry");
    Input.HoldsHiddenArguments = Reader.getBit("HoldsHiddenArguments");
    Input.Closure = InputMask(1) << M.Inputs.size();
    Input.Where = Reader.getOrigin();
    if (!Reader.ok())
      continue;

    if (Input.Enumerator.empty())
      Input.Enumerator =
          StringRef(convertToSnakeFromCamelCase(Input.Name)).upper();
    if (is_contained(ReservedEnumerators, Input.Enumerator) ||
        StringRef(Input.Enumerator).starts_with("ISEM_") ||
        any_of(Input.Enumerator, isLower) || Input.Enumerator.size() < 4)
      Reader.error("the enumerator " + Input.Enumerator +
                   " must be upper case, at least four characters long and not "
                   "reserved; give the input another");
    if (AttributeKinds.contains(Input.Attribute) ||
        (M.Registers && M.Registers->Attribute == Input.Attribute))
      Reader.error("\"" + Input.Attribute + "\" already has another meaning");
    for (const ImplicitInput &Earlier : M.Inputs)
      checkDistinct(Input, Earlier, Reader);
    if (Reader.ok()) {
      InputIndices[Def] = M.Inputs.size();
      M.Inputs.push_back(std::move(Input));
    }
  }
  readImplications();
  readHiddenArguments();
  readLowering();
}

void ModelBuilder::readLowering() {
  const Record *Def = getOnly("LoweredGlobals");
  if (!Def)
    return;
  RecordReader Reader(*Def);
  M.Lowering = {unsigned(Reader.getInt("AddressSpace", 0, (1 << 24) - 1)),
                readInputList(Reader),
                Reader.getWord("Sanitizer", /*MayBeEmpty=*/true),
                Reader.getOrigin()};
  if (Reader.ok() && !M.Lowering->Inputs)
    Reader.error("LoweredGlobals names no input");
  if (StringRef Name = M.Lowering->Sanitizer;
      !Name.empty() && !AttributeKinds.contains(Name))
    Reader.error("'" + Name + "' is not an attribute of LLVM");
}

void ModelBuilder::readImplications() {
  // The first record that says what each input implies.
  DenseMap<unsigned, Origin> StatedAt;
  for (const Record *Def : getAll("Implies")) {
    RecordReader Reader(*Def);
    std::optional<unsigned> From = findInput(Reader.getRecord("Input"));
    for (const Record *ImpliedDef : Reader.getRecords("Implied")) {
      std::optional<unsigned> To = findInput(ImpliedDef);
      if (!From || !To)
        continue;
      InputMask Implied = M.Inputs[*To].Closure;
      if (Implied >> *From & 1) {
        Reader.error("implications form a cycle through '" +
                     M.Inputs[*From].Name + "' and '" + M.Inputs[*To].Name +
                     "'");
        if (auto Back = StatedAt.find(*To); Back != StatedAt.end())
          Back->second.note("the way back starts here");
        continue;
      }
      StatedAt.try_emplace(*From, Reader.getOrigin());
      for (ImplicitInput &Input : M.Inputs)
        if (Input.Closure >> *From & 1)
          Input.Closure |= Implied;
    }
  }
}

static void checkDisjoint(const HiddenArgument &A,
                          const HiddenArgument &Earlier, RecordReader &Reader) {
  auto Shared = find_if(A.Versions, [&](unsigned Version) {
    return is_contained(Earlier.Versions, Version);
  });
  if (Shared == A.Versions.end())
    return;
  if (A.Input == Earlier.Input)
    Reader.error("the input has two offsets in code object version " +
                 Twine(*Shared));
  else if (A.Offset < Earlier.Offset + Earlier.Size &&
           Earlier.Offset < A.Offset + A.Size)
    Reader.error("two hidden arguments overlap in code object version " +
                 Twine(*Shared));
  else
    return;
  Earlier.Where.note("the other is " + Earlier.Spelling);
}

void ModelBuilder::readHiddenArguments() {
  for (const Record *Def : getAll("HiddenArgument")) {
    RecordReader Reader(*Def);
    std::optional<unsigned> Input = findInput(Reader.getRecord("Input"));
    HiddenArgument Arg;
    Arg.Versions = Reader.getInts("Versions", 1, UINT16_MAX);
    Arg.Offset = Reader.getInt("Offset", 0, UINT16_MAX);
    Arg.Size = Reader.getInt("Size", 1, UINT16_MAX);
    Arg.Where = Reader.getOrigin();
    if (!Input || !Reader.ok())
      continue;
    Arg.Input = *Input;
    Arg.Spelling =
        formatv("HiddenArgument<{}, [{}], {}{}>", M.Inputs[*Input].Name,
                iterator_range(Arg.Versions), Arg.Offset,
                Arg.Size == 8 ? "" : ", " + utostr(Arg.Size));

    if (!M.getInputsWith(&ImplicitInput::HoldsHiddenArguments))
      Reader.error("no input has HoldsHiddenArguments");
    if (Arg.Versions.empty())
      Reader.error("the list of code object versions is empty");
    for (unsigned Version : Arg.Versions)
      if (!is_contained(M.Worlds.CodeObjectVersions, Version))
        Reader.error("unknown code object version " + Twine(Version));
    for (const HiddenArgument &Earlier : M.HiddenArguments)
      checkDisjoint(Arg, Earlier, Reader);
    if (Reader.ok())
      M.HiddenArguments.push_back(std::move(Arg));
  }
}
