//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What is known of the handles in a global.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_GLOBALHANDLES_H
#define ISEM_LIB_RESOURCEREPAIR_GLOBALHANDLES_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm::isem {

/// Any function may write a global, so the order of its stores is not known.
class GlobalHandles {
public:
  GlobalHandles(GlobalVariable &Global,
                function_ref<bool(const Value &)> IsSource);

  /// If the part that \p Load reads is only ever given one handle, the call
  /// that makes it, which takes only constants.
  CallBase *getBinding(const LoadInst &Load) const;
  /// Whether the handles of two bindings are seen to reach \p Load.
  bool mayGiveSeveral(const LoadInst &Load) const;
  /// Whether nothing can ever see what is stored to the global.
  bool isWriteOnly() const { return IsWriteOnly; }

private:
  bool IsWriteOnly;
  /// By offset. The repair of another function may erase them.
  DenseMap<int64_t, WeakVH> Bindings;
  /// Whether the global takes two bindings, and the offsets that each do.
  bool IsMixed = false;
  DenseSet<int64_t> MixedOffsets;
};

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_GLOBALHANDLES_H
