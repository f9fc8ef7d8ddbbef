//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Follows handles through variables.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_STOREDHANDLES_H
#define ISEM_LIB_RESOURCEREPAIR_STOREDHANDLES_H

#include "ResourceRules.h"
#include <deque>

namespace llvm::isem {

/// A part of a local variable from which a load may give any of the handles
/// that are stored to it.
struct HandleCell {
  AllocaInst *Variable = nullptr;
  /// Whether it is the whole variable, because some offset is not constant.
  bool IsIndexed = false;
  /// Whether it takes more than one handle.
  bool IsMerge = false;
  SmallVector<StoreInst *> Stores;
};

class StoredHandles {
public:
  StoredHandles(Function &F, const ResourceRules &Rules);

  /// The cell that the load or store \p V accesses. Null unless every access to
  /// the variable is known.
  const HandleCell *getCell(const Value &V) const { return CellOf.lookup(&V); }
  /// Whether \p V loads one of several handles in a way that cannot be
  /// followed.
  bool isAmbiguous(const Value &V) const { return Ambiguous.contains(&V); }
  /// If \p V loads a global that is only ever given one handle, the call that
  /// makes it, which takes only constants. It may be in another function.
  CallBase *getBinding(const Value &V) const { return Bindings.lookup(&V); }

private:
  void addVariable(AllocaInst &Variable);
  void addLoadOfGlobal(LoadInst &Load, const GlobalHandles &Handles);

  std::deque<HandleCell> Cells;
  DenseMap<const Value *, HandleCell *> CellOf;
  SmallPtrSet<const Value *, 4> Ambiguous;
  DenseMap<const Value *, CallBase *> Bindings;
};

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_STOREDHANDLES_H
