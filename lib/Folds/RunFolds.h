//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs generated folds, and nothing else of InstCombine, to a fixed point.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_FOLDS_RUNFOLDS_H
#define ISEM_LIB_FOLDS_RUNFOLDS_H

#include "Support/Targets.h"
#include "llvm/IR/PassManager.h"

namespace llvm::isem {

/// Returns the name of the rule for each fold made. Changes no control flow.
SmallVector<StringRef> runFolds(Function &F, const FoldTable &Table,
                                function_ref<bool(StringRef)> IsEnabled,
                                SubtargetCache &Subtargets,
                                FunctionAnalysisManager &FAM);

/// isem-fold
class FoldPass : public PassInfoMixin<FoldPass> {
public:
  FoldPass();
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);

private:
  SubtargetCache Subtargets;
};

} // namespace llvm::isem

#endif // ISEM_LIB_FOLDS_RUNFOLDS_H
