//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each run starts from the file as it would be without isem, so that the
/// result does not depend on the runs before it.
///
//===----------------------------------------------------------------------===//

#include "HookedFile.h"
#include "Diff.h"
#include "Restore.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem::dropin;

std::vector<const Hook *> isem::dropin::getHooks(StringRef Path) {
  std::vector<const Hook *> Hooks;
  for (const Hook &H : getHooks())
    if (H.Path == Path)
      Hooks.push_back(&H);
  return Hooks;
}

Survey isem::dropin::survey(const SourceFile &File,
                            ArrayRef<const Hook *> Hooks, StringSet<> Hooked) {
  Survey S(File);
  S.Hooked = std::move(Hooked);
  bool HasPieces = false;
  for (const Hook *H : Hooks)
    if (H->Find) {
      H->Find(S);
      HasPieces = true;
    }
  if (HasPieces && File.isCXX())
    S.addHelpers();
  return S;
}

Error HookedFile::open(const ChangeSet &Tree) {
  FullPath = Tree.getFullPath(Path);
  if (Error E = Tree.read(Path).moveInto(OnDisk))
    return E;
  return removeInsertions({FullPath, OnDisk.value_or("")}, Earlier.Inserted)
      .moveInto(Bare);
}

const Survey &HookedFile::restore(const Coverage &Covered) {
  // The case of an intrinsic that is gone would not compile.
  for (const auto &[Name, Piece] : make_early_inc_range(Earlier.Deleted))
    if (StringRef Facts = Piece.Reason.Facts,
        Case = StringRef(Name).split(':').second;
        Covered.Parts.has({Piece.Reason.Target, ""}) && !Case.empty() &&
        is_contained(split(Facts, ' '), Case) &&
        !Covered.states(Piece.Reason.Target, ("intrinsic " + Case).str()))
      Earlier.Deleted.erase(std::string(Name));

  std::string Text = Bare.Text;
  if (OnDisk && !Copy.Cuts.empty()) {
    auto List = [&](const std::string &Version) {
      PieceHashes Hashes;
      SourceFile File(FullPath, Version);
      Survey S = survey(File, getHooks(Path));
      for (const auto &[Name, P] : S.Pieces)
        Hashes[Name] = P.getHash();
      return Hashes;
    };
    Restorer Restoring(Bare, Copy, List);
    Restoring.forgetRemoved(Earlier.Deleted);
    Text = Restoring.restore(Earlier.Deleted);
  }
  Whole = std::make_unique<SourceFile>(FullPath, Text);
  Found = std::make_unique<Survey>(survey(*Whole, getHooks(Path)));
  return *Found;
}

/// Code may only be deleted for a hook that has a place.
Expected<std::vector<const Hook *>>
HookedFile::chooseHooks(const Coverage &Covered, Report &Told) const {
  std::vector<const Hook *> Chosen;
  for (const Hook *H : getHooks(Path)) {
    if (!Covered.Parts.has(H->Where))
      continue;
    SourceFile Trial(FullPath, Whole->getText().str());
    Error Fault = !OnDisk ? Trial.error("cannot find this file")
                  : H->Loss.empty() || !H->Place ? Error::success()
                                                 : H->Place(Trial, Covered);
    if (!Fault) {
      Chosen.push_back(H);
      continue;
    }
    if (H->Loss.empty() || any_of(Bare.Removed, [&](const Insertion &Lines) {
          return StringRef(Lines.Text).contains(H->Mark);
        }))
      return Fault;
    std::string Warning = toString(std::move(Fault)) + ", so " + H->Loss;
    if (!is_contained(Told.Warnings, Warning))
      Told.Warnings.push_back(Warning);
  }
  return Chosen;
}

void HookedFile::acceptReplaced(const Survey &S, Knowledge &K,
                                Replacements &Replaced) {
  for (const auto &[Name, P] : S.Pieces) {
    std::string Hash = P.getHash();
    auto Old = Earlier.Deleted.find(Name);
    bool WasUnwanted = Old != Earlier.Deleted.end() &&
                       Old->second.Hash == Hash &&
                       Old->second.Reason.Facts.empty();
    // A known piece that no record replaces goes only by its whole name.
    bool IsNew = Replaced.take(Name) &&
                 (!K.knows(P) || (Replaced.count(Name) && !K.findReason(P)));
    if (IsNew || WasUnwanted)
      K.Unwanted.insert(Hash);
    if (IsNew) {
      K.Hashes.insert(Hash);
      Replaced.Hashes.insert(Hash);
    }
  }
}

void HookedFile::relyOn(const Claim &C) {
  for (StringRef Fact : split(C.Facts, ','))
    if (!Fact.empty())
      ReliesOn[C.Target].insert(Fact.str());
}

void HookedFile::prune(const Survey &S, Knowledge &K) {
  Deletions Chosen = chooseDeletions(S, K);
  for (const auto &[Name, P] : S.Pieces) {
    auto Deleted = Chosen.find(Name);
    if (Deleted == Chosen.end()) {
      for (const Claim &C : P.Claims)
        relyOn(C);
      continue;
    }
    Entry.Deleted[Name] = {P.getHash(), Deleted->second};
    if (P.IsMethod)
      K.DeletedMethods.insert(Name);
  }
  Undo = {Whole->getText().str(), chooseCuts(S, Chosen)};
}

/// Check.cmake drops the same characters, which a list of CMake cannot hold or
/// which are only layout.
static std::string squeeze(StringRef Code) {
  std::string Kept;
  copy_if(Code, std::back_inserter(Kept), [](char C) {
    return isAlnum(C) || StringRef("_(){}<>=!&|+*/%^~?:.,-").contains(C);
  });
  return Kept;
}

/// An edit of code that a deleted piece shared with another merges without a
/// conflict, and would then miss the deleted one.
void HookedFile::listSharedCode(const Survey &S) {
  std::string Left = squeeze(Result.value_or(""));
  for (auto &[Name, Deleted] : Entry.Deleted) {
    // Without the backup, only the manifest knows what a piece had.
    for (const std::string &Text : std::exchange(Deleted.Shared, {}))
      if (StringRef(Left).contains(Text))
        Deleted.Shared.insert(Text);
    if (Deleted.isHelper() || !S.find(Name))
      continue;
    for (const std::string &Used : S.getClosure(Name))
      for (Tokens Run : S.find(Used)->Code) {
        if (Run.empty())
          continue;
        StringRef Code(Run.front().begin(),
                       Run.back().end() - Run.front().begin());
        size_t Begin = Code.begin() - S.File.getText().begin();
        auto Holds = [&](const Cut &C) {
          return C.Begin <= Begin && Begin < C.End;
        };
        if (std::string Text = squeeze(Code); !Text.empty() &&
                                              none_of(Undo.Cuts, Holds) &&
                                              StringRef(Left).contains(Text))
          Deleted.Shared.insert(Text);
      }
  }
}

/// Deals with the pieces that were deleted and could not be put back.
Error HookedFile::settleMissing(SourceFile &Pruned, const Coverage &Covered,
                                Replacements &Replaced, Report &Told) {
  std::vector<StringRef> Needed, Lost;
  bool IsUnsafe = false;
  for (const auto &[Name, Old] : Earlier.Deleted) {
    if (Found->find(Name))
      continue;
    DeletedPiece Missing = Old;
    bool IsHelper = Old.isHelper();
    if (Replaced.take(Name) && !Covered.grants(Old.Reason))
      Missing = {"", {Scope(Old.Reason)}};
    if (Covered.grants(Missing.Reason)) {
      Entry.Deleted[Name] = Missing;
    } else if (Missing.Hash.empty() && !Covered.Parts.has(Missing.Reason)) {
      Lost.push_back(Name);
      IsUnsafe |= !IsHelper && Missing.Reason.Part != "folds";
    } else if (!IsHelper) {
      Needed.push_back(Name);
    }
  }

  if (!Needed.empty())
    return Pruned.error(
        formatv("the tree needs {} again, and {} has no copy that fits; get "
                "that file from the checkout in which the code was deleted, or "
                "the code from your history, or give it up with --replace={}",
                join(Needed, ", "), BackupPath, join(Needed, ",")));
  if (Lost.empty())
    return Error::success();
  std::string Advice = "put back " + join(Lost, ", ") + " from your history";
  Told.Warnings.push_back(FullPath + ": isem has no copy of what was deleted " +
                          "by hand; " + Advice);
  // The compiler would be wrong without it, and not only slower.
  if (IsUnsafe && Pruned.isCXX() && !Pruned.getTokens().empty())
    Pruned.insertBefore(Pruned.getTokens().front(),
                        "#error \"" + Advice + "\"\n");
  return Error::success();
}

/// Inserted lines stay on their side of any code that was added since.
void HookedFile::keepPlaces(SourceFile &Pruned) const {
  PlaceFinder Places(Bare.Text, Pruned.getText());
  for (Insertion &Lines : Pruned.Inserted)
    for (const Insertion &Old : Bare.Removed)
      if (Old.Text == Lines.Text && Old.Offset)
        if (std::optional<size_t> Place = Places.find(Old.Offset);
            Place && Places.find(Old.Offset - 1) == *Place - 1)
          Lines.Offset = *Place;
}

Error HookedFile::plan(Knowledge &K, Replacements &Replaced, Report &Told) {
  restore(K.Covered);
  Expected<std::vector<const Hook *>> Hooks = chooseHooks(K.Covered, Told);
  if (!Hooks || !OnDisk)
    return Hooks.takeError();
  Survey S = survey(*Whole, *Hooks, Found->Hooked);
  acceptReplaced(S, K, Replaced);
  prune(S, K);

  SourceFile Pruned(FullPath, applyCuts(Undo.Text, Undo.Cuts));
  for (const Hook *H : *Hooks)
    if (Error E = H->Place ? H->Place(Pruned, K.Covered) : Error::success())
      return E;
  keepPlaces(Pruned);
  Entry.Inserted = Pruned.Inserted;
  if (Error E = settleMissing(Pruned, K.Covered, Replaced, Told))
    return E;
  for (const DeletedPiece &Deleted : make_second_range(Entry.Deleted))
    relyOn(Deleted.Reason);
  const std::string &Text = Result.emplace(Pruned.getResult());
  listSharedCode(S);
  reportUnknown(S, K, Entry, Path, {FullPath, Text}, Told);
  return joinErrors(checkCallers(S, K, Earlier),
                    checkRemovals(S, K, Entry, Replaced, Told));
}
