//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the Semantics records, and settles which of their facts count.
///
//===----------------------------------------------------------------------===//

#include "Model/ModelBuilder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

/// Properties that are safe to take away and have no fact of their own.
static constexpr Property::Kind RemovableProperties[] = {
    Property::Commutative, Property::NoCreateUndefOrPoison, Property::NoSync,
    Property::Speculatable, Property::WillReturn};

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
  if (F.Stated.getMemory().doesNotAccessMemory() && Names.size() > 1)
    Reader.error("the memory properties exclude each other");
  return "[" + join(Names, ", ") + "]";
}

static std::string readLacks(Fact &F, RecordReader &Reader) {
  const Record *Def = Reader.getRecord("Property");
  if (!Def)
    return "";
  Property P = readProperty(*Def, Reader);
  F.About = P.K;
  if (!is_contained(RemovableProperties, P.K))
    Reader.error(
        "Lacks takes one of " +
        join(map_range(RemovableProperties,
                       [](Property::Kind K) { return getNames(K).InRecords; }),
             ", "));
  return P.spell();
}

int ModelBuilder::readIndex(RecordReader &Reader) {
  const Record *Index = Reader.getRecord("Index");
  return Index
             ? int(RecordReader(*Index, Reader).getInt("Value", -1, INT16_MAX))
             : Fact::FunctionIndex;
}

std::optional<Fact> ModelBuilder::readFact(const Record &Def,
                                           RecordReader &Owner) {
  RecordReader Reader(Def, Owner);
  const auto *Entry =
      find_if(Fact::Classes, [&](const auto &E) { return Reader.is(E.Name); });
  if (Entry == std::end(Fact::Classes)) {
    Reader.error("'" + Reader.getSpelling() + "' is not a fact of the schema");
    return std::nullopt;
  }

  Fact F;
  F.K = Entry->K;
  F.Topic = Entry->Topic;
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
  } else if (F.K == Kind::InTable) {
    if (!readTableFact(F, Reader, Arguments))
      return std::nullopt;
  } else if (Reader.is("ResultMustNotMerge")) {
    F.Index = 0;
  } else if (Def.getValue("ArgNo")) {
    // A newer LLVM's own class stands for the fact of the same name.
    F.Index = int(Reader.getInt("ArgNo", -1, INT16_MAX));
    Arguments.push_back(spellIndex(F.Index));
  } else if (Reader.is("FactAt")) {
    F.Index = readIndex(Reader);
    Arguments.push_back(spellIndex(F.Index));
  }
  if (F.Index == Fact::FunctionIndex && F.K != Kind::Lacks)
    F.About = Entry->About;

  bool TakesCondition =
      is_contained({Kind::Needs, Kind::CallsOut, Kind::UsesAnyRegisters}, F.K);
  if (TakesCondition)
    F.When = readCondition(Reader);
  if (!F.When.isAlways())
    Arguments.push_back("when = " + F.When.spell());
  F.Spelling = Entry->Name;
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
  case Kind::InTable:
    if (F.Index != Fact::FunctionIndex)
      Require(F.Index, TypeFacts::Any, "an operand");
    return;
  default:
    return;
  }
}

/// For two facts on the same topic.
static bool saySameThing(const Fact &A, const Fact &B) {
  return A.K == B.K && A.Inputs == B.Inputs && A.Index == B.Index &&
         A.Answer == B.Answer && A.When == B.When &&
         A.Stated.getMemory() == B.Stated.getMemory();
}

/// Needs add up, and so do the entries of a table that never disagree. Every
/// other topic takes one answer.
static bool addUp(const Fact &A, const Fact &B, const Model &M) {
  if (A.Table)
    return A.Answer == B.Answer ||
           !M.Worlds.find(Condition::allOf({A.When, B.When}));
  return (A.K == Kind::Needs && B.K != Kind::NeedsNothing) ||
         (B.K == Kind::Needs && A.K != Kind::NeedsNothing);
}

/// On each topic, only the facts of the highest rank count. A fork's entry in a
/// table needs no Override, because a later release may add one of its own.
static int getRank(const Fact &F, const Model &M) {
  return 2 * (F.Table && !M.isShipped(F.Where)) + F.IsOverride;
}

/// For two facts on the same topic.
static bool replaces(const Fact &Winner, const Fact &Loser, const Model &M) {
  if (getRank(Winner, M) != getRank(Loser, M))
    return getRank(Winner, M) > getRank(Loser, M);
  return Loser.YieldsToForks && !Winner.YieldsToForks &&
         !addUp(Winner, Loser, M);
}

/// Drops the facts that others replace, and reports those that conflict.
static void resolveFacts(IntrinsicInfo &I, const Model &M) {
  std::vector<Fact> Stated = std::exchange(I.Facts, {});
  for (const Fact &F : Stated) {
    if (any_of(Stated, [&](const Fact &Other) {
          return F.isOnTopicOf(Other) && replaces(Other, F, M);
        }))
      continue;

    std::vector<Fact> &Kept = F.Table ? I.TableFacts : I.Facts;
    auto Clash = find_if(Kept, [&](const Fact &Earlier) {
      return F.isOnTopicOf(Earlier) &&
             (saySameThing(F, Earlier) || !addUp(F, Earlier, M));
    });
    if (Clash == Kept.end()) {
      Kept.push_back(F);
    } else if (!saySameThing(F, *Clash)) {
      F.Where.error(F.Spelling + " conflicts with " + Clash->Spelling +
                    " for " + I.Name +
                    (F.IsOverride ? "" : "; use Override to replace it"));
      Clash->Where.note("the other record is here");
    }
  }
}

std::vector<IntrinsicInfo *> ModelBuilder::readSubjects(RecordReader &Reader) {
  std::vector<const Record *> Defs = Reader.getRecords("Intrinsics");
  if (Reader.is("SemanticsIfExists"))
    for (StringRef Name : Reader.getWords("Names")) {
      if (const Record *Found = Records.getDef(Name))
        Defs.push_back(Found);
      else if (!Name.starts_with("int_"))
        Reader.error("'" + Name + "' must be a record's name, as in int_foo");
    }
  std::vector<IntrinsicInfo *> Subjects;
  for (const Record *Def : Defs)
    if (IntrinsicInfo *I = findIntrinsic(*Def, Reader))
      Subjects.push_back(I);
  if (!Reader.is("SemanticsMatching"))
    return Subjects;

  bool SkipsNew = M.isShipped(Reader.getOrigin());
  for (const NameGlob &Glob : Reader.getGlobs("Globs"))
    for (IntrinsicInfo &I : M.Intrinsics)
      if (!(I.IsNew && SkipsNew) && Glob.matches(I.Name))
        Subjects.push_back(&I);
  return Subjects;
}

void ModelBuilder::readFacts() {
  for (const Record *Def : getAll("Semantics")) {
    RecordReader Reader(*Def);
    std::vector<Fact> Facts = readFactList(Reader);
    for (Fact &F : Facts)
      F.IsByGlob = Reader.is("SemanticsMatching");
    for (IntrinsicInfo *I : readSubjects(Reader)) {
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
  readFamilyCorrections();
  for (IntrinsicInfo &I : M.Intrinsics) {
    resolveFacts(I, M);
    I.applyCorrections();
    if (M.RequiresDecisions && !NamedByBadRecord.contains(&I))
      I.checkDecisions();
  }
}
