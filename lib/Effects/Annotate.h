//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The pass isem-annotate.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_EFFECTS_ANNOTATE_H
#define ISEM_LIB_EFFECTS_ANNOTATE_H

#include "Effects/CorrectionKeeper.h"
#include "llvm/IR/PassManager.h"

namespace llvm::isem {

class AnnotatePass : public PassInfoMixin<AnnotatePass> {
public:
  /// \p Keeper, if there is one, corrects the calls that later passes build.
  explicit AnnotatePass(std::shared_ptr<CorrectionKeeper> Keeper)
      : Keeper(std::move(Keeper)) {}
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }

private:
  std::shared_ptr<CorrectionKeeper> Keeper;
};

} // namespace llvm::isem

#endif // ISEM_LIB_EFFECTS_ANNOTATE_H
