//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives calls their range and nofpclass, and checks their immediates.
///
//===----------------------------------------------------------------------===//

#include "Calls/Calls.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

static IntrinsicID resolveCall(const Instruction &I,
                               const TargetTables &Tables) {
  const auto *Call = dyn_cast<CallBase>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee ? Tables.Effects.ResolveIntrinsic(*Callee) : 0;
}

/// The rules run next, and so see the constant before InstCombine's folds do.
static bool replaceIfConstant(CallBase &Call) {
  std::optional<ConstantRange> Range = Call.getRange();
  if (!Range || !Range->isSingleElement() || Call.use_empty() ||
      Call.isMustTailCall())
    return false;
  Call.replaceAllUsesWith(
      ConstantInt::get(Call.getType(), *Range->getSingleElement()));
  return true;
}

PreservedAnalyses ResultsPass::run(Function &F, FunctionAnalysisManager &) {
  const TargetTables *Tables = getTables(*F.getParent());
  if (!Tables)
    return PreservedAnalyses::all();
  std::optional<SubtargetList> Own;
  bool Changed = false;
  // In this order, a call learns from the calls that make its operands.
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (IntrinsicID IID = resolveCall(I, *Tables)) {
        if (!Own)
          Own = Subtargets.get(F);
        Changed |= Tables->Calls.AnnotateResult(IID, cast<CallBase>(I), *Own);
        Changed |= replaceIfConstant(cast<CallBase>(I));
      }
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}

void isem::verifyOperands(Module &M, ErrorBatch &Errors) {
  const TargetTables *Tables = getTables(M);
  if (!Tables)
    return;
  for (const Function &F : M)
    for (const Instruction &I : instructions(F)) {
      IntrinsicID IID = resolveCall(I, *Tables);
      if (!IID)
        continue;
      const auto &Call = cast<CallBase>(I);
      if (StringRef Fault = Tables->Calls.FindInvalidOperand(IID, Call);
          !Fault.empty())
        Errors.add(I, "in function " + quoteName(F) + ", a call of " +
                          quoteName(*Call.getCalledFunction()) +
                          " is invalid: " + Fault);
    }
}
