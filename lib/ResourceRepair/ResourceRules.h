//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Asks the records about values of the IR.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_RESOURCERULES_H
#define ISEM_LIB_RESOURCEREPAIR_RESOURCERULES_H

#include "GlobalHandles.h"
#include "Repair.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

namespace llvm::isem {

/// The way to an address from the object that it lies in.
struct Route {
  /// An indexer, a global or a local variable. Null if there is none nearby.
  Value *Base = nullptr;
  /// What the demands are asked of. Null unless the base is a resource.
  Type *Kind = nullptr;
  /// The type of what the base points to. May be null.
  Type *Contents = nullptr;
  SmallVector<GEPOperator *, 2> Offsets;
  bool IsCast = false;
  /// The offsets add up to a constant and a multiple of the stride.
  int64_t Constant = 0;
  uint64_t Stride = 0;
};

class ResourceRules : public ResourceDemands {
public:
  explicit ResourceRules(const ResourceDemands &Demands)
      : ResourceDemands(Demands) {}

  /// The functions that the records have something to say about, in order.
  SmallVector<Function *> findFunctions(Module &M) const;

  /// Zero if \p V calls no intrinsic.
  unsigned getIntrinsic(const Value &V) const;

  /// Whether \p V is a call whose result must not merge.
  bool isSource(const Value &V) const;
  /// Whether \p U is an argument that must not come from a merge.
  bool isSink(const Use &U) const;
  /// Whether the user of \p U accesses the resource, and lets nothing escape.
  bool isAccess(const Use &U) const;
  /// Whether \p V is a constant address within a global that is a resource.
  bool isGlobalResource(const Value &V) const;

  /// If \p V is an indexer, a call that makes a pointer from a handle, the use
  /// of that handle. Otherwise null.
  const Use *getIndexedHandle(const Value &V) const;
  /// Whether \p U, an argument of a source, must be a constant.
  bool mustBeConstant(const Use &U) const;

  /// Whether \p Ty is the handle of a buffer, or an aggregate that has one.
  bool holdsHandle(const Type &Ty) const;
  Route findRoute(Value &Pointer, const DataLayout &DL) const;

  /// Worked out once, since every function may use \p Global. The result is
  /// valid until the next call.
  const GlobalHandles &getHandles(GlobalVariable &Global) const;

private:
  mutable DenseMap<const GlobalVariable *, GlobalHandles> Globals;
  mutable DenseMap<const Type *, bool> HoldsHandle;
};

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_RESOURCERULES_H
