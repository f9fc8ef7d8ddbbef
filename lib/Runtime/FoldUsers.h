//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies a rule that starts at a user of a call. InstCombine asks the target
/// only about the call, so the user is found from there.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDUSERS_H
#define ISEM_LIB_RUNTIME_FOLDUSERS_H

#include "FoldQueries.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/Dominators.h"

namespace llvm::isem {

inline bool isTargetCall(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->getCalledFunction()->isTargetIntrinsic();
}

/// The constant that InstCombine will make of V once it has left the call, or
/// else V. It would not come back to the call, and so would miss its fixed
/// point.
ISEM_COMPACT inline Value *foresee(FoldSite &Site, Value *V, unsigned Depth) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I || !Depth || isTargetCall(*I) ||
      Site.IC.getDominatorTree().dominates(I, &Site.II))
    return V;
  SmallVector<Value *> Operands(I->operands());
  if (!isa<PHINode>(I))
    for (Value *&Operand : Operands)
      Operand = foresee(Site, Operand, Depth - 1);
  Value *Simple = simplifyInstructionWithOperands(
      I, Operands, getQuery(Site).getWithInstruction(I).getWithoutUndef());
  if (isa_and_present<Constant>(Simple))
    return Simple;
  if (I->getType()->isIntOrIntVectorTy())
    if (KnownBits Known = getKnownBits(Site, I); Known.isConstant())
      return ConstantInt::get(I->getType(), Known.getConstant());
  return V;
}

/// The result is built at Root, where all its operands are available. The call
/// is left to the removal of dead code, which knows whether it may go.
ISEM_COMPACT inline bool applyAt(FoldSite Site, Instruction &Root,
                                 RuleFunction Apply, unsigned Rule) {
  SmallVector<Value *> Written(Root.operands()), Args = Written;
  Site.Root = &Root;
  Site.Ty = Root.getType();
  Site.Args = Args.data();
  auto SetOperands = [&](ArrayRef<Value *> Values) {
    for (auto [Operand, V] : zip_equal(Root.operands(), Values))
      if (Operand != V)
        Operand = V;
  };
  constexpr unsigned MaxDepth = 2;
  for (Value *&Arg : Args)
    Arg = foresee(Site, Arg, MaxDepth);
  IRBuilderBase::InsertPointGuard AtCall(Site.IC.Builder);
  Site.IC.Builder.SetInsertPoint(&Root);
  SetOperands(Args);
  Value *New = Apply(Site, Rule);
  SetOperands(Written);
  if (!New)
    return false;
  Site.IC.replaceInstUsesWith(Root, New);
  Site.IC.eraseInstFromFunction(Root);
  return true;
}

/// Replaces the first instruction that is Depth uses away from From, and on
/// which Rule fires.
ISEM_COMPACT inline Value *applyToUsers(FoldSite &Site, RuleFunction Apply,
                                        unsigned Rule, Instruction &From,
                                        unsigned Depth) {
  // Trying a rule may reorder the uses.
  for (User *U : SmallVector<User *>(From.users())) {
    auto *I = cast<Instruction>(U);
    auto *Call = dyn_cast<CallInst>(I);
    // In unreachable code, an instruction may use itself.
    if (isa<PHINode>(I) || isTargetCall(*I) ||
        (Call && Call->isMustTailCall()) ||
        !Site.IC.getDominatorTree().isReachableFromEntry(I->getParent()))
      continue;
    if (Depth > 1 ? applyToUsers(Site, Apply, Rule, *I, Depth - 1) != nullptr
                  : applyAt(Site, *I, Apply, Rule))
      return Site.edited();
  }
  return nullptr;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDUSERS_H
