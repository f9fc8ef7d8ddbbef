//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The phis, selects and offsets between a merged value and its sources.
///
//===----------------------------------------------------------------------===//

#include "MergeWeb.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

static bool isWebNode(const Value &V) {
  return isa<PHINode, SelectInst, GetElementPtrInst>(V);
}

static SmallVector<Value *> getMergedOperands(Instruction &I) {
  if (isa<GetElementPtrInst>(I))
    return {I.getOperand(0)};
  return SmallVector<Value *>(
      drop_begin(I.operand_values(), isa<SelectInst>(I)));
}

MergeWeb::MergeWeb(Instruction &Merge, const DominatorTree &DT)
    : Merge(Merge), DT(DT) {
  // Only a phi can close a cycle, so its operands start new walks.
  SmallVector<Value *> Starts = {&Merge};
  for (size_t Next = 0; Next != Starts.size(); ++Next) {
    SmallVector<std::pair<Value *, bool>> Stack = {{Starts[Next], false}};
    while (!Stack.empty()) {
      auto [V, OperandsDone] = Stack.pop_back_val();
      auto *I = dyn_cast<Instruction>(V);
      if (!isWebNode(*V)) {
        if (!isa<UndefValue>(V))
          Sources.insert(V);
      } else if (OperandsDone || isa<PHINode>(I)) {
        if (Nodes.insert(I) && isa<PHINode>(I))
          append_range(Starts, getMergedOperands(*I));
      } else if (!Nodes.contains(I)) {
        Stack.emplace_back(I, true);
        SmallVector<Value *> Operands = getMergedOperands(*I);
        for (Value *Operand : reverse(Operands))
          Stack.emplace_back(Operand, false);
      }
    }
  }
}

bool MergeWeb::hasOffsets() const {
  return any_of(Nodes, IsaPred<GetElementPtrInst>);
}

bool MergeWeb::isStable(const Value &V) const {
  return all_of(Nodes, [&](const Instruction *Node) {
    return isa<GetElementPtrInst>(Node) || DT.dominates(&V, Node);
  });
}

/// Most of a copy merges one value with poison, and is not needed.
static Value *simplify(Value *Result, ArrayRef<WeakVH> Built,
                       const SimplifyQuery &Query) {
  WeakTrackingVH Simplified(Result);
  for (bool Changed = true; std::exchange(Changed, false);)
    for (Value *V : Built) {
      auto *I = dyn_cast_if_present<Instruction>(V);
      if (Value *Simpler = I ? simplifyInstruction(I, Query) : nullptr) {
        I->replaceAllUsesWith(Simpler);
        I->eraseFromParent();
        Changed = true;
      }
    }
  for (Value *V : reverse(Built))
    if (V && V != Simplified && V->use_empty())
      cast<Instruction>(V)->eraseFromParent();
  return Simplified;
}

Value *MergeWeb::carry(Type *Ty, const Twine &Name, SourceFn AtSource,
                       bool AddOffsets) const {
  DenseMap<Value *, Value *> Copies;
  for (Value *Source : Sources)
    Copies[Source] = AtSource(Source);
  auto CopyOf = [&](Value *V) {
    Value *Copy = Copies.lookup(V);
    return Copy ? Copy : PoisonValue::get(Ty);
  };

  const DataLayout &DL = Merge.getDataLayout();
  SmallVector<WeakVH> Built;
  IRBuilder<ConstantFolder, IRBuilderCallbackInserter> B(
      Ty->getContext(), ConstantFolder(),
      IRBuilderCallbackInserter(
          [&](Instruction *I) { Built.emplace_back(I); }));
  for (Instruction *Node : Nodes) {
    B.SetInsertPoint(Node);
    Value *Copy = nullptr;
    if (isa<PHINode>(Node))
      Copy = B.CreatePHI(Ty, Node->getNumOperands(), Name);
    else if (isa<SelectInst>(Node))
      Copy = B.CreateSelect(Node->getOperand(0), CopyOf(Node->getOperand(1)),
                            CopyOf(Node->getOperand(2)), Name);
    else if (AddOffsets)
      Copy = B.CreateAdd(CopyOf(Node->getOperand(0)),
                         emitGEPOffset(&B, DL, Node, /*NoAssumptions=*/true),
                         Name);
    else
      Copy = CopyOf(Node->getOperand(0));
    Copies[Node] = Copy;
  }
  for (Instruction *Node : Nodes)
    if (auto *Phi = dyn_cast<PHINode>(Node))
      for (auto [Incoming, Block] :
           zip_equal(Phi->incoming_values(), Phi->blocks()))
        cast<PHINode>(Copies[Phi])->addIncoming(CopyOf(Incoming), Block);
  return simplify(Copies[&Merge], Built, SimplifyQuery(DL, nullptr, &DT));
}
