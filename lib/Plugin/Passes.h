//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The passes isem-repair and isem-verify.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_PLUGIN_PASSES_H
#define ISEM_LIB_PLUGIN_PASSES_H

#include "Calls/Calls.h"
#include "Inputs/Passes.h"
#include "ResourceRepair/Repair.h"
#include "Support/Targets.h"
#include "llvm/IR/Instruction.h"

namespace llvm::isem {

inline auto reportTo(ErrorBatch &Errors) {
  return [&Errors](const Instruction &I, const Twine &Problem) {
    Errors.add(I,
               "in function " + quoteName(*I.getFunction()) + ", " + Problem);
  };
}

class RepairPass : public PassInfoMixin<RepairPass> {
  bool IsBeforeLink;

public:
  /// Before a link nothing is an error, since the link may yet remove it.
  explicit RepairPass(bool IsBeforeLink = false) : IsBeforeLink(IsBeforeLink) {}

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    ErrorBatch Errors;
    const TargetTables *Tables = getTables(M);
    bool Changed = Tables && repairResources(M, Tables->Effects.Resources,
                                             reportTo(Errors));
    if (!IsBeforeLink)
      Errors.report();
    return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};

struct VerifyPass : PassInfoMixin<VerifyPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    ErrorBatch Errors;
    verifyPromises(M, Errors);
    verifyOperands(M, Errors);
    if (const TargetTables *Tables = getTables(M))
      checkResources(M, Tables->Effects.Resources, reportTo(Errors));
    Errors.report();
    return PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};

} // namespace llvm::isem

#endif // ISEM_LIB_PLUGIN_PASSES_H
