//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds and corrects the declarations and calls that a pass has added.
///
//===----------------------------------------------------------------------===//

#include "Effects/CorrectionKeeper.h"
#include "Effects/Convergence.h"
#include "Support/IR.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"

using namespace llvm;
using namespace llvm::isem;

bool isem::correctCall(CallBase &Call, IntrinsicID IID,
                       const EffectTable &Effects) {
  bool Changed =
      setAttributes(Call, Effects.CorrectAttributes(Call.getContext(), IID,
                                                    Call.getAttributes(),
                                                    /*IsCallSite=*/true));
  // Only a convergent call may have a token.
  if (!Call.getConvergenceControlToken() || Call.isConvergent())
    return Changed;
  Call.setConvergent();
  return true;
}

std::shared_ptr<CorrectionKeeper>
CorrectionKeeper::create(PassInstrumentationCallbacks &PIC) {
  auto Keeper = std::make_shared<CorrectionKeeper>();
  PIC.registerBeforeNonSkippedPassCallback([=](StringRef, const Any &IR) {
    Keeper->InFunctionPass =
        any_cast<const Function *>(&IR) && Keeper->isWatched(IR);
  });
  PIC.registerAfterPassCallback(
      [=](StringRef, const Any &IR, const PreservedAnalyses &) {
        Keeper->InFunctionPass = false;
        if (Keeper->isWatched(IR))
          Keeper->correctNewCalls();
      });
  return Keeper;
}

void CorrectionKeeper::watch(Module &M, const EffectTable &Table) {
  Watched = &M;
  Effects = &Table;
  LastFunction = nullptr;
  KnownCalls.clear();
  findNewCalls();
  NewCalls.clear();
}

bool CorrectionKeeper::isWatched(const Any &IR) const {
  if (const auto *F = any_cast<const Function *>(&IR))
    return (*F)->getParent() == Watched;
  const auto *M = any_cast<const Module *>(&IR);
  return M && *M == Watched;
}

void CorrectionKeeper::findNewCalls() {
  LLVMContext &C = Watched->getContext();
  Module::iterator First = Watched->begin();
  if (auto *Last =
          cast_if_present<Function>(static_cast<Value *>(LastFunction)))
    First = std::next(Last->getIterator());
  else
    Corrected.clear();
  for (Function &F : make_range(First, Watched->end())) {
    LastFunction = &F;
    IntrinsicID IID = Effects->ResolveIntrinsic(F);
    if (!IID)
      continue;
    auto Correct = [&](AttributeList Attrs) {
      return Effects->CorrectAttributes(C, IID, Attrs, /*IsCallSite=*/false);
    };
    AttributeList Stock = AttributeList::get(
        C, Intrinsic::getFnAttributes(C, F.getIntrinsicID()), {}, {});
    if (Correct(Stock) != Stock) {
      F.setAttributes(Correct(F.getAttributes()));
      Corrected.emplace_back(&F);
    }
  }

  // A value's newest use is its first.
  for (Value *Callee : Corrected)
    if (Callee)
      for (User *U : Callee->users()) {
        if (!KnownCalls.insert({U, true}).second)
          break;
        NewCalls.emplace_back(U);
      }
}

void CorrectionKeeper::correctNewCalls() {
  findNewCalls();
  SmallVector<CallBase *> Convergent;
  for (Value *V : std::exchange(NewCalls, {})) {
    auto *Call = dyn_cast_if_present<CallBase>(V);
    if (!Call || !Call->getCalledFunction())
      continue;
    correctCall(*Call, Effects->ResolveIntrinsic(*Call->getCalledFunction()),
                *Effects);
    if (Call->isConvergent())
      Convergent.push_back(Call);
  }
  giveTokens(Convergent);
}
