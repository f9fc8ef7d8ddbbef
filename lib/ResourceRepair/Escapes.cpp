//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Brings into view the pointers and handles that the backend cannot follow.
///
//===----------------------------------------------------------------------===//

#include "Escapes.h"
#include "DeadCode.h"
#include "PushAccess.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::isem;

static bool wrapsHandle(const Value &V, const ResourceRules &Rules) {
  return V.getType()->isAggregateType() && Rules.holdsHandle(*V.getType());
}

SmallVector<Use *> isem::findEscapes(Function &F, const ResourceWeb &Web,
                                     const ResourceRules &Rules) {
  SmallVector<Use *> Escapes;
  copy_if(Web.getUses(), std::back_inserter(Escapes), [&](Use *U) {
    return U->get()->getType()->isPtrOrPtrVectorTy() && !Rules.isAccess(*U);
  });
  for (Instruction &I : instructions(F))
    for (Use &U : I.operands())
      if (Rules.isGlobalResource(*U) ? !Web.contains(&I) && !Rules.isAccess(U)
          : wrapsHandle(I, Rules) && !isa<CallBase>(I)
              ? I.use_empty()
              : wrapsHandle(*U, Rules) && !isa<Constant>(U))
        Escapes.push_back(&U);
  return Escapes;
}

/// Replaces \p I, which makes or stores a \p Ty, with a copy for each member.
static void splitByMember(Instruction &I, Type *Ty,
                          SmallVectorImpl<Instruction *> &Copies) {
  IRBuilder<> B(&I);
  IRBuilder<> After(I.getParent(), isa<PHINode>(I)
                                       ? I.getParent()->getFirstInsertionPt()
                                       : I.getIterator());
  Value *All = PoisonValue::get(Ty);
  for (unsigned N = 0; Type *Member = ExtractValueInst::getIndexedType(Ty, N);
       ++N) {
    Instruction *Copy = Copies.emplace_back(I.clone());
    Copy->dropUnknownNonDebugMetadata();
    if (!isa<StoreInst>(I))
      Copy->mutateType(Member);
    for (Use &U : Copy->operands())
      if (U->getType()->isPointerTy()) {
        U.set(B.CreateConstGEP2_32(Ty, U, 0, N));
        setLoadStoreAlignment(Copy, Align(1));
      } else if (auto *Phi = dyn_cast<PHINode>(Copy);
                 Phi && U->getType() == Ty) {
        BasicBlock *From = Phi->getIncomingBlock(U);
        Phi->setIncomingValueForBlock(
            From, IRBuilder<>(From->getTerminator()).CreateExtractValue(U, N));
      } else if (U->getType() == Ty) {
        U.set(B.CreateExtractValue(U, N));
      }
    B.Insert(Copy);
    if (!isa<StoreInst>(I))
      All = After.CreateInsertValue(All, Copy, N);
  }
  if (!I.use_empty())
    I.replaceAllUsesWith(All);
  I.eraseFromParent();
}

static bool splitAggregates(Function &F, const ResourceRules &Rules) {
  bool Changed = false;
  auto Worklist = to_vector(make_pointer_range(instructions(F)));
  while (!Worklist.empty()) {
    Instruction &I = *Worklist.pop_back_val();
    Value &V = isa<StoreInst>(I) ? *I.getOperand(0) : I;
    if (isa<LoadInst, StoreInst, SelectInst, PHINode, FreezeInst>(I) &&
        wrapsHandle(V, Rules)) {
      splitByMember(I, V.getType(), Worklist);
      Changed = true;
    }
  }
  for (Instruction &I : instructions(F))
    if (auto *Extract = dyn_cast<ExtractValueInst>(&I);
        Extract && wrapsHandle(*I.getOperand(0), Rules))
      if (Value *Member =
              FindInsertedValue(I.getOperand(0), Extract->getIndices()))
        I.replaceAllUsesWith(Member);
  return Changed;
}

static bool runSROA(Function &F) {
  FunctionAnalysisManager FAM;
  FAM.registerPass([] { return PassInstrumentationAnalysis(); });
  FAM.registerPass([] { return DominatorTreeAnalysis(); });
  FAM.registerPass([] { return AssumptionAnalysis(); });
  FAM.registerPass([] { return TargetIRAnalysis(); });
  return !SROAPass(SROAOptions::ModifyCFG).run(F, FAM).areAllPreserved();
}

void isem::exposeResources(Function &F, const ResourceRules &Rules,
                           SetVector<Function *> &Changed) {
  bool HasChanged = eraseDeadCode(F, Rules);
  SetVector<Value *> Calls;
  bool IsReturned = false;
  // From the last to the first, so that no instruction changes blocks twice.
  SmallVector<Use *> Escapes = findEscapes(F, ResourceWeb(F, Rules), Rules);
  for (Use *U : reverse(Escapes)) {
    Calls.insert(U->getUser());
    Calls.insert(U->get());
    IsReturned |= isa<ReturnInst>(U->getUser());
  }
  if (IsReturned)
    Calls.insert_range(F.users());
  Calls.remove_if([](Value *V) { return !isa<CallInst>(V); });
  for (Value *V : Calls) {
    auto &Call = *cast<CallInst>(V);
    Function *Caller = Call.getFunction(), *Callee = Call.getCalledFunction();
    InlineFunctionInfo Info;
    if (Callee && !Callee->isDeclaration() && !Callee->isInterposable() &&
        isInlineViable(*Callee).isSuccess() &&
        InlineFunction(Call, Info).isSuccess())
      Changed.insert(Caller);
  }

  HasChanged |= splitAggregates(F, Rules);
  HasChanged |= branchOnAddresses(F, Rules);
  HasChanged |= runSROA(F);
  if (eraseDeadCode(F, Rules) || HasChanged)
    Changed.insert(&F);
}
