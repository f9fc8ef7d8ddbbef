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

#include "Model/NameSearch.h"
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

NameMatch isem::matchIntrinsic(StringRef Name, ArrayRef<KnownIntrinsic> Known,
                               ArrayRef<std::string> Prefixes) {
  Name.consume_front("@");
  bool IsRecord = Name.starts_with("int_");
  std::string Full =
      IsRecord || Name.starts_with("llvm.") ? Name.str() : "llvm." + Name.str();
  StringMap<size_t> Positions;
  std::vector<StringRef> Names;
  Names.reserve(Known.size());
  for (auto [Position, I] : enumerate(Known)) {
    std::string Key = IsRecord ? "int_" + I.Enumerator.str() : I.Name.str();
    Names.push_back(Positions.try_emplace(Key, Position).first->first());
  }

  if (Positions.contains(Full))
    return {Positions.at(Full), ""};
  for (const std::string &Prefix : Prefixes)
    if (std::string Longer = "llvm." + Prefix + "." + Name.str();
        Positions.contains(Longer))
      return {Positions.at(Longer), ""};
  SmallVector<StringRef> Stems = getStems(Full);
  for (StringRef Stem : Stems)
    if (Positions.contains(Stem) && Known[Positions.at(Stem)].IsOverloaded)
      return {Positions.at(Stem), ""};

  constexpr unsigned MaxEdits = 3;
  Stems.insert(Stems.begin(), Full);
  for (unsigned Edits = 1; Edits <= MaxEdits; ++Edits)
    for (StringRef Stem : Stems)
      if (StringRef Nearest = findNearest(Stem, Names, Edits); !Nearest.empty())
        return {std::nullopt, Nearest.str()};
  return {};
}
