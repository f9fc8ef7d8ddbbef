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

#include "Target/ReadFacts.h"
#include "Target/ReadConditions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

int isem::readIndex(RecordReader &Reader) {
  const Record *Index = Reader.getRecord("Index");
  return Index
             ? int(RecordReader(*Index, Reader).getInt("Value", -1, INT16_MAX))
             : Fact::FunctionIndex;
}

std::optional<Fact> FactReader::read(const Record &Def, RecordReader &Owner) {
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
  F.Def = &Def;
  F.Owner = &Owner.getDef();
  SmallVector<std::string> Arguments;
  if (F.isReadLater()) {
    if (const Record *Class = Def.getRecords().getClass(Entry->Name))
      Arguments = spellArguments(Def, *Class);
    erase_if(Arguments, [](StringRef A) { return A.starts_with("when ="); });
    if (F.K == Kind::ValidOperand)
      F.Index = int(Reader.getInt("Operand", 0, INT16_MAX)) + 1;
  } else if (auto Own = Parsers.find(F.K); Own != Parsers.end()) {
    if (!Own->second(F, Reader, Arguments))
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
      is_contained({Kind::Needs, Kind::CallsOut, Kind::UsesAnyRegisters},
                   F.K) ||
      Reader.is("ResultFact");
  if (TakesCondition)
    F.When = readCondition(Target, Reader);
  if (!F.When.isAlways())
    Arguments.push_back("when = " + F.When.spell());
  F.Spelling = Entry->Name;
  if (TakesCondition || !Arguments.empty())
    F.Spelling += "<" + join(Arguments, ", ") + ">";
  return Reader.ok() ? std::optional(F) : std::nullopt;
}

std::vector<Fact> FactReader::readList(RecordReader &Owner) {
  std::string Reason = Owner.getText("Reason");
  std::vector<Fact> Facts;
  for (const Record *Def : Owner.getRecords("Facts"))
    if (std::optional<Fact> F = read(*Def, Owner)) {
      F->Reason = Reason;
      F->Where = Owner.getOrigin();
      F->Force = Owner.is("Override") ? Strength::Override : Strength::Plain;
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

/// The intrinsics that a Semantics record is about.
static std::vector<IntrinsicInfo *> readSubjects(RecordReader &Reader,
                                                 TargetInfo &M) {
  std::vector<const Record *> Defs = Reader.getRecords("Intrinsics");
  std::vector<IntrinsicInfo *> Subjects;
  if (Reader.is("SemanticsIfExists"))
    for (StringRef Name : Reader.getWords("Names")) {
      const Record *Found = Reader.getDef().getRecords().getDef(Name);
      if (Found && !isA(Found, "AbsentIntrinsic"))
        Defs.push_back(Found);
      else if (!Name.consume_front("int_"))
        Reader.error("'" + Name + "' must be a record's name, as in int_foo");
      else if (IntrinsicInfo *Renamed = M.IntrinsicsByEnumerator.lookup(Name))
        Subjects.push_back(Renamed);
    }
  for (const Record *Def : Defs)
    if (IntrinsicInfo *I = M.findIntrinsic(*Def, Reader))
      Subjects.push_back(I);
  if (!Reader.is("SemanticsMatching"))
    return Subjects;

  // We have not seen a fork's intrinsic, whatever its name suggests.
  bool SkipsNew = !Reader.getOrigin().isOfFork();
  for (const NameGlob &Glob : Reader.getGlobs("Globs"))
    for (IntrinsicInfo &I : M.Intrinsics)
      if (!(I.IsNew && SkipsNew) && I.matches(Glob))
        Subjects.push_back(&I);
  return Subjects;
}

DenseSet<const IntrinsicInfo *> FactReader::readSemantics(RecordSet &Records) {
  DenseSet<const IntrinsicInfo *> NamedByBadRecord;
  for (RecordReader &Reader : Records.read("Semantics")) {
    std::vector<Fact> Facts = readList(Reader);
    for (Fact &F : Facts)
      F.IsByGlob = Reader.is("SemanticsMatching");
    for (IntrinsicInfo *I : readSubjects(Reader, Target)) {
      for (const Fact &F : Facts) {
        RecordReader Check(Reader.getDef(), Reader);
        checkFits(F, *I, Check);
        checkTests(F.When, I, Check);
        if (Check.ok())
          I->Facts.push_back(F);
      }
      if (!Reader.ok())
        NamedByBadRecord.insert(I);
    }
  }
  return NamedByBadRecord;
}

/// Needs add up, and so do the entries of a table that never disagree.
static Layers::Agreement compare(const Fact &A, const Fact &B,
                                 const Universe &Worlds) {
  if (A.isReadLater())
    return A.Def == B.Def ? Layers::Agreement::Same : Layers::Agreement::AddUp;
  if (A.K == B.K && A.Inputs == B.Inputs && A.Index == B.Index &&
      A.Answer == B.Answer && A.When == B.When && A.Opcodes == B.Opcodes &&
      A.Stated.getMemory() == B.Stated.getMemory())
    return Layers::Agreement::Same;
  bool AddUp = A.Table ? A.Answer == B.Answer ||
                             !Worlds.find(Condition::allOf({A.When, B.When}))
                       : A.Inputs && B.Inputs &&
                             (A.K == Kind::Needs || B.K == Kind::Needs);
  return AddUp ? Layers::Agreement::AddUp : Layers::Agreement::Conflict;
}

void isem::resolveFacts(TargetInfo &Target, Layers &Resolver) {
  for (IntrinsicInfo &I : Target.Intrinsics) {
    std::vector<Fact> Stated = std::exchange(I.Facts, {});
    std::vector<Statement> Statements;
    for (const Fact &F : Stated) {
      // The place of the first fact on a topic stands for it.
      const Fact &First = *find_if(
          Stated, [&](const Fact &Other) { return F.isOnTopicOf(Other); });
      Statements.push_back(
          {I.Name, utostr(&First - Stated.data()), F.Where, F.Spelling, F.Force,
           F.Inputs || F.K == Kind::CallsOut,
           F.Force == Strength::Plain ? "; use Override to replace it" : ""});
    }
    std::vector<Layers::Outcome> Outcomes =
        Resolver.resolve(Statements, [&](size_t A, size_t B) {
          return compare(Stated[A], Stated[B], Target.Worlds);
        });
    for (auto [F, Result] : zip_equal(Stated, Outcomes)) {
      F.ReplacesAnother = Result == Layers::Outcome::ReplacesAnother;
      if (Result != Layers::Outcome::Dropped)
        (F.Table ? I.TableFacts : I.Facts).push_back(std::move(F));
    }
    I.applyCorrections();
  }
}

void isem::forEachFact(
    const TargetInfo &Target, RecordSet &Records, Fact::Kind K,
    function_ref<void(const IntrinsicInfo &, const Fact &, RecordReader &)>
        Read) {
  DenseSet<std::pair<const Record *, const Record *>> Bad;
  for (const IntrinsicInfo &I : Target.Intrinsics)
    for (const Fact &F : I.Facts) {
      if (F.K != K || Bad.contains({F.Owner, F.Def}))
        continue;
      RecordReader Owner(*F.Owner, Records);
      RecordReader Reader(*F.Def, Owner);
      Read(I, F, Reader);
      if (!Reader.ok())
        Bad.insert({F.Owner, F.Def});
    }
}

unsigned isem::readOperand(RecordReader &Reader, StringRef Field,
                           const IntrinsicInfo &I, unsigned Classes,
                           StringRef Noun) {
  unsigned Operand = Reader.getInt(Field, 0, INT16_MAX);
  if (Operand >= I.Sig.Params.size())
    Reader.error(I.Name + " has no operand " + Twine(Operand) +
                 "; the first is operand 0");
  else if (I.Sig.getFacts(I.Sig.Params[Operand]).Classes & ~Classes)
    Reader.error("operand " + Twine(Operand) + " of " + I.Name + " is not " +
                 Noun);
  return Operand;
}

unsigned isem::readImmediate(RecordReader &Reader, StringRef Field,
                             const IntrinsicInfo &I) {
  unsigned Operand =
      readOperand(Reader, Field, I, TypeFacts::Int, "an integer");
  if (Reader.ok() && !I.isImmArg(Operand))
    Reader.error("operand " + Twine(Operand) + " of " + I.Name +
                 " is not an ImmArg");
  return Operand;
}
