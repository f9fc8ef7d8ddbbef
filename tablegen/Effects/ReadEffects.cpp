//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the facts that correct an intrinsic's properties.
///
//===----------------------------------------------------------------------===//

#include "Effects/Effects.h"
#include "Target/ReadFacts.h"
#include "llvm/ADT/StringExtras.h"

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

void isem::addEffectFacts(FactReader &Facts) {
  for (Kind K : {Kind::Memory, Kind::Lacks})
    Facts.add(K, [](Fact &F, RecordReader &Reader, auto &Arguments) {
      Arguments.push_back(F.K == Kind::Memory ? readMemory(F, Reader)
                                              : readLacks(F, Reader));
      return true;
    });
}

/// Fits \p F, a Memory fact, to a member that may so far do \p Own. Returns
/// whether it adds anything.
static bool widen(Fact &F, MemoryEffects Own) {
  MemoryEffects Least = F.Stated.getMemory(), Both = Own | Least;
  // LLVM's properties cannot state most unions.
  if (Both != Least) {
    F.Stated = {};
    F.Spelling = "Memory<[]>";
  }
  return Both != Own;
}

/// Makes \p I at least as cautious as \p F asks. It starts from the fact that
/// it would replace, so that it takes nothing away.
static void correct(IntrinsicInfo &I, Fact F) {
  auto Rank = [](const Fact &Each) { return getRank(Each.Where, Each.Force); };
  Fact *Below = nullptr;
  for (Fact &Own : I.Facts)
    if (Own.isOnTopicOf(F) && Rank(Own) <= Rank(F) &&
        (!Below || Rank(Own) > Rank(*Below)))
      Below = &Own;
  Properties SoFar = I.Inherited;
  if (Below)
    Below->applyTo(SoFar);

  bool Adds = SoFar.has(F.About) == (F.K == Kind::Lacks);
  // In a tree, the fact is the reason why the definition is as it is.
  bool Explains = I.IsCorrectedInTree && !Below;
  if (F.K == Kind::Memory) {
    Explains &= F.Stated.getMemory() == SoFar.getMemory();
    Adds = widen(F, SoFar.getMemory());
  }
  if (Adds && Below && Rank(*Below) == Rank(F))
    *Below = std::move(F);
  else if (Adds || Explains)
    I.Facts.push_back(std::move(F));
}

void isem::readFamilyCorrections(RecordSet &Records, FactReader &Stated) {
  for (RecordReader &Reader : Records.read("FamilyCorrection")) {
    std::vector<Fact> Facts = Stated.readList(Reader);
    for (Fact &F : Facts) {
      F.IsByGlob = true;
      F.Force = Strength::Default;
      if (!is_contained({Kind::IsConvergent, Kind::CallsStayApart, Kind::Lacks,
                         Kind::Memory},
                        F.K))
        Reader.error(F.Spelling + " cannot be said of a whole group; use "
                                  "SemanticsMatching");
    }
    std::vector<NameGlob> Globs = Reader.getGlobs("Globs");
    std::vector<NameGlob> Except = Reader.getGlobs("Except");
    if (!Reader.ok())
      continue;
    for (IntrinsicInfo &I : Stated.Target.Intrinsics)
      if (I.matches(Globs) && !I.matches(Except))
        for (const Fact &F : Facts)
          correct(I, F);
  }
}
