//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the Semantics records and their relatives.
///
//===----------------------------------------------------------------------===//

#include "Model/ModelBuilder.h"
#include "Model/ResolveFacts.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

/// Properties that are safe to take away and have no fact of their own.
static constexpr StringLiteral RemovableProperties[] = {
    "Commutative", "IntrNoCreateUndefOrPoison", "IntrNoSync",
    "IntrSpeculatable", "IntrWillReturn"};

/// Returns the arguments as a record would write them.
static std::string readMemory(Fact &F, RecordReader &Reader) {
  SmallVector<std::string> Names;
  for (const Record *Def : Reader.getRecords("Properties")) {
    const Property &P = F.Stated.List.emplace_back(readProperty(*Def, Reader));
    Names.push_back(P.spell());
    if (!P.isAboutMemory())
      Reader.error(P.spell() + " is not a memory property");
  }
  // LLVM would read these as no access at all.
  if (F.Stated.getMemory().doesNotAccessMemory() &&
      (Names.size() > 1 || !F.Stated.has("IntrNoMem")))
    Reader.error("the memory properties exclude each other");
  return "[" + join(Names, ", ") + "]";
}

static std::string readLacks(Fact &F, RecordReader &Reader) {
  const Record *Def = Reader.getRecord("Property");
  if (!Def)
    return "";
  const Property &P = F.Stated.List.emplace_back(readProperty(*Def, Reader));
  if (!is_contained(RemovableProperties, P.Name))
    Reader.error("Lacks takes one of " +
                 join(ArrayRef(RemovableProperties), ", "));
  return P.spell();
}

std::optional<Fact> ModelBuilder::readFact(const Record &Def,
                                           RecordReader &Owner) {
  RecordReader Reader(Def, Owner);
  const auto *Entry =
      find_if(Fact::Classes, [&](const auto &E) { return Reader.is(E.first); });
  if (Entry == std::end(Fact::Classes)) {
    Reader.error("'" + Reader.getSpelling() + "' is not a fact of the schema");
    return std::nullopt;
  }

  Fact F;
  F.K = Entry->second;
  SmallVector<std::string> Arguments;
  if (F.K == Kind::Reads) {
    std::optional<unsigned> Input = findInput(Reader.getRecord("Input"));
    if (!Input)
      return std::nullopt;
    F.ReadInput = *Input;
    F.Inputs = M.Inputs[*Input].Closure;
    Arguments.push_back(M.Inputs[*Input].Name);
  } else if (F.K == Kind::Needs) {
    std::vector<const Record *> InputDefs = Reader.getRecords("Inputs");
    if (InputDefs.empty() && Reader.ok())
      Reader.error("Needs names no input");
    SmallVector<StringRef> Names;
    for (const Record *InputDef : InputDefs)
      if (std::optional<unsigned> Input = findInput(InputDef)) {
        F.Inputs |= M.Inputs[*Input].Closure;
        Names.push_back(M.Inputs[*Input].Name);
      }
    Arguments.push_back("[" + join(Names, ", ") + "]");
  } else if (F.K == Kind::Memory) {
    Arguments.push_back(readMemory(F, Reader));
  } else if (F.K == Kind::Lacks) {
    Arguments.push_back(readLacks(F, Reader));
  } else if (Reader.is("ResultMustNotMerge")) {
    F.Index = 0;
  } else if (Def.getValue("ArgNo")) {
    // A newer LLVM's own class stands for the fact of the same name.
    F.Index = int(Reader.getInt("ArgNo", -1, INT16_MAX));
    Arguments.push_back(spellIndex(F.Index));
  } else if (Reader.is("FactAt")) {
    if (const Record *Index = Reader.getRecord("Index"))
      F.Index =
          int(RecordReader(*Index, Reader).getInt("Value", -1, INT16_MAX));
    Arguments.push_back(spellIndex(F.Index));
  }

  bool TakesCondition =
      is_contained({Kind::Needs, Kind::CallsOut, Kind::UsesAnyRegisters}, F.K);
  if (TakesCondition)
    F.When = readCondition(Reader);
  if (!F.When.isAlways())
    Arguments.push_back("when = " + F.When.spell());
  F.Spelling = Entry->first;
  if (TakesCondition || !Arguments.empty())
    F.Spelling += "<" + join(Arguments, ", ") + ">";
  return Reader.ok() ? std::optional(F) : std::nullopt;
}

std::vector<Fact> ModelBuilder::readFactList(RecordReader &Owner) {
  std::string Reason = Owner.getText("Reason");
  std::vector<Fact> Facts;
  for (const Record *Def : Owner.getRecords("Facts"))
    if (std::optional<Fact> F = readFact(*Def, Owner)) {
      F->Reason = Reason;
      F->Where = Owner.getOrigin();
      F->IsOverride = Owner.is("Override");
      Facts.push_back(std::move(*F));
    }
  return Facts;
}

std::vector<Fact> ModelBuilder::readNeedList(RecordReader &Owner,
                                             bool OfFunction) {
  std::vector<Fact> Facts = readFactList(Owner);
  for (Fact &F : Facts) {
    if (OfFunction && F.K == Kind::CallsOut)
      F.Inputs = maskTrailingOnes<InputMask>(M.Inputs.size());
    else if (F.K != Kind::Needs &&
             !(OfFunction && F.K == Kind::UsesAnyRegisters))
      Owner.error(F.Spelling + " cannot be said in this kind of record");
    checkTests(F.When, nullptr, Owner);
  }
  return Owner.ok() ? Facts : std::vector<Fact>();
}

/// Reports a fact that makes no sense for the signature of \p I.
static void checkFits(const Fact &F, const IntrinsicInfo &I,
                      RecordReader &Reader) {
  auto Require = [&](int Index, unsigned Classes, StringRef What) {
    const TypeSpec *Type = I.Sig.at(Index);
    if (!Type || (I.Sig.getFacts(*Type).Classes & ~Classes))
      Reader.error(formatv("{} does not fit {}: {} is not {}", F.Spelling,
                           I.Name, spellIndex(Index), What));
  };
  switch (F.K) {
  case Kind::Reads:
    return Require(0, TypeFacts::Any, "a single value");
  case Kind::UsesAnyRegisters:
    return Reader.error(F.Spelling + " cannot be said of an intrinsic");
  case Kind::NamesRegister:
    return Require(F.Index, TypeFacts::Other, "metadata");
  case Kind::NoFree:
  case Kind::MayFree:
    if (F.Index == 0)
      return Reader.error(F.Spelling + " is about what a call does; use "
                                       "NoFreeObj or MayBeFreed for a result");
    if (F.Index == Fact::FunctionIndex)
      return;
    [[fallthrough]];
  case Kind::NoFreeObj:
  case Kind::MayBeFreed:
    return Require(F.Index, TypeFacts::Pointer, "a pointer");
  case Kind::MustNotMerge:
  case Kind::MayMerge:
    if (F.K == Kind::MustNotMerge && F.Index == 0 &&
        I.Inherited.hasSideEffects())
      return Reader.error(F.Spelling + " does not fit " + I.Name +
                          ": a call with side effects cannot be repeated");
    return Require(F.Index, TypeFacts::Any, "a single value");
  default:
    return;
  }
}

void ModelBuilder::readFacts() {
  for (const Record *Def : getAll("Semantics")) {
    RecordReader Reader(*Def);
    std::vector<Fact> Facts = readFactList(Reader);
    std::vector<const Record *> Subjects = Reader.getRecords("Intrinsics");
    if (Reader.is("SemanticsIfExists"))
      for (StringRef Name : Reader.getWords("Names")) {
        if (const Record *Found = Records.getDef(Name))
          Subjects.push_back(Found);
        else if (!Name.starts_with("int_"))
          Reader.error("'" + Name + "' must be a record's name, as in int_foo");
      }
    for (const Record *IntrinsicDef : Subjects) {
      IntrinsicInfo *I = findIntrinsic(*IntrinsicDef, Reader);
      if (!I)
        continue;
      for (const Fact &F : Facts) {
        RecordReader Check(*Def, Reader);
        checkFits(F, *I, Check);
        checkTests(F.When, I, Check);
        if (Check.ok())
          I->Facts.push_back(F);
      }
      if (!Reader.ok())
        NamedByBadRecord.insert(I);
    }
  }
  for (IntrinsicInfo &I : M.Intrinsics) {
    resolveFacts(I);
    if (M.RequiresDecisions && !NamedByBadRecord.contains(&I))
      checkDecisions(I);
  }

  for (const Record *Def : getAll("InferredByLLVM")) {
    RecordReader Reader(*Def);
    for (const Record *IntrinsicDef : Reader.getRecords("Intrinsics"))
      if (const IntrinsicInfo *I = findIntrinsic(*IntrinsicDef, Reader))
        M.InferredByLLVM.insert(I);
  }
  for (auto [Class, Table] : {std::pair("CastSemantics", &M.CastFacts),
                              std::pair("GlobalSemantics", &M.GlobalFacts)})
    for (const Record *Def : getAll(Class)) {
      RecordReader Reader(*Def);
      std::vector<Fact> Facts = readNeedList(Reader, /*OfFunction=*/false);
      // The pass keeps the address spaces of a constant as bits of a word.
      for (unsigned AddressSpace : Reader.getInts("AddressSpaces", 0, 31))
        append_range((*Table)[AddressSpace], Facts);
    }
  for (const Record *Def : getAll("FunctionSemantics")) {
    RecordReader Reader(*Def);
    append_range(M.FunctionFacts, readNeedList(Reader, /*OfFunction=*/true));
  }
}
