//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Replaces an access through a merge with one access for each source.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_SPLITACCESS_H
#define ISEM_LIB_RESOURCEREPAIR_SPLITACCESS_H

#include "Merges.h"

namespace llvm {
class DominatorTree;
} // namespace llvm

namespace llvm::isem {

struct MergedAccess {
  /// From the operand of the access up to the use of the merge. Each use's
  /// value is the user of the next.
  SmallVector<Use *> Chain;
};

/// Finds an operand of \p User that derives from one of \p Merges.
std::optional<MergedAccess>
findMergedAccess(Instruction &User, const SetVector<Instruction *> &Merges,
                 const MergeRules &Rules);

/// Branches on which source the merge chose, and in each branch computes that
/// source again and repeats the access. The access does not move past any other
/// instruction. Returns why that cannot be done, or else an empty string after
/// erasing the access.
StringRef splitAccess(const MergedAccess &Access, const MergeRules &Rules,
                      DominatorTree &DT);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_SPLITACCESS_H
