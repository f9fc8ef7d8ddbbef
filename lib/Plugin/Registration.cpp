//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Registers the passes by name, and in the default pipelines.
///
//===----------------------------------------------------------------------===//

#include "Plugin/Passes.h"
#include "Plugin/Tables/HostLLVM.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;
using namespace llvm::isem;

static bool parseModulePass(StringRef Name, ModulePassManager &MPM,
                            ArrayRef<PassBuilder::PipelineElement> Inner) {
  if (!Inner.empty())
    return false;
  if (Name == "isem-attributor" || Name == "isem-attributor<recompute>")
    MPM.addPass(isem::AttributorPass(/*Recompute=*/Name.contains('<')));
  else if (Name == "isem-annotate")
    MPM.addPass(AnnotatePass());
  else if (Name == "isem-fold")
    MPM.addPass(createModuleToFunctionPassAdaptor(FoldPass()));
  else if (Name == "isem-repair")
    MPM.addPass(RepairPass());
  else if (Name == "isem-verify")
    MPM.addPass(VerifyPass());
  else if (Name == "print<isem>")
    MPM.addPass(PrintPass(errs()));
  else
    return false;
  return true;
}

static bool parseFunctionPass(StringRef Name, FunctionPassManager &FPM,
                              ArrayRef<PassBuilder::PipelineElement> Inner) {
  if (Name != "isem-fold" || !Inner.empty())
    return false;
  FPM.addPass(FoldPass());
  return true;
}

static void addLastPasses(ModulePassManager &MPM, ThinOrFullLTOPhase Phase) {
  // Before linking, a module may not even know its code object version.
  if (Phase != ThinOrFullLTOPhase::ThinLTOPreLink &&
      Phase != ThinOrFullLTOPhase::FullLTOPreLink)
    MPM.addPass(isem::AttributorPass(/*Recompute=*/true));
  MPM.addPass(RepairPass());
}

static void addToPipelines(PassBuilder &PB) {
  auto AddFirstPass = [](ModulePassManager &MPM, OptimizationLevel) {
    MPM.addPass(AnnotatePass());
  };
  PB.registerPipelineStartEPCallback(AddFirstPass);
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(AddFirstPass);
  // The ThinLTO backend has no earlier point.
  PB.registerPipelineEarlySimplificationEPCallback(
      [](ModulePassManager &MPM, OptimizationLevel, ThinOrFullLTOPhase Phase) {
        if (Phase == ThinOrFullLTOPhase::ThinLTOPostLink)
          MPM.addPass(AnnotatePass());
      });

  PB.registerPeepholeEPCallback(
      [](FunctionPassManager &FPM, OptimizationLevel) {
        FPM.addPass(FoldPass());
      });

  PB.registerOptimizerLastEPCallback(
      [](ModulePassManager &MPM, OptimizationLevel, ThinOrFullLTOPhase Phase) {
        addLastPasses(MPM, Phase);
      });
  PB.registerFullLinkTimeOptimizationLastEPCallback(
      [](ModulePassManager &MPM, OptimizationLevel) {
        addLastPasses(MPM, ThinOrFullLTOPhase::FullLTOPostLink);
      });
}

static void registerCallbacks(PassBuilder &PB) {
  if (PassInstrumentationCallbacks *PIC =
          PB.getPassInstrumentationCallbacks()) {
    PIC->addClassToPassName(isem::AttributorPass::name(), "isem-attributor");
    PIC->addClassToPassName(AnnotatePass::name(), "isem-annotate");
    PIC->addClassToPassName(FoldPass::name(), "isem-fold");
    PIC->addClassToPassName(RepairPass::name(), "isem-repair");
    PIC->addClassToPassName(VerifyPass::name(), "isem-verify");
    PIC->addClassToPassName(PrintPass::name(), "print<isem>");
  }
  PB.registerPipelineParsingCallback(parseModulePass);
  PB.registerPipelineParsingCallback(parseFunctionPass);
  addToPipelines(PB);
}

PassPluginLibraryInfo isem::getPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "isem", ISEM_VERSION, registerCallbacks};
}
