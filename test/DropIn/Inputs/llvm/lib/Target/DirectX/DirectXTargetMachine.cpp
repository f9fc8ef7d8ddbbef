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
#include "llvm/Transforms/Scalar/Scalarizer.h"

using namespace llvm;

static Pass *createDXILResourceAccessLegacyPass() {
  return createPrintModulePass(outs(), "; What the backend would lower:");
}

namespace {

struct DirectXPassConfig {
  void addPass(Pass *P) { Passes.add(P); }
  void addCodeGenPrepare(bool HasResources) {
    if (HasResources)
      addPass(createDXILResourceAccessLegacyPass());
    addPass(createScalarizerPass());
  }

  legacy::PassManagerBase &Passes;
};

struct DirectXTargetMachine {
  static TargetIRAnalysis getTargetIRAnalysis() { return {getDirectXInfo}; }
  static void addPassesToEmitFile(PassManagerBase &Passes) {
    DirectXPassConfig{Passes}.addCodeGenPrepare(/*HasResources=*/true);
  }
};

} // namespace

void compileDirectX(Module &M) {
  legacy::PassManager Passes;
  DirectXTargetMachine::addPassesToEmitFile(Passes);
  Passes.run(M);
}
