//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The text and the JSON of `diff`.
///
//===----------------------------------------------------------------------===//

#include "Diff.h"
#include "Export/JSONMapper.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

using Names = std::set<std::string>;

/// The most members of a group that are named where it may be counted.
constexpr size_t MaxMembersNamed = 4;
constexpr size_t Width = 100;

static size_t countNames(const Comparison::Groups &Groups) {
  Names All;
  for (const Names &Group : make_second_range(Groups))
    All.insert(Group.begin(), Group.end());
  return All.size();
}

/// The whole words that sorted \p Members start with, and a star.
static std::string getGlob(ArrayRef<StringRef> Members) {
  StringRef Stem = Members.front();
  while (!Members.back().starts_with((Stem + ".").str()))
    Stem = Stem.rsplit('.').first;
  return (Stem + (Stem == Members.front() ? "*" : ".*")).str();
}

/// For each group: its members, or a glob and their number.
static std::vector<std::vector<std::string>>
splitIntoGroups(const Comparison &C, const Names &Chosen, bool ListAll) {
  std::map<std::string, SmallVector<StringRef>> ByStem;
  for (const std::string &Name : Chosen)
    ByStem[C.GroupOf.lookup(Name)].push_back(Name);
  std::vector<std::vector<std::string>> Parts;
  for (ArrayRef<StringRef> Members : make_second_range(ByStem)) {
    if (ListAll || Members.size() <= MaxMembersNamed)
      Parts.emplace_back(Members.begin(), Members.end());
    else
      Parts.push_back(
          {formatv("{} ({})", getGlob(Members), Members.size()).str()});
  }
  return Parts;
}

static void printFilled(ArrayRef<std::string> Items, unsigned Indent,
                        unsigned LaterIndent, raw_ostream &OS) {
  OS << indent(Indent) << Items.front();
  size_t Column = Indent + Items.front().size();
  for (StringRef Item : Items.drop_front()) {
    Column += Item.size() + 2;
    if (Column < Width) {
      OS << ", " << Item;
      continue;
    }
    OS << ",\n" << indent(LaterIndent) << Item;
    Column = LaterIndent + Item.size();
  }
  OS << '\n';
}

/// Each group starts a line.
static void printGroups(const Comparison &C, const Names &Chosen, bool ListAll,
                        raw_ostream &OS) {
  for (const auto &Group : splitIntoGroups(C, Chosen, ListAll))
    printFilled(Group, 2, 4, OS);
}

/// Prints the names that go under a sentence.
static void printNames(const Comparison &C, const Names &Chosen, bool ListAll,
                       raw_ostream &OS) {
  std::vector<std::string> Items;
  for (const auto &Group : splitIntoGroups(C, Chosen, ListAll))
    append_range(Items, Group);
  printFilled(Items, 4, 4, OS);
}

static void printGroups(const Comparison &C, const Comparison::Groups &Groups,
                        bool ListAll, raw_ostream &OS) {
  for (const auto &[Text, Group] : Groups) {
    OS << "  " << Text << " (" << Group.size() << ")\n";
    printNames(C, Group, ListAll, OS);
  }
}

static raw_ostream &printPlace(const Remark &Said, raw_ostream &OS) {
  const auto &[File, Line, Text] = Said;
  return OS << "  " << File << ':' << Line << ": " << Text << '\n';
}

void query::printComparison(const Comparison &C, bool ListAll,
                            raw_ostream &OS) {
  size_t Open = countNames(C.Decisions);
  OS << formatv("{}, from LLVM {} to {}: {} new, {} gone, {} changed; {} {} a "
                "decision{}\n",
                C.Target, C.OldVersion, C.NewVersion, C.Added.size(),
                C.Gone.size(), countNames(C.Changed), Open,
                Open == 1 ? "needs" : "need",
                C.ParseFailure.empty() ? "" : ", and the records do not parse");
  auto Section = [&](StringRef Title, const auto &Items) {
    if (!Items.empty())
      OS << '\n' << Title << '\n';
  };

  Section("The records cannot be parsed against the new LLVM", C.ParseFailure);
  if (!C.ParseFailure.empty()) {
    for (StringRef Line : split(StringRef(C.ParseFailure).rtrim(), '\n'))
      OS << "  " << Line << '\n';
    OS << "  Until they can, the decisions below may be too many or too few.\n";
  }
  Section("Needs a decision", C.Decisions);
  printGroups(C, C.Decisions, ListAll || C.ParseFailure.empty(), OS);
  Section("Records that name an intrinsic that is gone", C.Stale);
  for (const auto &Key : make_first_range(C.Stale))
    printPlace(Key, OS);
  Section("What else the generator says against the new LLVM", C.Complaints);
  for (const Remark &Said : C.Complaints)
    printPlace(Said, OS);
  Section("Records that have become needless", C.Needless);
  for (const auto &[Key, Group] : C.Needless)
    printNames(C, Group, /*ListAll=*/true, printPlace(Key, OS));
  Section("Gone", C.Gone);
  printGroups(C, C.Gone, ListAll, OS);
  Section("New", C.Added);
  printGroups(C, C.Added, ListAll, OS);
  Section("Changed", C.Changed);
  printGroups(C, C.Changed, ListAll, OS);
}

static json::Array listGroups(const Comparison::Groups &Groups) {
  json::Array List;
  for (const auto &[Text, Group] : Groups)
    List.push_back(json::Object{{"text", toText(Text)},
                                {"intrinsics", json::Array(Group)}});
  return List;
}

static json::Object locate(StringRef File, unsigned Line, StringRef Text) {
  return json::Object{
      {"file", toText(File)}, {"line", Line}, {"text", toText(Text)}};
}

static json::Array listGroups(const Comparison::GroupsByPlace &Groups) {
  json::Array List;
  for (const auto &[Key, Group] : Groups) {
    json::Object Item = std::apply(locate, Key);
    Item["intrinsics"] = json::Array(Group);
    List.push_back(std::move(Item));
  }
  return List;
}

json::Value query::toJSON(const Comparison &C) {
  json::Array Complaints;
  for (const Remark &Said : C.Complaints)
    Complaints.push_back(std::apply(locate, Said));
  return json::Object{{"target", C.Target},
                      {"old_version", C.OldVersion},
                      {"new_version", C.NewVersion},
                      {"parse_failure", toText(C.ParseFailure)},
                      {"decisions", listGroups(C.Decisions)},
                      {"stale", listGroups(C.Stale)},
                      {"complaints", std::move(Complaints)},
                      {"needless", listGroups(C.Needless)},
                      {"gone", json::Array(C.Gone)},
                      {"new", json::Array(C.Added)},
                      {"changed", listGroups(C.Changed)}};
}
