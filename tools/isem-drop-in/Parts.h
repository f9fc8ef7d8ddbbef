//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The parts that a tree can have, and what the records of each answer for.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_PARTS_H
#define ISEM_TOOLS_ISEM_DROP_IN_PARTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <set>
#include <vector>

namespace llvm::isem::dropin {

/// One part, for one target.
struct Scope {
  std::string Target, Part;
};

/// Every part that each target has.
ArrayRef<Scope> getScopes();

/// The parts of each target. A target with no part was chosen, but has none of
/// the parts that were.
struct Selection : std::map<std::string, std::set<std::string>> {
  /// An empty target or part stands for any.
  bool has(const Scope &S) const;
  /// The targets that have a part.
  std::vector<std::string> getTargets() const;

  /// An empty list stands for those that are chosen already, or else for all.
  void add(ArrayRef<std::string> Targets, ArrayRef<std::string> Parts);
  /// An empty list stands for all.
  void remove(ArrayRef<std::string> Targets, ArrayRef<std::string> Parts);
};

/// What the tree must have for isem to take the place of some code.
struct Claim : Scope {
  /// Lines of the generator's -gen-coverage, separated by commas.
  std::string Facts = {};
};

struct Coverage {
  Selection Parts;
  std::map<std::string, StringSet<>> FactsOfTarget;

  bool states(const std::string &Target, StringRef Fact) const;
  bool grants(const Claim &C) const;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_PARTS_H
