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

#include "Inputs/Inputs.h"
#include "Target/ReadConditions.h"
#include "Target/ReadFacts.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

/// Names that the generated code, or the file that includes it, already uses.
static constexpr StringLiteral ReservedEnumerators[] = {
    "ALL_ARGUMENT_MASK", "ALWAYS_IN_ENTRY", "HOLDS_HIDDEN_ARGUMENTS",
    "LAST_ARG",          "LAST_ARG_POS",    "NOT_IMPLICIT_INPUT",
    "UNKNOWN_INTRINSIC"};

std::optional<unsigned> InputModel::findInput(const Record *Def) const {
  for (auto [Index, Input] : enumerate(Inputs))
    if (Def && Input.Name == Def->getName())
      return Index;
  return std::nullopt;
}

InputMask InputModel::readInputList(RecordReader &Reader) const {
  InputMask Mask = 0;
  for (const Record *Def : Reader.getRecords("Inputs"))
    if (std::optional<unsigned> Input = findInput(Def))
      Mask |= Inputs[*Input].Closure;
  return Mask;
}

static void checkDistinct(const ImplicitInput &Input,
                          const ImplicitInput &Earlier, RecordReader &Reader) {
  auto Report = [&](const Twine &What) {
    Reader.error("two inputs " + What);
    Reader.note(Earlier.Where, "the other is '" + Earlier.Name + "'");
  };
  if (Input.Attribute == Earlier.Attribute)
    Report("have the attribute \"" + Input.Attribute + "\"");
  else if (Input.Enumerator == Earlier.Enumerator)
    Report("have the enumerator " + Input.Enumerator);
  else if (Input.HoldsHiddenArguments && Earlier.HoldsHiddenArguments)
    Report("hold the hidden arguments");
}

static RegisterBudget readBudget(RecordReader &Reader, TargetInfo &Target) {
  RegisterBudget Budget{Reader.getWord("Attribute"),
                        Reader.getSymbol("Letter"),
                        unsigned(Reader.getInt("Count", 1, UINT16_MAX)),
                        unsigned(Reader.getInt("Width", 1, UINT16_MAX)),
                        readCondition(Target, Reader),
                        Reader.getOrigin()};
  checkTests(Budget.When, nullptr, Reader);
  return Budget;
}

static void readDeclarations(RecordSet &Records, InputModel &M) {
  for (RecordReader &Reader : Records.read("ImplicitInput")) {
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
    if (M.Target.Attributes.Kinds.contains(Input.Attribute) ||
        (M.Registers && M.Registers->Attribute == Input.Attribute))
      Reader.error("\"" + Input.Attribute + "\" already has another meaning");
    for (const ImplicitInput &Earlier : M.Inputs)
      checkDistinct(Input, Earlier, Reader);
    if (Reader.ok())
      M.Inputs.push_back(std::move(Input));
  }
}

static void readLowering(RecordReader &Reader, InputModel &M) {
  M.Lowering = {unsigned(Reader.getInt("AddressSpace", 0, (1 << 24) - 1)),
                M.readInputList(Reader),
                Reader.getWord("Sanitizer", /*MayBeEmpty=*/true),
                Reader.getOrigin()};
  if (Reader.ok() && !M.Lowering->Inputs)
    Reader.error("LoweredGlobals names no input");
  if (StringRef Name = M.Lowering->Sanitizer;
      !Name.empty() && !M.Target.Attributes.Kinds.contains(Name))
    Reader.error("'" + Name + "' is not an attribute of LLVM");
}

static void readImplications(RecordSet &Records, InputModel &M) {
  // The first record that says what each input implies.
  DenseMap<unsigned, Origin> StatedAt;
  for (RecordReader &Reader : Records.read("Implies")) {
    std::optional<unsigned> From = M.findInput(Reader.getRecord("Input"));
    for (const Record *ImpliedDef : Reader.getRecords("Implied")) {
      std::optional<unsigned> To = M.findInput(ImpliedDef);
      if (!From || !To)
        continue;
      InputMask Implied = M.Inputs[*To].Closure;
      if (Implied >> *From & 1) {
        Reader.error("implications form a cycle through '" +
                     M.Inputs[*From].Name + "' and '" + M.Inputs[*To].Name +
                     "'");
        if (auto Back = StatedAt.find(*To); Back != StatedAt.end())
          Reader.note(Back->second, "the way back starts here");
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
  auto Report = [&](const Twine &What) {
    Reader.error(What + " in code object version " + Twine(*Shared));
    Reader.note(Earlier.Where, "the other is " + Earlier.Spelling);
  };
  if (A.Input == Earlier.Input)
    Report("the input has two offsets");
  else if (A.Offset < Earlier.Offset + Earlier.Size &&
           Earlier.Offset < A.Offset + A.Size)
    Report("two hidden arguments overlap");
}

static void readHiddenArguments(RecordSet &Records, InputModel &M) {
  for (RecordReader &Reader : Records.read("HiddenArgument")) {
    std::optional<unsigned> Input = M.findInput(Reader.getRecord("Input"));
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
      if (!is_contained(M.Target.Worlds.CodeObjectVersions, Version))
        Reader.error("unknown code object version " + Twine(Version));
    for (const HiddenArgument &Earlier : M.HiddenArguments)
      checkDisjoint(Arg, Earlier, Reader);
    if (Reader.ok())
      M.HiddenArguments.push_back(std::move(Arg));
  }
}

void isem::readInputs(RecordSet &Records, FactReader &Facts, InputModel &M) {
  TargetInfo &Target = Facts.Target;
  if (auto Reader = Records.readOnly("RegisterBudget", Target.TargetName))
    M.Registers = readBudget(*Reader, Target);
  readDeclarations(Records, M);
  readImplications(Records, M);
  readHiddenArguments(Records, M);
  if (auto Reader = Records.readOnly("LoweredGlobals", Target.TargetName,
                                     /*IsNeed=*/true))
    readLowering(*Reader, M);

  Facts.add(
      Fact::Kind::Reads, [&](Fact &F, RecordReader &Reader, auto &Arguments) {
        std::optional<unsigned> Index = M.findInput(Reader.getRecord("Input"));
        if (!Index)
          return false;
        const ImplicitInput &Input = M.Inputs[F.ReadInput = *Index];
        F.Inputs = Input.Closure;
        F.PromisedUnused = getCalleeWith(Target, Input.Attribute);
        Arguments.push_back(Input.Name);
        return true;
      });
  Facts.add(Fact::Kind::Needs,
            [&](Fact &F, RecordReader &Reader, auto &Arguments) {
              SmallVector<StringRef> Names;
              for (const Record *Def : Reader.getRecords("Inputs"))
                Names.push_back(Def->getName());
              if (Reader.ok() && Names.empty())
                Reader.error("Needs names no input");
              F.Inputs = Reader.ok() ? M.readInputList(Reader) : 0;
              Arguments.push_back("[" + join(Names, ", ") + "]");
              return F.Inputs != 0;
            });
}

std::vector<const ImplicitInput *> InputModel::getInputs(InputMask Mask) const {
  std::vector<const ImplicitInput *> Selected;
  for (auto [Index, Input] : enumerate(Inputs))
    if (Mask >> Index & 1)
      Selected.push_back(&Input);
  return Selected;
}

InputMask InputModel::getInputsWith(bool ImplicitInput::*Flag) const {
  InputMask Mask = 0;
  for (auto [Index, Input] : enumerate(Inputs))
    Mask |= InputMask(Input.*Flag) << Index;
  return Mask;
}

const Fact *InputModel::findHiddenArgumentsRead(const IntrinsicInfo &I) const {
  const Fact *Reads = I.find(Fact::Kind::Reads);
  return Reads && Inputs[Reads->ReadInput].HoldsHiddenArguments ? Reads
                                                                : nullptr;
}
