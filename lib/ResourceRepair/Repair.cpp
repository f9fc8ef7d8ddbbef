//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Leaves no phi or select of values that must not merge.
///
//===----------------------------------------------------------------------===//

#include "Repair.h"
#include "PushAccess.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

/// Repairing a merge of pointers can leave a merge of their handles, and so on.
constexpr unsigned MaxRounds = 12;
/// Pushing gets past one phi in a round, and splitting past any number.
constexpr unsigned PushRounds = 4;

/// Erases the merges, and what derives from them, that no access uses any more.
/// They may form cycles, which ordinary dead code removal leaves.
static void eraseUnused(ArrayRef<Instruction *> Merges,
                        const MergeRules &Rules) {
  SetVector<Instruction *> Derived(Merges.begin(), Merges.end());
  for (size_t Next = 0; Next != Derived.size(); ++Next)
    for (User *U : Derived[Next]->users())
      if (Rules.isDerivation(*U))
        Derived.insert(cast<Instruction>(U));

  SetVector<Instruction *> Live;
  for (Instruction *I : Derived)
    if (any_of(I->users(), [&](User *U) { return !Rules.isDerivation(*U); }))
      Live.insert(I);
  for (size_t Next = 0; Next != Live.size(); ++Next)
    for (Value *Operand : Live[Next]->operands())
      if (auto *I = dyn_cast<Instruction>(Operand); Derived.contains(I))
        Live.insert(I);

  SmallVector<WeakTrackingVH> MaybeDead;
  for (Instruction *I : Derived) {
    if (Live.contains(I))
      continue;
    MaybeDead.append(I->op_begin(), I->op_end());
    I->replaceAllUsesWith(PoisonValue::get(I->getType()));
    I->eraseFromParent();
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeDead);
}

static bool repair(Function &F, const MergeRules &Rules, ReportFn Report) {
  for (unsigned Round = 0;; ++Round) {
    SetVector<Instruction *> Merges = Rules.findMerges(F);
    if (Merges.empty())
      return Round != 0;
    // Unreachable code may use a merge, or be defined in terms of itself.
    if (Round == 0 &&
        EliminateUnreachableBlocks(F, nullptr, /*KeepOneInputPHIs=*/true))
      continue;

    SmallVector<Instruction *> Users;
    for (Instruction &I : instructions(F))
      if (!Rules.isDerivation(I))
        Users.push_back(&I);

    DominatorTree DT(F);
    bool Failed = false;
    for (Instruction *User : Users) {
      std::optional<MergedAccess> Access =
          findMergedAccess(*User, Merges, Rules);
      if (!Access ||
          (Round < PushRounds && pushAccessToPredecessors(*Access, Rules, DT)))
        continue;
      StringRef Problem = Round == MaxRounds
                              ? "it passes through too many merges"
                              : splitAccess(*Access, Rules, DT);
      if (!Problem.empty()) {
        Failed = true;
        Report(*User, Twine("this ") + User->getOpcodeName() +
                          " may use any of several resources, and cannot be "
                          "split into one for each: " +
                          Problem);
      }
    }
    eraseUnused(Merges.getArrayRef(), Rules);
    if (Failed || Round == MaxRounds)
      return true;
  }
}

bool isem::repairResources(Module &M, const ResourceDemands &Demands,
                           ReportFn Report) {
  bool Changed = false;
  for (Function &F : M)
    Changed |= repair(F, MergeRules(Demands), Report);
  return Changed;
}

void isem::checkResources(Module &M, const ResourceDemands &Demands,
                          ReportFn Report) {
  for (Function &F : M)
    for (const Instruction *Merge : MergeRules(Demands).findMerges(F))
      Report(*Merge,
             Twine("a resource ") +
                 (Merge->getType()->isPointerTy() ? "pointer" : "handle") +
                 " reaches the " + Merge->getOpcodeName() +
                 (Merge->hasName() ? " %" : "") + Merge->getName());
}
