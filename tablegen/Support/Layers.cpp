//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Settles which statements count.
///
//===----------------------------------------------------------------------===//

#include "Support/Layers.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::isem;

static bool replaces(const Statement &Winner, const Statement &Loser) {
  return getRank(Winner.Where, Winner.Force) >
             getRank(Loser.Where, Loser.Force) &&
         (!Loser.IsNeed || Winner.Force == Strength::Override);
}

static std::string describeConflict(const Statement &Later,
                                    const Statement &Earlier) {
  if (Later.Answer.empty())
    return "two records give the " + Later.Topic + " of " + Later.Subject;
  return Later.Answer + " conflicts with " + Earlier.Answer + " for " +
         Later.Subject;
}

std::vector<Layers::Outcome>
Layers::resolve(ArrayRef<Statement> All,
                function_ref<Agreement(size_t, size_t)> Compare) {
  auto Agree = [&](size_t A, size_t B) {
    if (Compare)
      return Compare(A, B);
    return !All[A].Answer.empty() && All[A].Answer == All[B].Answer
               ? Agreement::Same
               : Agreement::Conflict;
  };
  MapVector<std::pair<StringRef, StringRef>, SmallVector<size_t>> Groups;
  for (auto [Index, S] : enumerate(All))
    Groups[{S.Subject, S.Topic}].push_back(Index);

  std::vector<Outcome> Outcomes(All.size(), Outcome::Stands);
  DenseSet<std::pair<const char *, const char *>> Reported;
  for (ArrayRef<size_t> Group : make_second_range(Groups)) {
    SmallVector<size_t> Kept;
    for (size_t Index : Group) {
      const Statement &S = All[Index];
      std::optional<size_t> Winner;
      for (size_t Other : Group)
        if (replaces(All[Other], S) &&
            (!Winner || replaces(All[Other], All[*Winner])))
          Winner = Other;
      const auto *Clash = find_if(Kept, [&](size_t Earlier) {
        return !Winner && Agree(Index, Earlier) != Agreement::AddUp;
      });
      if (!Winner && Clash == Kept.end()) {
        Kept.push_back(Index);
        continue;
      }
      Outcomes[Index] = Outcome::Dropped;
      if (Winner) {
        if (Outcomes[*Winner] == Outcome::Stands)
          Outcomes[*Winner] = Outcome::ReplacesAnother;
        if (!S.Where.isOfFork() && All[*Winner].Where.isOfFork())
          Replacements.push_back({S, All[*Winner]});
        continue;
      }
      // Two records may conflict on many subjects, and one error says enough.
      const Statement &Other = All[*Clash];
      if (Agree(Index, *Clash) == Agreement::Conflict &&
          Reported
              .insert({S.Where.getLoc().getPointer(),
                       Other.Where.getLoc().getPointer()})
              .second)
        Found.error(S.Where, describeConflict(S, Other) + S.Cure)
            .note(Other.Where, "the other record is here");
    }
  }
  return Outcomes;
}
