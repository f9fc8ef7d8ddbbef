//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Undoes the sinking of an access.
///
//===----------------------------------------------------------------------===//

#include "PushAccess.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::isem;

/// Whether \p I may be repeated in a predecessor, or passed by an access.
static bool isTransparent(const Instruction &I, const MergeRules &Rules) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (Call && Call->hasOperandBundles())
    return false;
  return Rules.isDerivation(I) ||
         (!I.mayReadOrWriteMemory() && !I.mayHaveSideEffects() &&
          !isa<AllocaInst>(I) && !(Call && Call->isConvergent()));
}

/// The access and the instructions of its block that it depends on, in order.
/// Empty if it cannot move to the start of the block.
static SmallVector<Instruction *> getSlice(Instruction &Access,
                                           const MergeRules &Rules) {
  SmallVector<Instruction *> Slice = {&Access};
  SmallPtrSet<Value *, 8> Needed(from_range, Access.operand_values());
  for (Instruction *I = Access.getPrevNode(); !isa<PHINode>(I);
       I = I->getPrevNode()) {
    if (!isTransparent(*I, Rules))
      return {};
    if (Needed.contains(I)) {
      Slice.push_back(I);
      Needed.insert_range(I->operand_values());
    }
  }
  std::reverse(Slice.begin(), Slice.end());
  return Slice;
}

/// Returns the copy of the last instruction.
static Instruction *copyToEnd(ArrayRef<Instruction *> Slice, BasicBlock &Pred) {
  const BasicBlock *From = Slice.front()->getParent();
  DenseMap<const Value *, Instruction *> Copies;
  for (Instruction *I : Slice) {
    Instruction *Copy = I->clone();
    for (Use &U : Copy->operands())
      U.set(Copies.contains(U.get()) ? Copies[U.get()]
                                     : U->DoPHITranslation(From, &Pred));
    Copy->insertBefore(Pred.getTerminator()->getIterator());
    Copy->setName(I->getName());
    Copies[I] = Copy;
  }
  return Copies[Slice.back()];
}

bool isem::pushAccessToPredecessors(const MergedAccess &Access,
                                    const MergeRules &Rules,
                                    DominatorTree &DT) {
  auto &Original = *cast<Instruction>(Access.Chain.front()->getUser());
  auto *Phi = dyn_cast<PHINode>(Access.Chain.back()->get());
  BasicBlock *BB = Original.getParent();
  if (!Phi || Phi->getParent() != BB || BB->isEHPad() ||
      !Rules.isAccess(*Access.Chain.front()) ||
      (isa<CallBase>(Original) && cast<CallBase>(Original).isConvergent()))
    return false;
  // Along a back edge, the access would only meet the phi again.
  SmallSetVector<BasicBlock *, 4> Preds(from_range, predecessors(BB));
  if (any_of(Preds, [&](BasicBlock *Pred) {
        return DT.dominates(BB, Pred) ||
               !isa<BranchInst, SwitchInst>(Pred->getTerminator());
      }))
    return false;
  SmallVector<Instruction *> Slice = getSlice(Original, Rules);
  if (Slice.empty())
    return false;

  for (BasicBlock *Pred : Preds)
    if (!Pred->getSingleSuccessor())
      SplitBlockPredecessors(BB, Pred, ".access", &DT);
  PHINode *Result = nullptr;
  if (!Original.getType()->isVoidTy())
    Result = PHINode::Create(Original.getType(), Preds.size(), "", BB->begin());
  for (BasicBlock *Pred : predecessors(BB)) {
    Instruction *Copy = copyToEnd(Slice, *Pred);
    if (Result)
      Result->addIncoming(Copy, Pred);
  }
  if (Result) {
    Result->takeName(&Original);
    Original.replaceAllUsesWith(Result);
  }
  Original.eraseFromParent();
  return true;
}
