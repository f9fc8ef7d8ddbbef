//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the code that has no bearing on what a shader does.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_DEADCODE_H
#define ISEM_LIB_RESOURCEREPAIR_DEADCODE_H

#include "ResourceRules.h"
#include "Support/IR.h"

namespace llvm::isem {

/// The functions that a shader or another library may call.
FunctionSet findLiveFunctions(Module &M);

/// The instructions that may run, and that something with an effect depends on.
/// A store has none if nothing reads its variable.
SmallPtrSet<Instruction *, 32> findLiveCode(Function &F,
                                            const ResourceRules &Rules);

/// Erases all other instructions. Returns whether there were any.
bool eraseDeadCode(Function &F, const ResourceRules &Rules);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_DEADCODE_H
