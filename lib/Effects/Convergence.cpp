//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps a module right when a record makes an intrinsic convergent.
///
//===----------------------------------------------------------------------===//

#include "Effects/Convergence.h"
#include "Effects/Callers.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

/// Finds the token that the front end would have given a call.
class TokenFinder {
public:
  explicit TokenFinder(Function &F);

  /// Null if the rules for cycles allow none.
  ConvergenceControlInst *find(Instruction &Call) const;

private:
  void findLiveBlocks(ConvergenceControlInst &Token);
  bool isLiveAt(ConvergenceControlInst &Token, Instruction &Call) const;

  DominatorTree DT;
  CycleInfo Cycles;
  DenseMap<const BasicBlock *, SmallVector<ConvergenceControlInst *, 1>> Tokens;
  /// The tokens that are used after a block, and their last use within one.
  DenseSet<std::pair<const Value *, const BasicBlock *>> LiveOut;
  DenseMap<std::pair<const Value *, const BasicBlock *>, Instruction *> LastUse;
};

} // namespace

TokenFinder::TokenFinder(Function &F) : DT(F) {
  Cycles.compute(F);
  for (Instruction &I : instructions(F)) {
    if (auto *Call = dyn_cast<CallBase>(&I))
      if (const Value *Token = Call->getConvergenceControlToken())
        LastUse[{Token, I.getParent()}] = &I;
    if (auto *Token = dyn_cast<ConvergenceControlInst>(&I)) {
      Tokens[I.getParent()].push_back(Token);
      findLiveBlocks(*Token);
    }
  }
}

void TokenFinder::findLiveBlocks(ConvergenceControlInst &Token) {
  SmallVector<BasicBlock *> Worklist;
  for (User *U : Token.users())
    Worklist.push_back(cast<Instruction>(U)->getParent());
  while (!Worklist.empty())
    if (BasicBlock *BB = Worklist.pop_back_val(); BB != Token.getParent())
      for (BasicBlock *Pred : predecessors(BB))
        if (LiveOut.insert({&Token, Pred}).second)
          Worklist.push_back(Pred);
}

bool TokenFinder::isLiveAt(ConvergenceControlInst &Token,
                           Instruction &Call) const {
  Instruction *Last = LastUse.lookup({&Token, Call.getParent()});
  return LiveOut.contains({&Token, Call.getParent()}) ||
         (Last && Call.comesBefore(Last));
}

/// Regions must nest, so a token that is still in use comes first. Otherwise it
/// is the token of the call's own loop, or of the function.
ConvergenceControlInst *TokenFinder::find(Instruction &Call) const {
  const Cycle *Innermost = Cycles.getCycle(Call.getParent());
  for (const DomTreeNode *Node = DT.getNode(Call.getParent()); Node;
       Node = Node->getIDom()) {
    BasicBlock *BB = Node->getBlock();
    if (Innermost && !Innermost->contains(BB))
      break;
    auto Found = Tokens.find(BB);
    if (Found == Tokens.end())
      continue;
    for (ConvergenceControlInst *Token : reverse(Found->second)) {
      bool IsOwn = Token->isEntry() || (Token->isLoop() && Innermost &&
                                        Innermost->getHeader() == BB);
      if (DT.dominates(Token, &Call) && (IsOwn || isLiveAt(*Token, Call)))
        return Token;
    }
  }
  return nullptr;
}

/// A function may not mix convergent calls with and without tokens.
static bool giveTokensIn(Function &F, ArrayRef<CallBase *> Calls) {
  if (none_of(instructions(F), IsaPred<ConvergenceControlInst>))
    return false;
  // No convergent call may precede the token of a function or a loop.
  for (BasicBlock &BB : F)
    for (Instruction &I : make_early_inc_range(BB))
      if (auto *Token = dyn_cast<ConvergenceControlInst>(&I);
          Token && !Token->isAnchor() &&
          I.getIterator() != BB.getFirstNonPHIOrDbgOrAlloca())
        I.moveBefore(BB.getFirstNonPHIOrDbgOrAlloca());

  TokenFinder Finder(F);
  SmallVector<Value *> Tokens;
  for (CallBase *Call : Calls)
    Tokens.push_back(Finder.find(*Call));
  for (auto [Call, Token] : zip_equal(Calls, Tokens)) {
    if (!Token)
      Token = IRBuilder<>(Call).CreateIntrinsic(
          Intrinsic::experimental_convergence_anchor, {});
    CallBase *New = CallBase::addOperandBundle(
        Call, LLVMContext::OB_convergencectrl,
        OperandBundleDef("convergencectrl", Token), Call->getIterator());
    New->copyMetadata(*Call);
    New->takeName(Call);
    Call->replaceAllUsesWith(New);
    Call->eraseFromParent();
  }
  return true;
}

bool isem::giveTokens(ArrayRef<CallBase *> Calls) {
  MapVector<Function *, SmallVector<CallBase *>> WithoutToken;
  for (CallBase *Call : Calls)
    if (!Call->getConvergenceControlToken())
      WithoutToken[Call->getFunction()].push_back(Call);
  bool Changed = false;
  for (auto &[F, InFunction] : WithoutToken)
    Changed |= giveTokensIn(*F, InFunction);
  return Changed;
}

bool isem::spreadConvergence(ArrayRef<Function *> Callees) {
  bool Changed = false;
  SmallVector<CallBase *> Calls = findCallsReaching(Callees);
  for (CallBase *Call : Calls) {
    Function &Caller = *Call->getFunction();
    Changed |= !Call->isConvergent() || !Caller.isConvergent();
    if (!Call->isConvergent())
      Call->setConvergent();
    Caller.setConvergent();
  }
  return giveTokens(Calls) || Changed;
}
