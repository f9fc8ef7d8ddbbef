//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-annotate: gives intrinsics the attributes that the records say they
/// have.
///
//===----------------------------------------------------------------------===//

#include "Effects/Annotate.h"
#include "Effects/Callers.h"
#include "Effects/Convergence.h"
#include "Effects/HoistLoads.h"
#include "Support/IR.h"
#include "Support/Targets.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

PreservedAnalyses AnnotatePass::run(Module &M, ModuleAnalysisManager &MAM) {
  const TargetTables *Tables = getTables(M);
  if (!Tables)
    return PreservedAnalyses::all();
  const EffectTable &Effects = Tables->Effects;

  bool Changed = false;
  MapVector<Function *, SmallPtrSet<const Value *, 4>> NeverFreed;
  SmallVector<Function *> MadeConvergent;
  for (Function &Callee : M) {
    IntrinsicID IID = Effects.ResolveIntrinsic(Callee);
    if (!IID)
      continue;
    if (Effects.CorrectAttributes(M.getContext(), IID, {}, /*IsCallSite=*/false)
            .hasFnAttr(Attribute::Convergent))
      MadeConvergent.push_back(&Callee);
    // The parser resets a declaration's attributes, so the calls get them too.
    Changed |=
        setAttributes(Callee, Effects.CorrectAttributes(M.getContext(), IID,
                                                        Callee.getAttributes(),
                                                        /*IsCallSite=*/false));
    for (User *U : Callee.users()) {
      auto *Call = dyn_cast<CallBase>(U);
      if (!Call || Call->getCalledFunction() != &Callee)
        continue;
      Changed |= correctCall(*Call, IID, Effects);
      if (Effects.IsNeverFreed(IID, AttributeList::ReturnIndex) &&
          losesDereferenceability(*Call))
        NeverFreed[Call->getFunction()].insert(Call);
    }
    Changed |= weakenCallers(Callee);
  }

  FunctionAnalysisManager &FAM =
      MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  for (auto &[F, Pointers] : NeverFreed)
    Changed |= hoistLoads(*F, Pointers, FAM);
  Changed |= spreadConvergence(MadeConvergent);
  if (Keeper)
    Keeper->watch(M, Effects);
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
