//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Looks up a name, and offers the nearest for a slip.
///
//===----------------------------------------------------------------------===//

#include "Names.h"
#include "Model/Slips.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

StringRef query::getFirstWord(StringRef Name) {
  Name.consume_front("@");
  if (!Name.consume_front("llvm."))
    Name.consume_front("int_");
  return Name.take_until([](char C) { return C == '.' || C == '_'; });
}

std::string query::getRecordName(const IntrinsicInfo &I) {
  return "int_" + I.Enumerator;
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

Expected<const IntrinsicInfo &> query::findIntrinsic(const Model &M,
                                                     StringRef Name) {
  Name.consume_front("@");
  bool IsRecord = Name.starts_with("int_");
  std::string Full =
      IsRecord || Name.starts_with("llvm.") ? Name.str() : "llvm." + Name.str();
  StringMap<const IntrinsicInfo *> ByName;
  std::vector<StringRef> Names;
  Names.reserve(M.Intrinsics.size());
  for (const IntrinsicInfo &I : M.Intrinsics)
    Names.push_back(ByName.try_emplace(IsRecord ? getRecordName(I) : I.Name, &I)
                        .first->first());

  if (const IntrinsicInfo *Exact = ByName.lookup(Full))
    return *Exact;
  for (const std::string &Prefix : M.IntrinsicPrefixes)
    if (const IntrinsicInfo *I =
            ByName.lookup(("llvm." + Prefix + "." + Name).str()))
      return *I;
  SmallVector<StringRef> Stems = getStems(Full);
  for (StringRef Stem : Stems)
    if (const IntrinsicInfo *I = ByName.lookup(Stem);
        I && !I->Sig.Overloads.empty())
      return *I;

  constexpr unsigned MaxEdits = 3;
  Stems.insert(Stems.begin(), Full);
  StringRef Nearest;
  for (unsigned Edits = 1; Edits <= MaxEdits && Nearest.empty(); ++Edits)
    for (StringRef Stem : Stems)
      if (Nearest.empty())
        Nearest = findNearest(Stem, Names, Edits);
  return createStringError(M.TargetName + " has no intrinsic '" + Name + "'" +
                           suggest(Nearest));
}
