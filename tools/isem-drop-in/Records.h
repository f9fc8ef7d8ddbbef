//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the generator on the records that a tree will have, as its build will.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_RECORDS_H
#define ISEM_TOOLS_ISEM_DROP_IN_RECORDS_H

#include "ChangeSet.h"
#include "Common/Subprocess.h"
#include "Parts.h"
#include "llvm/ADT/SmallString.h"

namespace llvm::isem::dropin {

/// Texts, by their paths below llvm/.
using Files = std::map<std::string, std::string>;

/// The maintainer's file, which is the root of the target's records.
std::string getRootPath(StringRef Target);
/// Whether the tree's build can write this file too.
bool isCorrectionsPath(StringRef Path);

class Records {
public:
  /// \p Shipped is the folder with the files that isem has for a tree.
  Records(const ChangeSet &Tree, std::string Prefix, std::string Shipped)
      : Tree(Tree), Prefix(std::move(Prefix)), Shipped(std::move(Shipped)) {}
  Records(const Records &) = delete;
  ~Records();

  /// Fills in the facts of \p Covered, and adds the generated files to \p
  /// Copies. \p Intrinsics is the new text of Intrinsics.td, if it has one.
  Error read(const Contents &Intrinsics, Coverage &Covered, Files &Copies);

private:
  CommandLine getCommand(const std::string &Target, const Selection &Parts,
                         const Twine &Action) const;
  Expected<std::string> generate(const std::string &Target,
                                 const Selection &Parts,
                                 const Twine &Action) const;
  Error addCorrections(const Selection &Parts, Files &Copies) const;
  Error readCoverage(const std::string &Target, Coverage &Covered) const;
  Error addTests(const Selection &Parts, Files &Copies) const;

  const ChangeSet &Tree;
  std::string Prefix, Shipped;
  /// Holds the .td files that the tree does not have yet.
  SmallString<128> Scratch;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_RECORDS_H
