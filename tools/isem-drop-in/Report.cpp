//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the code that is changed, added or taken out.
///
//===----------------------------------------------------------------------===//

#include "Report.h"
#include "HookedFile.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem::dropin;

bool Replacements::take(StringRef Piece) {
  auto [Function, Case] = Piece.split(':');
  bool IsNamed = false;
  for (auto &[Name, WasFound] : *this)
    if (is_contained({Piece, Function, Case}, Name))
      IsNamed = WasFound = true;
  return IsNamed;
}

void isem::dropin::reportUnknown(const Survey &S, const Knowledge &K,
                                 const Manifest::Hooked &Now, StringRef Path,
                                 const SourceFile &Final, Report &Told) {
  // Each name, and the known pieces that stay because of it.
  MapVector<StringRef, SetVector<StringRef>> Causes;
  for (const auto &[Name, P] : S.Pieces) {
    if (P.isHelper() || Now.Deleted.count(Name))
      continue;
    if (!K.knows(P))
      Causes[Name];
    if (K.findReason(P))
      for (const std::string &Used : S.getClosure(Name))
        if (const Piece *Helper = S.find(Used);
            Helper != &P && !K.knows(*Helper))
          Causes[Helper->Name].insert(Name);
  }
  if (Causes.empty())
    return;

  Survey Places = survey(Final, getHooks(Path));
  for (const auto &[Name, Users] : Causes) {
    const Piece *P = Places.find(Name.str());
    std::string Line =
        formatv("llvm/{}:{}: {}", Path,
                P ? Final.getLine(P->Code.front().front()) : 1, Name);
    if (const Piece *Own = S.find(Name.str());
        Own->Yields && K.findReason(*Own))
      Line += " (the records overrule it)";
    if (!Users.empty())
      Line += " (used by " + join(Users, ", ") + ")";
    Told.Unknown.push_back(std::move(Line));
  }
}

Error isem::dropin::checkCallers(const Survey &S, const Knowledge &K,
                                 const Manifest::Hooked &Earlier) {
  std::set<std::string> Called;
  for (const auto &[Name, P] : S.Pieces)
    if (!P.isHelper())
      for (const std::string &Used : S.getClosure(Name))
        Called.insert(Used);
  Faults Found;
  for (const auto &[Name, P] : S.Pieces)
    if (P.isHelper() && Earlier.Deleted.count(Name) && !Called.count(Name) &&
        !K.knows(P) && !S.File.getPath().ends_with(".h"))
      Found.add(S.File.error(formatv(
          "{0} has come back changed, but the code that called it has not; get "
          "{1} from the checkout in which that was deleted, or the code from "
          "your history, or state the change in your records and pass "
          "--replace={0}",
          Name, BackupPath)));
  return Found.take();
}

Error isem::dropin::checkRemovals(const Survey &S, const Knowledge &K,
                                  const Manifest::Hooked &Now,
                                  Replacements &Replaced, Report &Told) {
  Faults Found;
  for (const auto &[Function, Table] : S.Tables)
    for (const auto &Version : K.Versions) {
      std::vector<std::string> Absent;
      size_t Known = 0;
      for (const auto &[Name, Hash] : Version) {
        if (StringRef(Name).split(':').first != Function || Name == Function)
          continue;
        auto Deleted = Now.Deleted.find(Name);
        if (Deleted != Now.Deleted.end())
          Known += Deleted->second.Hash == Hash;
        else if (const Piece *P = S.find(Name))
          Known += P->getHash() == Hash;
        else
          Absent.push_back(Name);
      }
      // Otherwise the tree's code is not of this version.
      if (Known <= Absent.size())
        continue;
      for (const std::string &Name : Absent) {
        std::string Fact = Table.Facts + " " + Name.substr(Function.size() + 1);
        if (Replaced.take(Name))
          Replaced.Hashes.insert(Name);
        if (Replaced.Hashes.count(Name) ||
            !K.Covered.states(Table.Target, Fact) ||
            K.Covered.states(Table.Target, "own " + Fact))
          continue;
        Error Fault = S.File.error(formatv(
            "the tree has taken out {0}, but isem's records still state `{1}`; "
            "state what is right in your own, or keep isem's with "
            "--replace={0}",
            Name, Fact));
        // A rule is proved, whatever became of the fold.
        if (Table.Part == "folds")
          Told.Warnings.push_back(toString(std::move(Fault)));
        else
          Found.add(std::move(Fault));
      }
    }
  return Found.take();
}
