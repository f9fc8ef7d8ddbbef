//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies what the records say of the result and the operands of each call.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_CALLS_CALLS_H
#define ISEM_LIB_CALLS_CALLS_H

#include "Support/ErrorBatch.h"
#include "Support/Targets.h"
#include "llvm/IR/PassManager.h"

namespace llvm::isem {

/// isem-results
class ResultsPass : public PassInfoMixin<ResultsPass> {
public:
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &);

private:
  SubtargetCache Subtargets;
};

void verifyOperands(Module &M, ErrorBatch &Errors);

} // namespace llvm::isem

#endif // ISEM_LIB_CALLS_CALLS_H
