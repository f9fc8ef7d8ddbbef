//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Starts from all that may be deleted, and keeps whatever other code needs.
///
//===----------------------------------------------------------------------===//

#include "Prune.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::isem::dropin;

bool Knowledge::knows(const Piece &P) const {
  return Hashes.count(P.getHash()) ||
         (P.SpeaksForItself && Covered.grants(P.Claims.front()));
}

std::optional<Claim> Knowledge::findReason(const Piece &P) const {
  if (P.isHelper())
    return Claim();
  for (const Claim &C : P.Claims)
    if (Covered.grants(C))
      return C;
  if (Unwanted.count(P.getHash()))
    return Claim{Scope(P.Claims.front())};
  return std::nullopt;
}

/// Whether the folder of \p File names \p Method anywhere else than there, and
/// in the one declaration.
static bool isUsedElsewhere(StringRef Method, StringRef File) {
  size_t Uses = 0;
  std::error_code EC;
  for (sys::fs::recursive_directory_iterator
           Other(sys::path::parent_path(File), EC),
       End;
       !EC && Other != End; Other.increment(EC))
    if (StringRef Path = Other->path();
        Path != File && (Path.ends_with(".cpp") || Path.ends_with(".h")))
      if (auto Text = MemoryBuffer::getFile(Path))
        Uses += (*Text)->getBuffer().count(Method);
  return EC || Uses > 1;
}

static bool mayDelete(const Piece &P, const Survey &S, const Knowledge &K) {
  if (!P.isHelper())
    return all_of(S.getClosure(P.Name), [&](const std::string &Used) {
      return K.knows(*S.find(Used));
    });
  if (S.File.getPath().ends_with(".h"))
    return K.DeletedMethods.count(P.Name);
  return K.knows(P) &&
         !(P.IsMethod && isUsedElsewhere(P.Name, S.File.getPath()));
}

static std::vector<Cut> getOwnedCuts(const Survey &S, const Deletions &Chosen) {
  std::map<size_t, Cut> Cuts;
  for (const Cut &C : S.Cuts)
    if (all_of(C.Owners,
               [&](const std::string &Name) { return Chosen.count(Name); }))
      Cuts.try_emplace(C.Begin, C);
  return {make_second_range(Cuts).begin(), make_second_range(Cuts).end()};
}

/// Keeps each piece that the code which is left would miss. Returns whether
/// there was one.
static bool keepNeeded(const Survey &S, Deletions &Chosen) {
  SourceFile Left(S.File.getPath().str(),
                  applyCuts(S.File.getText(), getOwnedCuts(S, Chosen)));
  auto IsUsed = [&](StringRef Name) {
    return any_of(Left.getTokens(), [&](StringRef Token) {
      return Token == Name || (Token[0] == '#' && Token.contains(Name));
    });
  };
  auto Stays = [&](const std::string &Name) { return !Chosen.count(Name); };
  size_t Before = Chosen.size();
  for (const auto &[Name, P] : S.Pieces)
    if (!Stays(Name) &&
        (any_of(P.GoesWith, Stays) || any_of(P.Declares, IsUsed)))
      Chosen.erase(Name);
  return Chosen.size() != Before;
}

Deletions isem::dropin::chooseDeletions(const Survey &S, const Knowledge &K) {
  Deletions Chosen;
  for (const auto &[Name, P] : S.Pieces)
    if (std::optional<Claim> Reason = K.findReason(P);
        Reason && !P.MustStay && mayDelete(P, S, K))
      Chosen[Name] = *Reason;
  while (keepNeeded(S, Chosen))
    ;
  return Chosen;
}

/// The length of the line end that \p Text starts with, if a blank line
/// follows.
static size_t measureBlankLine(StringRef Text) {
  for (StringRef Blank : {"\n\n", "\r\n\r\n"})
    if (Text.starts_with(Blank))
      return Blank.size() / 2;
  return 0;
}

std::vector<Cut> isem::dropin::chooseCuts(const Survey &S,
                                          const Deletions &Chosen) {
  StringRef Text = S.File.getText();
  std::vector<Cut> Cuts = getOwnedCuts(S, Chosen);
  for (auto First = Cuts.begin(), Last = First; First != Cuts.end();
       First = ++Last) {
    while (Last + 1 != Cuts.end() && Last[1].Begin == Last->End)
      ++Last;
    StringRef Before = Text.take_front(First->Begin);
    StringRef After = Text.substr(Last->End);
    StringRef LineBefore = Before.substr(Before.rfind('\n') + 1);
    bool OpensBlock = Before.ends_with("{") || Before.ends_with(":");
    bool EndsLine = After.empty() || After[0] == '\n' || After[0] == '\r';
    // A comment or a directive would take in the rest of the line.
    if (!EndsLine && (LineBefore.contains("//") || LineBefore.contains('#')))
      First->Begin = std::min(Text.find('\n', First->Begin) + 1, First->End);
    else if (OpensBlock &&
             (Last + 1 == Cuts.end() || Last[1].Begin > Last->End + 1))
      Last->End += measureBlankLine(After);
    else if (EndsLine && !measureBlankLine(After) &&
             !After.ltrim().starts_with("}"))
      First->Begin += measureBlankLine(Text.substr(First->Begin));
  }
  return Cuts;
}

std::string isem::dropin::applyCuts(StringRef Text, ArrayRef<Cut> Cuts) {
  std::string Result;
  size_t Done = 0;
  for (const Cut &C : Cuts) {
    Result += Text.slice(Done, C.Begin);
    Done = C.End;
  }
  return Result + Text.substr(Done).str();
}
