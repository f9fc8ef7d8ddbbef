//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds what a person means by a name, and offers the nearest for a slip.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_SUPPORT_NAMESEARCH_H
#define ISEM_TABLEGEN_SUPPORT_NAMESEARCH_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm::isem {

/// The first of the \p Names that are fewest edits away from \p Wrong, ignoring
/// case. Empty if that takes more than \p MaxEdits.
StringRef findNearest(StringRef Wrong, ArrayRef<StringRef> Names,
                      unsigned MaxEdits);

/// The end of a message that offers \p Name, or nothing if that is empty.
std::string suggest(StringRef Name);

struct KnownIntrinsic {
  StringRef Name;
  StringRef Enumerator;
  bool IsOverloaded;
};

struct NameMatch {
  std::optional<size_t> Position;
  /// What to offer if nothing matches. May be empty.
  std::string Nearest;
  /// A target's intrinsic that the name fits as well as the generic one.
  std::string Namesake;

  /// Mentions the namesake, if there is one.
  void printNote(raw_ostream &OS) const;
};

/// \p Name is the name in IR, with or without its types, "llvm." or one of the
/// target's \p Prefixes, or else the name of the record.
NameMatch matchIntrinsic(StringRef Name, ArrayRef<KnownIntrinsic> Known,
                         ArrayRef<std::string> Prefixes);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_SUPPORT_NAMESEARCH_H
