//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock pipeline, which prints the module where the real one lowers accesses.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/IR/IRPrintingPasses.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Pass.h"

using namespace llvm;

static Pass *createDXILResourceAccessLegacyPass() {
  return createPrintModulePass(outs(), "; What the backend would lower:");
}

namespace {

struct DirectXPassConfig : legacy::PassManager {
  void addPass(Pass *P) { add(P); }
  void addCodeGenPrepare(bool HasResources) {
    if (HasResources)
      addPass(createDXILResourceAccessLegacyPass());
  }
};

} // namespace

void prepareDirectX(Module &M) {
  DirectXPassConfig Passes;
  Passes.addCodeGenPrepare(/*HasResources=*/true);
  Passes.run(M);
}
