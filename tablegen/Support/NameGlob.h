//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A glob over names that owns its text, as GlobPattern does not.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_SUPPORT_NAMEGLOB_H
#define ISEM_TABLEGEN_SUPPORT_NAMEGLOB_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/GlobPattern.h"
#include <memory>

namespace llvm::isem {

class NameGlob {
public:
  /// How many globs the braces of one may expand to.
  static constexpr size_t MaxAlternatives = 256;

  static Expected<NameGlob> create(StringRef Text) {
    NameGlob Glob;
    Glob.Text = std::make_shared<const std::string>(Text);
    if (Error E = GlobPattern::create(*Glob.Text, MaxAlternatives)
                      .moveInto(Glob.Pattern))
      return E;
    return Glob;
  }

  bool matches(StringRef Name) const { return Pattern.match(Name); }
  std::string str() const { return Text ? *Text : ""; }

private:
  std::shared_ptr<const std::string> Text;
  GlobPattern Pattern;
};

inline bool matchesAny(ArrayRef<NameGlob> Globs, StringRef Name) {
  return any_of(Globs, [&](const NameGlob &G) { return G.matches(Name); });
}

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_SUPPORT_NAMEGLOB_H
