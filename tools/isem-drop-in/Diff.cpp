//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Matches the lines of two texts, and prints what differs for `patch`.
///
//===----------------------------------------------------------------------===//

#include "Diff.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/Utils/LongestCommonSequence.h"

using namespace llvm;
using namespace llvm::isem::dropin;

constexpr size_t ContextLines = 3;

using Lines = std::vector<StringRef>;
using LinePair = std::pair<size_t, size_t>;

namespace {
struct DiffLine {
  char Mark;
  StringRef Text;
  /// How many lines of each text come before it.
  size_t Old, New;
};
} // namespace

/// Each has its line end, and an empty one stands for the end of the text.
static Lines splitLines(StringRef Text) {
  Lines Result;
  do {
    Result.push_back(Text.take_front(Text.split('\n').first.size() + 1));
    Text = Text.drop_front(Result.back().size());
  } while (!Result.back().empty());
  return Result;
}

/// The longest rising series of the lines that each text has exactly once.
static std::vector<LinePair> findAnchors(const Lines &Old, const Lines &New) {
  StringMap<std::array<SmallVector<size_t, 1>, 2>> Places;
  for (auto [Side, Text] : enumerate(std::array{&Old, &New}))
    for (auto [Index, Line] : enumerate(*Text))
      Places[Line.rtrim("\r\n").str() + (Line.empty() ? "" : "\n")][Side]
          .push_back(Index);
  std::map<size_t, size_t> Unique;
  for (const auto &Entry : Places)
    if (Entry.second[0].size() == 1 && Entry.second[1].size() == 1)
      Unique[Entry.second[0][0]] = Entry.second[1][0];

  std::vector<LinePair> Ends, Series;
  std::map<LinePair, LinePair> Previous;
  for (LinePair Pair : Unique) {
    auto Place = partition_point(
        Ends, [&](LinePair End) { return End.second < Pair.second; });
    if (Place != Ends.begin())
      Previous[Pair] = Place[-1];
    (Place == Ends.end() ? Ends.emplace_back() : *Place) = Pair;
  }
  for (Series.push_back(Ends.back()); Previous.count(Series.back());)
    Series.push_back(Previous[Series.back()]);
  return {Series.rbegin(), Series.rend()};
}

/// LLVM's algorithm needs memory for each line and each difference, so it only
/// gets the stretches between anchors. Line ends do not count, since a checkout
/// may convert them.
static std::map<size_t, size_t> matchLines(const Lines &Old, const Lines &New) {
  using Numbered = std::vector<std::pair<size_t, StringRef>>;
  auto Take = [](const Lines &Text, size_t &Next, size_t Anchor) {
    Numbered Stretch;
    for (; Next < Anchor; ++Next)
      Stretch.emplace_back(Next, Text[Next].rtrim("\r\n"));
    ++Next;
    return Stretch;
  };
  std::map<size_t, size_t> Matches;
  LinePair Next;
  for (LinePair Anchor : findAnchors(Old, New)) {
    Numbered Before = Take(Old, Next.first, Anchor.first);
    Numbered After = Take(New, Next.second, Anchor.second);
    if (!Before.empty() && !After.empty())
      longestCommonSequence<size_t, StringRef, ArrayRef<Numbered::value_type>>(
          Before, After, std::equal_to<>(),
          [&](size_t A, size_t B) { Matches[A] = B; });
    Matches.insert(Anchor);
  }
  return Matches;
}

PlaceFinder::PlaceFinder(StringRef Before, StringRef After)
    : Before(Before), After(After), OldLines(splitLines(Before)),
      NewLines(splitLines(After)), Matches(matchLines(OldLines, NewLines)) {}

size_t PlaceFinder::getLine(size_t Offset) const {
  return Before.take_front(Offset).count('\n');
}

std::optional<size_t> PlaceFinder::find(size_t Offset) const {
  auto Match = Matches.find(getLine(Offset));
  if (Match == Matches.end())
    return std::nullopt;
  size_t Column = Before.begin() + Offset - OldLines[Match->first].begin();
  return NewLines[Match->second].begin() - After.begin() + Column;
}

size_t PlaceFinder::findNear(size_t Offset) const {
  if (std::optional<size_t> Same = find(Offset))
    return *Same;
  size_t Next = Matches.lower_bound(getLine(Offset))->second;
  return Next ? NewLines[Next - 1].rtrim("\r\n").end() - After.begin() : 0;
}

size_t PlaceFinder::findNext(size_t Offset) const {
  auto Next = Matches.upper_bound(getLine(Offset));
  return Next == Matches.end() ? After.size()
                               : NewLines[Next->second].begin() - After.begin();
}

static std::vector<DiffLine> compare(const Lines &Before, const Lines &After) {
  std::vector<DiffLine> Result;
  size_t Old = 0;
  size_t New = 0;
  for (auto [OldMatch, NewMatch] : matchLines(Before, After)) {
    if (Before[OldMatch] != After[NewMatch])
      continue;
    for (; Old < OldMatch; ++Old)
      Result.push_back({'-', Before[Old], Old, New});
    for (; New < NewMatch; ++New)
      Result.push_back({'+', After[New], Old, New});
    if (!Before[Old].empty())
      Result.push_back({' ', Before[Old], Old, New});
    ++Old;
    ++New;
  }
  return Result;
}

static void printHunk(ArrayRef<DiffLine> Hunk, raw_ostream &OS) {
  auto CountWithout = [&](char Mark) -> size_t {
    return count_if(Hunk, [&](const DiffLine &L) { return L.Mark != Mark; });
  };
  size_t OldSize = CountWithout('+');
  size_t NewSize = CountWithout('-');
  OS << formatv("@@ -{},{} +{},{} @@\n", Hunk[0].Old + (OldSize != 0), OldSize,
                Hunk[0].New + (NewSize != 0), NewSize);
  for (const DiffLine &L : Hunk)
    OS << L.Mark << L.Text
       << (L.Text.ends_with("\n") ? "" : "\n\\ No newline at end of file\n");
}

void isem::dropin::printHunks(StringRef Before, StringRef After,
                              raw_ostream &OS) {
  std::vector<DiffLine> Diff = compare(splitLines(Before), splitLines(After));
  SmallVector<std::pair<size_t, size_t>> Hunks;
  for (auto [Index, Line] : enumerate(Diff)) {
    if (Line.Mark == ' ')
      continue;
    size_t Begin = Index - std::min(Index, ContextLines);
    if (Hunks.empty() || Begin > Hunks.back().second)
      Hunks.emplace_back(Begin, 0);
    Hunks.back().second = std::min(Index + 1 + ContextLines, Diff.size());
  }
  for (auto [Begin, End] : Hunks)
    printHunk(ArrayRef(Diff).slice(Begin, End - Begin), OS);
}
