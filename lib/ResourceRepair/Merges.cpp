//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the phis and selects of values that the records say must not merge.
///
//===----------------------------------------------------------------------===//

#include "Merges.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::isem;

bool MergeRules::mustNotMerge(const Value &Call,
                              unsigned AttributeIndex) const {
  const auto *II = dyn_cast<IntrinsicInst>(&Call);
  return II &&
         Table.MustNotMerge(Table.ResolveIntrinsic(*II->getCalledFunction()),
                            AttributeIndex);
}

bool MergeRules::isSource(const Value &V) const {
  return mustNotMerge(V, AttributeList::ReturnIndex);
}

bool MergeRules::isSink(const Use &U) const {
  return mustNotMerge(*U.getUser(),
                      AttributeList::FirstArgIndex + U.getOperandNo());
}

bool MergeRules::isAccess(const Use &U) const {
  const User *I = U.getUser();
  if (isa<StoreInst>(I))
    return U.getOperandNo() == StoreInst::getPointerOperandIndex();
  if (isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(I))
    return U.getOperandNo() == 0;
  return isa<MemIntrinsic>(I) || isSink(U);
}

bool MergeRules::isLink(const Value &V) {
  return isa<GetElementPtrInst, AddrSpaceCastInst, BitCastInst, FreezeInst>(V);
}

bool MergeRules::isMerge(const Value &V) { return isa<PHINode, SelectInst>(V); }

/// Whether the user of \p U stands for the same resource as its operand.
static bool passesOn(const Use &U) {
  const User &I = *U.getUser();
  if (MergeRules::isLink(I))
    return U.getOperandNo() == 0;
  return isa<PHINode>(I) || (isa<SelectInst>(I) && U.getOperandNo() != 0);
}

SetVector<Instruction *> MergeRules::findMerges(Function &F) const {
  SetVector<Value *> Traced;
  for (Instruction &I : instructions(F))
    if (isa<IntrinsicInst>(I))
      for (Use &U : I.operands())
        if (isSink(U))
          Traced.insert(U);
  for (size_t Next = 0; Next != Traced.size(); ++Next)
    if (auto *I = dyn_cast<Instruction>(Traced[Next]))
      for (Use &U : make_filter_range(I->operands(), passesOn))
        Traced.insert(U);
  Traced.remove_if([](Value *V) { return !isMerge(*V); });

  for (Instruction &I : instructions(F))
    if (isSource(I))
      Traced.insert(&I);
  for (size_t Next = 0; Next != Traced.size(); ++Next)
    for (Use &U : make_filter_range(Traced[Next]->uses(), passesOn))
      Traced.insert(U.getUser());

  SetVector<Instruction *> Merges;
  if (!Traced.empty())
    for (BasicBlock *BB : depth_first(&F))
      for (Instruction &I : *BB)
        if (isMerge(I) && Traced.contains(&I))
          Merges.insert(&I);
  return Merges;
}
