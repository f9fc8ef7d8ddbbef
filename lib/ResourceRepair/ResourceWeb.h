//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The instructions that stand between resources and their accesses.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_RESOURCEWEB_H
#define ISEM_LIB_RESOURCEREPAIR_RESOURCEWEB_H

#include "Components.h"
#include "StoredHandles.h"

namespace llvm::isem {

/// Its nodes are the calls that make handles and pointers, and the phis,
/// selects, offsets, casts and local variables that pass them on. The first
/// store to a HandleCell stands for the cell.
class ResourceWeb {
public:
  ResourceWeb(Function &F, const ResourceRules &Rules);

  /// In the order of the function.
  ArrayRef<Value *> getNodes() const { return Nodes.getArrayRef(); }
  /// The uses of nodes by other instructions, in the order of the function.
  ArrayRef<Use *> getUses() const { return Uses; }
  const StoredHandles &getStored() const { return Stored; }

  bool contains(Value *V) const { return Nodes.contains(V); }
  /// What \p V takes its resource from. Empty for a root, such as a new handle.
  ValueInputs getInputs(Value &V) const;
  /// Whether the node \p V chooses at run time where its resource comes from.
  bool isMerge(const Value &V) const;
  /// Whether the root \p V is a pointer to ordinary memory.
  bool isPlain(Value &V) const;
  /// The loads for which StoredHandles::isAmbiguous() holds and matters.
  SmallVector<Instruction *> getAmbiguousLoads() const;

  /// Erases the nodes that no longer lead to a use. They may form cycles, which
  /// ordinary dead code removal leaves. The web is then out of date.
  void eraseUnused() const;

private:
  ValueInputs getOperands(Value &V) const;
  bool passesOn(Value &I) const;

  const ResourceRules &Rules;
  StoredHandles Stored;
  /// The values that reach an operand which must not come from a merge.
  SetVector<Value *> Traced;
  SetVector<Value *> Nodes;
  SmallVector<Use *> Uses;
};

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_RESOURCEWEB_H
