//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints the difference between two texts in the form that `patch` reads.
///
//===----------------------------------------------------------------------===//

#include "ChangeSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/Utils/LongestCommonSequence.h"
#include <map>

using namespace llvm;

constexpr size_t ContextLines = 3;

namespace {

/// Each line's position, and its text with its line end.
using NumberedLines = std::vector<std::pair<size_t, StringRef>>;

struct DiffLine {
  char Mark;
  StringRef Text;
  /// How many lines of each text come before it.
  size_t Old, New;
};

} // namespace

static NumberedLines splitLines(StringRef Text) {
  NumberedLines Lines;
  while (!Text.empty()) {
    Lines.emplace_back(Lines.size(),
                       Text.take_front(Text.split('\n').first.size() + 1));
    Text = Text.drop_front(Lines.back().second.size());
  }
  return Lines;
}

static std::vector<DiffLine> compare(const NumberedLines &Before,
                                     const NumberedLines &After) {
  std::map<size_t, size_t> Matches = {{Before.size(), After.size()}};
  if (!Before.empty() && !After.empty())
    longestCommonSequence<size_t, StringRef,
                          ArrayRef<NumberedLines::value_type>>(
        Before, After, std::equal_to<>(),
        [&](size_t Old, size_t New) { Matches[Old] = New; });

  std::vector<DiffLine> Lines;
  size_t Old = 0;
  size_t New = 0;
  for (auto [OldMatch, NewMatch] : Matches) {
    for (; Old < OldMatch; ++Old)
      Lines.push_back({'-', Before[Old].second, Old, New});
    for (; New < NewMatch; ++New)
      Lines.push_back({'+', After[New].second, Old, New});
    if (Old < Before.size())
      Lines.push_back({' ', Before[Old].second, Old, New});
    ++Old;
    ++New;
  }
  return Lines;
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
  std::vector<DiffLine> Lines = compare(splitLines(Before), splitLines(After));
  SmallVector<std::pair<size_t, size_t>> Hunks;
  for (auto [Index, Line] : enumerate(Lines)) {
    if (Line.Mark == ' ')
      continue;
    size_t Begin = Index - std::min(Index, ContextLines);
    if (Hunks.empty() || Begin > Hunks.back().second)
      Hunks.emplace_back(Begin, 0);
    Hunks.back().second = std::min(Index + 1 + ContextLines, Lines.size());
  }
  for (auto [Begin, End] : Hunks)
    printHunk(ArrayRef(Lines).slice(Begin, End - Begin), OS);
}
