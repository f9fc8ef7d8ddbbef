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

namespace llvm::isem {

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

  /// Worked out once, since every function may use \p Global. The result is
  /// valid until the next call.
  const GlobalHandles &getHandles(GlobalVariable &Global) const;

private:
  mutable DenseMap<const GlobalVariable *, GlobalHandles> Globals;
};

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_RESOURCERULES_H
