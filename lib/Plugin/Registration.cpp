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
#include "Folds/RunFolds.h"
#include "Plugin/Passes.h"
#include "Support/HostLLVM.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::isem;

using Promises = isem::AttributorPass::Mode;
using SharedKeeper = std::shared_ptr<CorrectionKeeper>;

namespace {

enum AutomaticPass { Annotate, Results, Fold, Attributor, Repair };

} // namespace

static cl::bits<AutomaticPass> Disabled(
    "isem-disable-pass", cl::CommaSeparated,
    cl::desc("Leave these passes out of the default and LTO pipelines"),
    cl::values(clEnumValN(Annotate, "isem-annotate", "The corrections"),
               clEnumValN(Results, "isem-results", "The facts about results"),
               clEnumValN(Fold, "isem-fold", "The folds"),
               clEnumValN(Attributor, "isem-attributor", "Inference of inputs"),
               clEnumValN(Repair, "isem-repair", "The repair of resources")));

/// Calls `Visit(Name, Pass)`. The first name of a class is the one printed.
template <typename Fn>
static void forEachModulePass(const SharedKeeper &Keeper, Fn Visit) {
  Visit("isem-attributor", isem::AttributorPass(Promises::Trust));
  Visit("isem-attributor<correct>", isem::AttributorPass(Promises::Correct));
  Visit("isem-attributor<recompute>",
        isem::AttributorPass(Promises::Recompute));
  Visit("isem-annotate", AnnotatePass(Keeper));
  Visit("isem-pin", PinPass());
  Visit("isem-unpin", UnpinPass());
  Visit("isem-repair", RepairPass());
  Visit("isem-verify", VerifyPass());
  Visit("print<isem>", PrintPass(errs()));
}

template <typename Fn> static void forEachFunctionPass(Fn Visit) {
  Visit("isem-fold", [] { return FoldPass(); });
  Visit("isem-results", [] { return ResultsPass(); });
}

static bool parseFunctionPass(StringRef Name, FunctionPassManager &FPM,
                              ArrayRef<PassBuilder::PipelineElement> Inner) {
  bool IsKnown = false;
  forEachFunctionPass([&](StringRef Own, auto Make) {
    if (Name == Own && Inner.empty()) {
      FPM.addPass(Make());
      IsKnown = true;
    }
  });
  return IsKnown;
}

static bool parseModulePass(StringRef Name, ModulePassManager &MPM,
                            const SharedKeeper &Keeper) {
  FunctionPassManager FPM;
  bool IsKnown = parseFunctionPass(Name, FPM, {});
  if (IsKnown)
    MPM.addPass(createModuleToFunctionPassAdaptor(std::move(FPM)));
  forEachModulePass(Keeper, [&](StringRef Own, auto Pass) {
    if (Name == Own)
      MPM.addPass(std::move(Pass));
    IsKnown |= Name == Own;
  });
  return IsKnown;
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
        if (!Disabled.isSet(Results))
          FPM.addPass(ResultsPass());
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
    forEachFunctionPass([&](StringRef Name, auto Make) {
      PIC->addClassToPassName(decltype(Make())::name(), Name);
    });
    forEachModulePass(Keeper, [&](StringRef Name, const auto &Pass) {
      PIC->addClassToPassName(Pass.name(), Name);
    });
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
