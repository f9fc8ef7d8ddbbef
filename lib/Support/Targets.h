//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the tables for a module, and the subtarget for a function.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_SUPPORT_TARGETS_H
#define ISEM_LIB_SUPPORT_TARGETS_H

#include "Tables/Tables.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::isem {

/// Null for a target that has no records.
const TargetTables *getTables(const Module &M);

/// Null unless the module's architecture has implicit inputs.
const TargetTables *getTablesWithInputs(const Module &M);

/// What a function's attributes do not say, the target machine's options do,
/// and a plugin cannot see those. So a function may have several subtargets.
class SubtargetCache {
public:
  /// One for each case that the records tell apart. Empty if the host LLVM was
  /// built without the function's backend.
  SubtargetList get(const Function &F);

private:
  StringMap<std::vector<const MCSubtargetInfo *>> Known;
  std::vector<std::shared_ptr<const MCSubtargetInfo>> Owned;
};

} // namespace llvm::isem

#endif // ISEM_LIB_SUPPORT_TARGETS_H
