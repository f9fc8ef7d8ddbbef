//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts copies of an instruction behind a new branch.
///
//===----------------------------------------------------------------------===//

#include "Branch.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::isem;

void isem::anchorToStart(BasicBlock &BB) {
  SmallVector<Instruction *> Anchored;
  for (Instruction &I : BB) {
    auto *Alloca = dyn_cast<AllocaInst>(&I);
    auto *Token = dyn_cast<ConvergenceControlInst>(&I);
    if ((Alloca && Alloca->isStaticAlloca()) || (Token && !Token->isAnchor()))
      Anchored.push_back(&I);
  }
  for (Instruction *I : reverse(Anchored))
    if (I->getIterator() != BB.getFirstInsertionPt())
      I->moveBefore(BB.getFirstInsertionPt());
}

SmallVector<Instruction *> isem::branchOn(Value &Selector,
                                          ArrayRef<ConstantInt *> Cases,
                                          Instruction &Access,
                                          IRBuilderBase &B) {
  BasicBlock *Head = Access.getParent();
  BasicBlock *Tail = Head->splitBasicBlock(&Access, "access.join");
  PHINode *Result = nullptr;
  if (!Access.getType()->isVoidTy()) {
    Result = PHINode::Create(Access.getType(), Cases.size(), "", Tail->begin());
    Result->setDebugLoc(Access.getDebugLoc());
    Result->takeName(&Access);
    Access.replaceAllUsesWith(Result);
  }

  Access.removeFromParent();
  SmallVector<Instruction *> Copies;
  while (Copies.size() != Cases.size()) {
    auto *Arm =
        BasicBlock::Create(B.getContext(), "access", Head->getParent(), Tail);
    Copies.push_back(Copies.empty() ? &Access : Access.clone());
    Copies.back()->insertInto(Arm, Arm->end());
    IRBuilder<>(Arm).CreateBr(Tail)->setDebugLoc(Access.getDebugLoc());
    if (Result)
      Result->addIncoming(Copies.back(), Arm);
  }

  Instruction *Placeholder = Head->getTerminator();
  B.SetInsertPoint(Placeholder);
  BasicBlock *Last = Copies.back()->getParent();
  if (Cases.size() == 2) {
    B.CreateCondBr(B.CreateICmpEQ(&Selector, Cases.front()), Access.getParent(),
                   Last);
  } else {
    SwitchInst *Switch = B.CreateSwitch(&Selector, Last, Cases.size() - 1);
    for (auto [Case, Copy] : zip(drop_end(Cases), Copies))
      Switch->addCase(Case, Copy->getParent());
  }
  B.SetInsertPoint(&Access);
  Placeholder->eraseFromParent();
  return Copies;
}
