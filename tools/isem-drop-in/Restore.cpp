//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the places of deleted code by the lines around them.
///
//===----------------------------------------------------------------------===//

#include "Restore.h"
#include "Diff.h"
#include "Prune.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem::dropin;

void Restorer::forgetRemoved(
    std::map<std::string, DeletedPiece> &Deleted) const {
  constexpr size_t LongestLineEnd = 2;
  Names Unchanged, Absent;
  for (auto [Index, C] : enumerate(Earlier.Cuts)) {
    for (const std::string &Name : C.Owners) {
      // A helper may have been picked by hand, for a case that needs it.
      auto Piece = Deleted.find(Name);
      if (Piece == Deleted.end() || Piece->second.isHelper())
        continue;
      if (auto Back = Present.find(Name); Back == Present.end())
        Absent.insert(Name);
      else if (Back->second == Piece->second.Hash)
        Unchanged.insert(Name);
    }
    if (Index + 1 < Earlier.Cuts.size() &&
        Earlier.Cuts[Index + 1].Begin <= C.End + LongestLineEnd)
      continue;
    if (Unchanged.size() > Absent.size())
      for (const std::string &Name : Absent)
        Deleted.erase(Name);
    Unchanged.clear();
    Absent.clear();
  }
}

/// With \p OthersAreBack, the cuts that are not wanted are taken to have come
/// back, as they do in a merge.
std::string Restorer::putBack(const Names &Wanted, bool OthersAreBack) const {
  auto IsWanted = [&](const Cut &C) {
    return any_of(C.Owners,
                  [&](const std::string &Name) { return Wanted.count(Name); });
  };
  std::vector<Cut> Absent;
  copy_if(Earlier.Cuts, std::back_inserter(Absent),
          [&](const Cut &C) { return IsWanted(C) || !OthersAreBack; });
  std::string Pruned = applyCuts(Earlier.Text, Absent);
  StringRef Text = Now.Text;
  PlaceFinder Places(Pruned, Text);
  bool IsConverted =
      matchLineEnds("\n", Text) != matchLineEnds("\n", Earlier.Text);

  std::string Result;
  size_t Done = 0;
  size_t Skipped = 0;
  for (const Cut &C : Absent) {
    std::string Code = Earlier.Text.substr(C.Begin, C.End - C.Begin);
    size_t Offset = C.Begin - std::exchange(Skipped, Skipped + Code.size());
    if (!IsWanted(C))
      continue;
    if (IsConverted)
      Code = matchLineEnds(join(split(Code, '\r'), ""), Text);
    size_t Place = Places.findNear(Offset);
    // Among lines that were added there, the code goes where isem's stood.
    for (const Insertion &Lines : Now.Removed)
      if (Lines.Offset > Place && Lines.Offset <= Places.findNext(Offset) &&
          Text.slice(Place, Lines.Offset).count('\n') > 1)
        Place = Text.take_front(Lines.Offset - 1).rtrim('\r').size();
    Place = std::max(Place, Done);
    Result += Text.slice(std::exchange(Done, Place), Place).str() + Code;
  }
  return Result + Text.substr(Done).str();
}

/// The places are right if each piece is found there, and no other has changed.
std::optional<std::string> Restorer::tryToRestore(const Names &Wanted) const {
  for (bool OthersAreBack : {true, false}) {
    std::string Restored = putBack(Wanted, OthersAreBack);
    PieceHashes Found = List(Restored);
    if (includes(Found, Present) &&
        all_of(Wanted, [&](auto &Name) { return Found.count(Name); }))
      return Restored;
  }
  return std::nullopt;
}

std::string
Restorer::restore(const std::map<std::string, DeletedPiece> &Deleted) const {
  // The backup may be of another branch, or older than the manifest.
  PieceHashes Copies = List(Earlier.Text);
  Names Wanted;
  std::map<StringRef, Names> ByFunction;
  for (const auto &[Name, Piece] : Deleted)
    if (!Present.count(Name) && !Piece.Hash.empty() &&
        Copies[Name] == Piece.Hash) {
      Wanted.insert(Name);
      ByFunction[StringRef(Name).split(':').first].insert(Name);
    }
  if (std::optional<std::string> Restored = tryToRestore(Wanted))
    return *Restored;

  std::string Best = Now.Text;
  Names Fitting;
  for (Names Tried : make_second_range(ByFunction)) {
    Tried.insert(Fitting.begin(), Fitting.end());
    if (std::optional<std::string> Restored = tryToRestore(Tried)) {
      Best = std::move(*Restored);
      Fitting = std::move(Tried);
    }
  }
  return Best;
}
