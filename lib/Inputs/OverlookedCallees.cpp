//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The functions whose promises the code generator cannot take back.
///
//===----------------------------------------------------------------------===//

#include "Inputs/OverlookedCallees.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

static void addDirectCallees(FunctionSet &Functions) {
  for (size_t Next = 0; Next != Functions.size(); ++Next)
    for (const Instruction &I : instructions(Functions[Next]))
      if (const auto *Call = dyn_cast<CallBase>(&I))
        if (const Function *Callee = Call->getCalledFunction())
          Functions.insert(Callee);
}

FunctionSet isem::findOverlookedCallees(const Module &M,
                                        const InputTable &Table) {
  FunctionSet Reached;
  for (const Function &F : M)
    if (!F.isDeclaration() && !Table.IsEntryFunction(F) &&
        F.hasAddressTaken(nullptr, /*IgnoreCallbackUses=*/false,
                          /*IgnoreAssumeLikeCalls=*/true,
                          /*IngoreLLVMUsed=*/true))
      Reached.insert(&F);
  addDirectCallees(Reached);

  FunctionSet Overlooked;
  for (const Function *F : Reached)
    if (F->hasLocalLinkage() && !F->hasAddressTaken())
      Overlooked.insert(F);
  addDirectCallees(Overlooked);
  return Overlooked;
}
