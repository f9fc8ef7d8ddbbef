//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The pass isem-fold.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_FOLDS_FOLD_H
#define ISEM_LIB_FOLDS_FOLD_H

#include "Support/Targets.h"
#include "llvm/IR/PassManager.h"

namespace llvm::isem {

class FoldPass : public PassInfoMixin<FoldPass> {
public:
  FoldPass();
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);

private:
  SubtargetCache Subtargets;
};

} // namespace llvm::isem

#endif // ISEM_LIB_FOLDS_FOLD_H
