//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells the maintainer where a tree's code differs from what isem knows.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_REPORT_H
#define ISEM_TOOLS_ISEM_DROP_IN_REPORT_H

#include "Manifest.h"
#include "Prune.h"

namespace llvm::isem::dropin {

struct Report {
  /// The places and names of the pieces that still run beside the records.
  std::vector<std::string> Unknown;
  std::vector<std::string> Warnings;
};

/// The maintainer's answer: the names that --replace gives, and whether each
/// has been found.
struct Replacements : std::map<std::string, bool> {
  /// A name stands for a piece, or for either half of one such as `f:case`.
  bool take(StringRef Piece);

  /// The hashes of the pieces that they, or those of earlier runs, stood for.
  /// A piece that the tree lacks has its name here.
  std::set<std::string> Hashes;
};

/// \p Now says what is deleted from the file of \p S, which becomes \p Final.
void reportUnknown(const Survey &S, const Knowledge &K,
                   const Manifest::Hooked &Now, StringRef Path,
                   const SourceFile &Final, Report &Told);

/// Fails if a helper has come back changed, and would never be called.
Error checkCallers(const Survey &S, const Knowledge &K,
                   const Manifest::Hooked &Earlier);

/// Fails if the tree has taken a case out of a table that isem otherwise knows,
/// and the records would put it back. Of a fold it only warns.
Error checkRemovals(const Survey &S, const Knowledge &K,
                    const Manifest::Hooked &Now, Replacements &Replaced,
                    Report &Told);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_REPORT_H
