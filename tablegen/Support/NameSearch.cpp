//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares names by their edit distance, and takes mangled names apart.
///
//===----------------------------------------------------------------------===//

#include "Support/NameSearch.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace llvm::isem;

StringRef isem::findNearest(StringRef Wrong, ArrayRef<StringRef> Names,
                            unsigned MaxEdits) {
  StringRef Nearest;
  unsigned Fewest = MaxEdits + 1;
  for (StringRef Name : Names) {
    unsigned Edits = Wrong.edit_distance_insensitive(
        Name, /*AllowReplacements=*/true, MaxEdits);
    if (Edits < Fewest) {
      Nearest = Name;
      Fewest = Edits;
    }
  }
  return Nearest;
}

std::string isem::suggest(StringRef Name) {
  return Name.empty() ? "" : ("; did you mean '" + Name + "'?").str();
}

/// What is left of \p Name without the types at its end, for each place where
/// they may start. LLVM takes any suffix, and so would hide a slip.
static SmallVector<StringRef> getStems(StringRef Name) {
  Regex Type("^([ifp][0-9]+|bf16|ppcf128|(v|nxv|a)[0-9]+[a-z].*|sl?_.+|t.+t|"
             "isVoid|Metadata)(\\.|$)");
  SmallVector<StringRef> Stems;
  for (size_t Dot = Name.rfind('.'); Dot != StringRef::npos;
       Dot = Name.rfind('.', Dot))
    if (Type.match(Name.substr(Dot + 1)))
      Stems.push_back(Name.take_front(Dot));
  return Stems;
}

void NameMatch::printNote(raw_ostream &OS) const {
  if (!Namesake.empty())
    OS << "note: this is the generic intrinsic; there is also '" << Namesake
       << "'\n";
}

/// The whole names that \p Name may be short for, with the generic one first.
static SmallVector<std::string> complete(StringRef Name,
                                         ArrayRef<std::string> Prefixes) {
  if (Name.starts_with("int_") || Name.starts_with("llvm."))
    return {Name.str()};
  SmallVector<std::string> Whole = {"llvm." + Name.str()};
  for (const std::string &Prefix : Prefixes)
    Whole.push_back("llvm." + Prefix + "." + Name.str());
  return Whole;
}

NameMatch isem::matchIntrinsic(StringRef Name, ArrayRef<KnownIntrinsic> Known,
                               ArrayRef<std::string> Prefixes) {
  Name.consume_front("@");
  bool IsRecord = Name.starts_with("int_");
  StringMap<size_t> Positions;
  std::vector<StringRef> Names;
  Names.reserve(Known.size());
  for (auto [Position, I] : enumerate(Known)) {
    std::string Key = IsRecord ? "int_" + I.Enumerator.str() : I.Name.str();
    Names.push_back(Positions.try_emplace(Key, Position).first->first());
  }

  SmallVector<std::string> Whole = complete(Name, Prefixes);
  SmallVector<StringRef> Spellings(Whole.begin(), Whole.end());
  for (StringRef Each : Whole)
    append_range(Spellings, getStems(Each));
  NameMatch Match;
  for (auto [Index, Spelling] : enumerate(Spellings)) {
    auto Found = Positions.find(Spelling);
    if (Found == Positions.end() ||
        (Index >= Whole.size() && !Known[Found->second].IsOverloaded))
      continue;
    if (!Match.Position)
      Match.Position = Found->second;
    else if (Spelling.ends_with(Names[*Match.Position].split('.').second))
      Match.Namesake = Spelling;
  }
  if (Match.Position)
    return Match;

  constexpr unsigned MaxEdits = 3;
  for (unsigned Edits = 1; Edits <= MaxEdits; ++Edits)
    for (StringRef Spelling : Spellings) {
      Match.Nearest = findNearest(Spelling, Names, Edits);
      if (!Match.Nearest.empty())
        return Match;
    }
  return Match;
}
