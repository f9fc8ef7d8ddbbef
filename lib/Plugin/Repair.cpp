//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-repair, and the part of isem-verify that checks its work.
///
//===----------------------------------------------------------------------===//

#include "ResourceRepair/Repair.h"
#include "Plugin/ErrorBatch.h"
#include "Plugin/Passes.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;
using namespace llvm::isem;

static ResourceDemands getDemands(const EffectTable &Effects) {
  return {Effects.ResolveIntrinsic,     Effects.MustNotMerge,
          Effects.HoldsResources,       Effects.NeedsOneOffset,
          Effects.NeedsConstantField,   Effects.NeedsConstantIndex,
          Effects.NeedsIndexInBytes,    Effects.NeedsWholeOrComponent,
          Effects.NeedsPlainScalars,    Effects.NeedsWholeArrayElements,
          Effects.GetRowSize,           Effects.GetArrayIndexOperand,
          Effects.GetNonUniformOperand, Effects.GetNonUniformMark};
}

static auto reportTo(ErrorBatch &Errors) {
  return [&Errors](const Instruction &I, const Twine &Problem) {
    Errors.add(I,
               "in function " + quoteName(*I.getFunction()) + ", " + Problem);
  };
}

void isem::verifyResources(Module &M, ErrorBatch &Errors) {
  if (const TargetTables *Tables = getTables(M))
    checkResources(M, getDemands(Tables->Effects), reportTo(Errors));
}

PreservedAnalyses RepairPass::run(Module &M, ModuleAnalysisManager &) {
  const TargetTables *Tables = getTables(M);
  if (!Tables)
    return PreservedAnalyses::all();

  ErrorBatch Errors;
  bool Changed =
      repairResources(M, getDemands(Tables->Effects), reportTo(Errors));
  if (!IsBeforeLink)
    Errors.report();
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
