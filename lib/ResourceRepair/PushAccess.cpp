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
#include "Branch.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ValueHandle.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::isem;

// These keep the work for one access constant. Splitting takes the rest.
constexpr unsigned MaxDistance = 32;
constexpr unsigned MaxPredecessors = 8;

/// Whether \p I may be repeated in a predecessor, or passed by an access.
static bool isTransparent(const Instruction &I, const ResourceRules &Rules) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (Call && Call->hasOperandBundles())
    return false;
  // Two copies of a freeze need not agree.
  return Rules.isSource(I) ||
         (!I.mayReadOrWriteMemory() && !I.mayHaveSideEffects() &&
          !isa<AllocaInst, FreezeInst>(I) && !(Call && Call->isConvergent()));
}

/// The access and the instructions of its block that it depends on, in order.
/// Empty if it cannot move to the start of the block.
static SmallVector<Instruction *> getSlice(Instruction &Access,
                                           const ResourceRules &Rules) {
  SmallVector<Instruction *> Slice = {&Access};
  SmallPtrSet<Value *, 8> Needed(from_range, Access.operand_values());
  unsigned Distance = 0;
  for (Instruction *I = Access.getPrevNode(); I && !isa<PHINode>(I);
       I = I->getPrevNode()) {
    if (++Distance > MaxDistance || !isTransparent(*I, Rules))
      return {};
    if (Needed.contains(I)) {
      Slice.push_back(I);
      Needed.insert_range(I->operand_values());
    }
  }
  std::reverse(Slice.begin(), Slice.end());
  return Slice;
}

/// Whether \p V comes from a phi of the block of \p Slice, all of whose
/// operands are defined.
static bool comesFromPhi(Value *V, ArrayRef<Instruction *> Slice,
                         const ResourceWeb &Web) {
  while (is_contained(Slice, V)) {
    ValueInputs Inputs = Web.getInputs(*V);
    if (auto *GEP = dyn_cast<GetElementPtrInst>(V))
      Inputs = {GEP->getPointerOperand()};
    if (Inputs.size() != 1)
      return false;
    V = Inputs.front();
  }
  auto *Phi = dyn_cast<PHINode>(V);
  return Phi && Phi->getParent() == Slice.front()->getParent() &&
         none_of(Phi->incoming_values(), IsaPred<UndefValue>);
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

static void push(ArrayRef<Instruction *> Slice) {
  Instruction &Access = *Slice.back();
  BasicBlock *BB = Access.getParent();
  SmallSetVector<BasicBlock *, 4> Preds(from_range, predecessors(BB));
  for (BasicBlock *Pred : Preds)
    if (!Pred->getSingleSuccessor())
      SplitBlockPredecessors(BB, Pred, ".access");
  PHINode *Result = nullptr;
  if (!Access.getType()->isVoidTy())
    Result = PHINode::Create(Access.getType(), Preds.size(), "", BB->begin());
  for (BasicBlock *Pred : predecessors(BB)) {
    Instruction *Copy = copyToEnd(Slice, *Pred);
    if (Result)
      Result->addIncoming(Copy, Pred);
  }
  if (Result) {
    Result->takeName(&Access);
    Access.replaceAllUsesWith(Result);
  }
  Access.eraseFromParent();
}

/// The blocks with few predecessors, each of which can take an access. Along a
/// back edge, the access would only meet the phi again.
static SmallPtrSet<const BasicBlock *, 8> findJoins(Function &F) {
  SmallPtrSet<const BasicBlock *, 8> Earlier, Joins;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F)) {
    if (isa<PHINode>(BB->front()) && !BB->isEHPad() &&
        !BB->hasNPredecessorsOrMore(MaxPredecessors + 1) &&
        all_of(predecessors(BB), [&](BasicBlock *Pred) {
          return Earlier.contains(Pred) &&
                 isBranchOrSwitch(*Pred->getTerminator());
        }))
      Joins.insert(BB);
    Earlier.insert(BB);
  }
  return Joins;
}

bool isem::branchOnAddresses(Function &F, const ResourceRules &Rules) {
  SmallPtrSet<BasicBlock *, 8> Anchored;
  auto Instructions = to_vector(make_pointer_range(instructions(F)));
  for (Instruction *Load : reverse(Instructions)) {
    if (!isa<LoadInst>(Load) || !Rules.holdsHandle(*Load->getType()))
      continue;
    auto *GEP = dyn_cast<GetElementPtrInst>(Load->getOperand(0));
    auto *Select = dyn_cast<SelectInst>((GEP ? GEP : Load)->getOperand(0));
    if (!Select)
      continue;
    if (Anchored.insert(Load->getParent()).second)
      anchorToStart(*Load->getParent());
    IRBuilder<> B(Load);
    Value *Condition = B.CreateFreeze(Select->getCondition());
    for (auto [Copy, Address] :
         zip_equal(branchOn(*Condition, {B.getTrue(), B.getFalse()}, *Load, B),
                   drop_begin(Select->operands()))) {
      B.SetInsertPoint(Copy);
      if (GEP)
        Copy->setOperand(0, B.Insert(GEP->clone()));
      (GEP ? Copy->getPrevNode() : Copy)->setOperand(0, Address);
    }
  }
  return !Anchored.empty();
}

bool isem::pushAccessesToPredecessors(Function &F, const ResourceWeb &Web,
                                      const ResourceRules &Rules) {
  SmallPtrSet<const BasicBlock *, 8> Joins = findJoins(F);
  SmallVector<std::pair<WeakVH, unsigned>> Accesses;
  for (BasicBlock &BB : F)
    for (Instruction &I : BB)
      if (Joins.contains(&BB) && Web.getStored().isAmbiguous(I))
        Accesses.emplace_back(&I, LoadInst::getPointerOperandIndex());
  for (Use *U : Web.getUses()) {
    auto *I = cast<Instruction>(U->getUser());
    if (Joins.contains(I->getParent()) && Rules.isAccess(*U) &&
        !Web.contains(I) &&
        !(isa<CallBase>(I) && cast<CallBase>(I)->isConvergent()))
      Accesses.emplace_back(I, U->getOperandNo());
  }

  bool Changed = false;
  for (const auto &[Handle, OperandNo] : Accesses) {
    // An access with two such operands may be gone already.
    auto *Access = cast_if_present<Instruction>(Handle);
    if (!Access)
      continue;
    SmallVector<Instruction *> Slice = getSlice(*Access, Rules);
    if (!Slice.empty() &&
        comesFromPhi(Access->getOperand(OperandNo), Slice, Web)) {
      push(Slice);
      Changed = true;
    }
  }
  return Changed;
}
