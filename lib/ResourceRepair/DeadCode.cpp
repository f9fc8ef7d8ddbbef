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

#include "DeadCode.h"
#include "Branch.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

FunctionSet isem::findLiveFunctions(Module &M) {
  // The backend gives a hidden function internal linkage, unless it is a
  // shader.
  FunctionSet Live;
  for (Function &F : M)
    if (F.hasFnAttribute("hlsl.shader") || F.hasAddressTaken() ||
        (!F.isDiscardableIfUnused() && F.hasDefaultVisibility()))
      Live.insert(&F);
  addDirectCallees(Live);
  return Live;
}

/// The object that \p I changes, if that is all that it does.
static Value *getWrittenObject(Instruction &I) {
  if (auto *Store = dyn_cast<StoreInst>(&I); Store && Store->isSimple())
    return getUnderlyingObject(Store->getPointerOperand());
  if (auto *Call = dyn_cast<MemIntrinsic>(&I); Call && !Call->isVolatile())
    return getUnderlyingObject(Call->getRawDest());
  if (I.isLifetimeStartOrEnd())
    return getUnderlyingObject(*std::prev(cast<CallBase>(I).arg_end()));
  return nullptr;
}

static SetVector<BasicBlock *> findReachableBlocks(Function &F) {
  SetVector<BasicBlock *> Blocks;
  Blocks.insert(&F.getEntryBlock());
  for (size_t Next = 0; Next != Blocks.size(); ++Next) {
    Instruction *End = Blocks[Next]->getTerminator();
    auto *Known = isBranchOrSwitch(*End)
                      ? dyn_cast<ConstantInt>(End->getOperand(0))
                      : nullptr;
    if (!Known)
      Blocks.insert_range(successors(End));
    else if (auto *Switch = dyn_cast<SwitchInst>(End))
      Blocks.insert(Switch->findCaseValue(Known)->getCaseSuccessor());
    else
      Blocks.insert(End->getSuccessor(Known->isZero()));
  }
  return Blocks;
}

SmallPtrSet<Instruction *, 32> isem::findLiveCode(Function &F,
                                                  const ResourceRules &Rules) {
  SetVector<BasicBlock *> Blocks = findReachableBlocks(F);
  SetVector<Instruction *> Live;
  DenseMap<Value *, SmallVector<Instruction *>> Writers;
  for (BasicBlock *BB : Blocks)
    for (Instruction &I : *BB) {
      Value *Object = getWrittenObject(I);
      auto *Global = dyn_cast_if_present<GlobalVariable>(Object);
      // The backend finds the handle of a cbuffer by its store to a global.
      if (Global && isa<StoreInst>(I) && !Rules.isSource(*I.getOperand(0)) &&
          Rules.getHandles(*Global).isWriteOnly())
        continue;
      if (isa_and_nonnull<AllocaInst>(Object))
        Writers[Object].push_back(&I);
      else if (!wouldInstructionBeTriviallyDead(&I))
        Live.insert(&I);
    }

  for (size_t Next = 0; Next != Live.size(); ++Next) {
    Live.insert_range(Writers.lookup(Live[Next]));
    auto *Phi = dyn_cast<PHINode>(Live[Next]);
    for (Use &U : Live[Next]->operands())
      if (isa<Instruction>(U) &&
          (!Phi || Blocks.contains(Phi->getIncomingBlock(U))))
        Live.insert(cast<Instruction>(U));
  }
  return {Live.begin(), Live.end()};
}

bool isem::eraseDeadCode(Function &F, const ResourceRules &Rules) {
  bool Changed = false;
  for (BasicBlock &BB : F)
    Changed |= ConstantFoldTerminator(&BB);
  Changed |= EliminateUnreachableBlocks(F);
  SmallPtrSet<Instruction *, 32> Live = findLiveCode(F, Rules);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (Live.contains(&I))
      continue;
    if (!I.use_empty())
      I.replaceAllUsesWith(PoisonValue::get(I.getType()));
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}
