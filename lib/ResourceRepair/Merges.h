//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the phis and selects of values that the records say must not merge.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_MERGES_H
#define ISEM_LIB_RESOURCEREPAIR_MERGES_H

#include "Repair.h"
#include "llvm/ADT/SetVector.h"

namespace llvm {
class Use;
class Value;
} // namespace llvm

namespace llvm::isem {

class MergeRules {
public:
  explicit MergeRules(const ResourceDemands &Table) : Table(Table) {}

  /// Whether \p V is a call whose result must not merge.
  bool isSource(const Value &V) const;
  /// Whether \p U is an argument that must not come from a merge.
  bool isSink(const Use &U) const;

  /// Whether the user of \p U accesses the resource, and lets nothing escape.
  bool isAccess(const Use &U) const;

  /// Whether the result of \p V stands for the same resource as its first
  /// operand.
  static bool isLink(const Value &V);
  static bool isMerge(const Value &V);

  /// Whether \p V only computes such a value, and accesses nothing.
  bool isDerivation(const Value &V) const {
    return isLink(V) || isMerge(V) || isSource(V);
  }

  /// The merges of such values, in the reachable part of \p F.
  SetVector<Instruction *> findMerges(Function &F) const;

private:
  bool mustNotMerge(const Value &Call, unsigned AttributeIndex) const;

  const ResourceDemands &Table;
};

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_MERGES_H
