//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the names and globs by which records choose their intrinsics.
///
//===----------------------------------------------------------------------===//

#include "Host/Fates.h"
#include "Support/NameSearch.h"
#include "Target/Slips.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// The words of an intrinsic's record name, sorted and without a target's.
static std::vector<StringRef> getWords(StringRef Name, const TargetInfo &M) {
  std::vector<StringRef> Words;
  for (StringRef Word : split(Name, '_'))
    if (!is_contained(M.IntrinsicPrefixes, Word))
      Words.push_back(Word);
  sort(Words);
  return Words;
}

static StringRef findLookAlike(StringRef Name, ArrayRef<StringRef> Existing,
                               const TargetInfo &M) {
  std::string Spelt = Name.str();
  std::replace_if(
      Spelt.begin(), Spelt.end(), [](char C) { return !isAlnum(C); }, '_');
  StringRef Nearest = findNearest(Spelt, Existing, Name.size() < 24 ? 2 : 3);
  if (!Nearest.empty())
    return Nearest;
  // A target's intrinsic may well have the name of a generic one.
  const auto *Reordered = find_if(Existing, [&](StringRef Other) {
    return Other.size() >= Name.size() &&
           getWords(Other, M) == getWords(Spelt, M);
  });
  return Reordered == Existing.end() ? "" : *Reordered;
}

/// An absent name may be another LLVM's intrinsic, so it is a slip only if it
/// is close to one that exists or cannot be one at all.
static void checkOptionalNames(RecordSet &Records, const TargetInfo &M,
                               FindingList &Found) {
  std::vector<std::string> Existing;
  Existing.reserve(M.Intrinsics.size());
  for (const IntrinsicInfo &I : M.Intrinsics)
    Existing.push_back("int_" + I.Enumerator);

  for (RecordReader &Reader : Records.read("SemanticsIfExists")) {
    if (Records.isShipped(Reader.getOrigin()))
      continue;
    std::vector<StringRef> Names = getValidWords(Reader.getDef(), "Names");
    // A name that stands beside its look-alike is meant to differ from it.
    std::vector<StringRef> Others;
    for (StringRef Name : Existing)
      if (!is_contained(Names, Name))
        Others.push_back(Name);

    for (StringRef Name : Names) {
      if (Records.Keeper.getDef(Name) ||
          M.IntrinsicsByEnumerator.contains(Name.substr(strlen("int_"))))
        continue;
      StringRef Nearest = findLookAlike(Name, Others, M);
      if (Nearest.empty() && isSymbol(Name))
        continue;
      Finding &Slip = Found.error(Reader.getOrigin(),
                                  "there is no intrinsic '" + Name +
                                      "', so the record says nothing of it" +
                                      suggest(Nearest));
      if (isSymbol(Name))
        Slip.note("if another LLVM has it, put the record under `if "
                  "!exists<Intrinsic>(\"" +
                  Name + "\") then`");
    }
  }
}

/// \p Glob, and then \p Glob with each alternative in the place of its braces.
static std::vector<std::string> getAlternatives(StringRef Glob) {
  std::vector<std::string> Globs = {Glob.str()};
  for (size_t Open = Glob.find('{'); Open != StringRef::npos;
       Open = Glob.find('{', Open + 1)) {
    auto [Choices, Rest] = Glob.substr(Open + 1).split('}');
    for (StringRef Choice : split(Choices, ','))
      Globs.push_back((Glob.take_front(Open) + Choice + Rest).str());
  }
  return Globs;
}

static void checkGlobs(RecordReader &Reader, RecordSet &Records,
                       const TargetInfo &M, FindingList &Found) {
  auto MatchesNothing = [&](const std::string &Text) {
    std::optional<NameGlob> Glob = expectedToOptional(NameGlob::create(Text));
    auto HasMatched = [&](RecordReader &Gone) {
      return Glob->matches(
          getDefaultName(StringRef(Gone.getSymbol("Name")).split('_').second));
    };
    return Glob &&
           none_of(M.Intrinsics,
                   [&](const IntrinsicInfo &I) { return I.matches(*Glob); }) &&
           none_of(Records.read("GoneIntrinsic"), HasMatched);
  };
  const Origin &Where = Reader.getOrigin();
  for (const NameGlob &Glob : Reader.getGlobs("Globs")) {
    // The project's globs serve several LLVMs, and a fork cannot edit them.
    if (Records.isShipped(Where)) {
      if (!Reader.is("SemanticsMatching") || !MatchesNothing(Glob.str()))
        continue;
      Finding &Idle = Found.warning(Where, "no intrinsic's name matches '" +
                                               Glob.str() + "'");
      std::string Name = "int_" + Glob.str().substr(strlen("llvm."));
      replace(Name, '.', '_');
      askForFate(Idle, Records, isSymbol(Name) ? Name : "OLD_NAME");
      continue;
    }
    std::vector<std::string> Globs = getAlternatives(Glob.str());
    if (auto Idle = find_if(Globs, MatchesNothing); Idle != Globs.end())
      Found.error(
          Where, "no intrinsic's name matches '" + *Idle +
                     "'; if another LLVM has them, put that part under a macro "
                     "such as LLVM_23_OR_LATER");
  }
}

FindingList isem::checkSubjects(RecordSet &Records, const TargetInfo &M) {
  FindingList Found;
  checkOptionalNames(Records, M, Found);
  for (StringRef Class : {"SemanticsMatching", "FamilyCorrection"})
    for (RecordReader &Reader : Records.read(Class))
      checkGlobs(Reader, Records, M, Found);
  return Found;
}
