//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The resource repair as a pass of the DirectX code generator. An LLVM tree
/// compiles this file; the plugin does not.
///
//===----------------------------------------------------------------------===//

#include "DirectXRepair.h"
#include "ResourceRepair/Repair.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/Local.h"

#define GET_NEW_INTRINSICS
#include "DirectXGenNewIntrinsics.inc"
#define GET_EFFECTS
#include "DirectXGenEffects.inc"

using namespace llvm;
using namespace llvm::isem;

static bool repair(Module &M) {
  using namespace isem::DirectX;
  SmallSetVector<Function *, 4> Failed;
  bool Changed = repairResources(
      M, {ISEM_RESOURCE_DEMANDS}, [&](Instruction &I, const Twine &Problem) {
        Failed.insert(I.getFunction());
        M.getContext().diagnose(DiagnosticInfoUnsupported(
            *I.getFunction(), Problem, I.getDebugLoc()));
      });
  // The code generator goes on after an error, and would crash on the fault.
  for (Function *F : Failed) {
    changeToUnreachable(&F->getEntryBlock().front());
    removeUnreachableBlocks(*F);
  }
  return Changed;
}

PreservedAnalyses ResourceRepairPass::run(Module &M, ModuleAnalysisManager &) {
  return repair(M) ? PreservedAnalyses::none() : PreservedAnalyses::all();
}

namespace {

class ResourceRepairLegacy : public ModulePass {
public:
  static char ID;

  ResourceRepairLegacy() : ModulePass(ID) {}

  StringRef getPassName() const override { return "DXIL Resource Repair"; }

  bool runOnModule(Module &M) override { return repair(M); }
};

} // namespace

char ResourceRepairLegacy::ID = 0;

ModulePass *isem::createResourceRepairPass() {
  return new ResourceRepairLegacy();
}
