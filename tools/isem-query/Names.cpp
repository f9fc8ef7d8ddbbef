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
#include "Support/NameSearch.h"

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

Expected<const IntrinsicInfo &> query::findIntrinsic(const Model &M,
                                                     StringRef Name) {
  std::vector<KnownIntrinsic> Known;
  Known.reserve(M.Intrinsics.size());
  for (const IntrinsicInfo &I : M.Intrinsics)
    Known.push_back({I.Name, I.Enumerator, !I.Sig.Overloads.empty()});
  NameMatch Match = matchIntrinsic(Name, Known, M.IntrinsicPrefixes);
  Match.printNote(errs());
  if (Match.Position)
    return M.Intrinsics[*Match.Position];
  return createStringError(M.TargetName + " has no intrinsic '" + Name + "'" +
                           suggest(Match.Nearest));
}
