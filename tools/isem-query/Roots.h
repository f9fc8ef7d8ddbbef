//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the text of a root file tells, which it does even if it cannot be
/// parsed.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_ROOTS_H
#define ISEM_TOOLS_ISEM_QUERY_ROOTS_H

#include "Support/Origin.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace llvm::isem::query {

struct Root {
  std::string Path;
  /// The name of its Target record.
  std::string Target;
  /// The target's own root file, if this one only adds to it.
  std::string Base;
  /// The strings in the Target record: the prefixes of its intrinsics, among
  /// others.
  std::vector<std::string> Prefixes;
  /// Where each name that starts with int_ is written. The paths are the keys
  /// of SeenLines.
  StringMap<std::vector<Origin>> Mentions;
  /// The names of which an IntrinsicFate tells.
  StringSet<> Settled;
  /// For each file, the lines that the preprocessor leaves in.
  StringMap<DenseSet<unsigned>> SeenLines;
};

/// Searches TableGen's -I folders, and follows its macros.
Expected<Root> scanRoot(const char *Argv0, StringRef File);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_ROOTS_H
