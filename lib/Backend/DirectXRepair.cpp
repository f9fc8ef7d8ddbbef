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
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"

#define GET_NEW_INTRINSICS
#include "DirectXGenNewIntrinsics.inc"
#define GET_EFFECTS
#include "DirectXGenEffects.inc"

using namespace llvm;
using namespace llvm::isem;

static void diagnose(const Instruction &I, const Twine &Problem) {
  I.getContext().diagnose(
      DiagnosticInfoUnsupported(*I.getFunction(), Problem, I.getDebugLoc()));
}

namespace {

class ResourceRepairLegacy : public ModulePass {
public:
  static char ID;

  ResourceRepairLegacy() : ModulePass(ID) {}

  StringRef getPassName() const override { return "DXIL Resource Repair"; }

  bool runOnModule(Module &M) override {
    return repairResources(
        M, {DirectX::resolveIntrinsic, DirectX::mustNotMerge}, diagnose);
  }
};

} // namespace

char ResourceRepairLegacy::ID = 0;

ModulePass *isem::createResourceRepairPass() {
  return new ResourceRepairLegacy();
}
