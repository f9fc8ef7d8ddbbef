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

#include "Effects/Annotate.h"
#include "Folds/Fold.h"
#include "Plugin/Passes.h"
#include "Support/HostLLVM.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::isem;

using Promises = isem::AttributorPass::Mode;
using SharedKeeper = std::shared_ptr<CorrectionKeeper>;

namespace {

enum AutomaticPass { Annotate, Fold, Attributor, Repair };

} // namespace

static cl::bits<AutomaticPass> Disabled(
    "isem-disable-pass", cl::CommaSeparated,
    cl::desc("Leave these passes out of the default and LTO pipelines"),
    cl::values(clEnumValN(Annotate, "isem-annotate", "The corrections"),
               clEnumValN(Fold, "isem-fold", "The folds"),
               clEnumValN(Attributor, "isem-attributor", "Inference of inputs"),
               clEnumValN(Repair, "isem-repair", "The repair of resources")));

static bool parseModulePass(StringRef Name, ModulePassManager &MPM,
                            const SharedKeeper &Keeper) {
  if (Name == "isem-attributor")
    MPM.addPass(isem::AttributorPass(Promises::Trust));
  else if (Name == "isem-attributor<correct>")
    MPM.addPass(isem::AttributorPass(Promises::Correct));
  else if (Name == "isem-attributor<recompute>")
    MPM.addPass(isem::AttributorPass(Promises::Recompute));
  else if (Name == "isem-annotate")
    MPM.addPass(AnnotatePass(Keeper));
  else if (Name == "isem-pin")
    MPM.addPass(PinPass());
  else if (Name == "isem-unpin")
    MPM.addPass(UnpinPass());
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

static void addFirstPasses(ModulePassManager &MPM, const SharedKeeper &Keeper) {
  if (!Disabled.isSet(Annotate))
    MPM.addPass(AnnotatePass(Keeper));
  if (!Disabled.isSet(Attributor))
    MPM.addPass(UnpinPass());
}

static void addLastPasses(ModulePassManager &MPM, ThinOrFullLTOPhase Phase) {
  bool IsBeforeLink = Phase == ThinOrFullLTOPhase::ThinLTOPreLink ||
                      Phase == ThinOrFullLTOPhase::FullLTOPreLink;
  // Before linking, a module may not even know its code object version.
  if (!IsBeforeLink && !Disabled.isSet(Attributor))
    MPM.addPass(isem::AttributorPass(Promises::Correct));
  // The bitcode of a default pipeline may be linked and optimized again too.
  if (Phase != ThinOrFullLTOPhase::ThinLTOPostLink &&
      Phase != ThinOrFullLTOPhase::FullLTOPostLink &&
      !Disabled.isSet(Attributor))
    MPM.addPass(PinPass());
  if (!Disabled.isSet(Repair))
    MPM.addPass(RepairPass(IsBeforeLink));
}

static void addToPipelines(PassBuilder &PB, const SharedKeeper &Keeper) {
  auto AtStart = [=](ModulePassManager &MPM, OptimizationLevel) {
    addFirstPasses(MPM, Keeper);
  };
  PB.registerPipelineStartEPCallback(AtStart);
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(AtStart);
  // The ThinLTO backend has no earlier point.
  PB.registerPipelineEarlySimplificationEPCallback(
      [=](ModulePassManager &MPM, OptimizationLevel, ThinOrFullLTOPhase Phase) {
        if (Phase == ThinOrFullLTOPhase::ThinLTOPostLink)
          addFirstPasses(MPM, Keeper);
      });

  PB.registerPeepholeEPCallback(
      [](FunctionPassManager &FPM, OptimizationLevel) {
        if (!Disabled.isSet(Fold))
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
  SharedKeeper Keeper;
  if (PassInstrumentationCallbacks *PIC =
          PB.getPassInstrumentationCallbacks()) {
    Keeper = CorrectionKeeper::create(*PIC);
    PIC->addClassToPassName(isem::AttributorPass::name(), "isem-attributor");
    PIC->addClassToPassName(AnnotatePass::name(), "isem-annotate");
    PIC->addClassToPassName(PinPass::name(), "isem-pin");
    PIC->addClassToPassName(UnpinPass::name(), "isem-unpin");
    PIC->addClassToPassName(FoldPass::name(), "isem-fold");
    PIC->addClassToPassName(RepairPass::name(), "isem-repair");
    PIC->addClassToPassName(VerifyPass::name(), "isem-verify");
    PIC->addClassToPassName(PrintPass::name(), "print<isem>");
  }
  PB.registerPipelineParsingCallback(
      [=](StringRef Name, ModulePassManager &MPM,
          ArrayRef<PassBuilder::PipelineElement> Inner) {
        return Inner.empty() && parseModulePass(Name, MPM, Keeper);
      });
  PB.registerPipelineParsingCallback(parseFunctionPass);
  addToPipelines(PB, Keeper);
}

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "isem", ISEM_VERSION, registerCallbacks};
}
