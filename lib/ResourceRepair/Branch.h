//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts copies of an instruction behind a new branch.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_BRANCH_H
#define ISEM_LIB_RESOURCEREPAIR_BRANCH_H

#include "llvm/IR/IRBuilder.h"

namespace llvm::isem {

/// Versions of LLVM differ in the classes that they have for a branch.
inline bool isBranchOrSwitch(const Instruction &End) {
  return End.getNumSuccessors() && !End.isSpecialTerminator() &&
         !isa<IndirectBrInst>(End);
}

/// Moves to the start of \p BB what has to stay in it when it is split.
void anchorToStart(BasicBlock &BB);

/// Returns a copy of \p Access for each of \p Cases, which runs where
/// \p Selector has that value. The last also takes any other value.
SmallVector<Instruction *> branchOn(Value &Selector,
                                    ArrayRef<ConstantInt *> Cases,
                                    Instruction &Access, IRBuilderBase &B);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_BRANCH_H
