//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the unit tests share.
///
//===----------------------------------------------------------------------===//

#include "TestSupport.h"
#include "Folds/RunFolds.h"
#include "Support/HostLLVM.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

/// A target whose only knowledge is its folds.
class HookedTTI final : public TargetTransformInfoImplCRTPBase<HookedTTI> {
public:
  HookedTTI(const DataLayout &DL, test::TargetHook Hook)
      : TargetTransformInfoImplCRTPBase(DL), Hook(std::move(Hook)) {}

  std::optional<Instruction *>
  instCombineIntrinsic(InstCombiner &IC, IntrinsicInst &II) const override {
    return Hook(IC, II);
  }

private:
  test::TargetHook Hook;
};

} // namespace

static void verify(const Module &M) {
  if (verifyModule(M, &errs()))
    reportFatalUsageError("invalid module:\n" + Twine(test::print(M)));
}

std::unique_ptr<Module> test::parse(LLVMContext &Context, const Twine &Text) {
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  SMDiagnostic Fault;
  std::unique_ptr<Module> M = parseAssemblyString(Text.str(), Fault, Context);
  if (!M)
    reportFatalUsageError(Fault.getMessage() +
                          " in: " + Fault.getLineContents());
  verify(*M);
  return M;
}

std::string test::print(const Module &M) {
  std::string Text;
  raw_string_ostream(Text) << M;
  return Text;
}

void test::runPasses(Module &M, StringRef Pipeline, const TargetHook &Hook) {
  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  if (Hook)
    FAM.registerPass([&] {
      return TargetIRAnalysis([&](const Function &F) {
        return TargetTransformInfo(
            std::make_unique<HookedTTI>(F.getDataLayout(), Hook));
      });
    });

  PassBuilder PB;
  llvmGetPassPluginInfo().RegisterPassBuilderCallbacks(PB);
  PB.registerModuleAnalyses(MAM);
  PB.registerCGSCCAnalyses(CGAM);
  PB.registerFunctionAnalyses(FAM);
  PB.registerLoopAnalyses(LAM);
  PB.crossRegisterProxies(LAM, FAM, CGAM, MAM);
  ModulePassManager MPM;
  ExitOnError()(PB.parsePassPipeline(MPM, Pipeline));
  MPM.run(M, MAM);
  verify(M);
}

SmallVector<StringRef> test::fold(Function &F, const FoldTable &Table) {
  FunctionAnalysisManager FAM;
  FAM.registerPass([] { return PassInstrumentationAnalysis(); });
  FAM.registerPass([] { return AssumptionAnalysis(); });
  FAM.registerPass([] { return DominatorTreeAnalysis(); });
  FAM.registerPass([] { return OptimizationRemarkEmitterAnalysis(); });
  FAM.registerPass([] { return TargetIRAnalysis(); });
  FAM.registerPass([] { return TargetLibraryAnalysis(); });
  static SubtargetCache Subtargets;
  return runFolds(F, Table, [](StringRef) { return true; }, Subtargets, FAM);
}

json::Object test::loadModel(StringRef Target) {
  ExitOnError Check;
  std::unique_ptr<MemoryBuffer> File = Check(errorOrToExpected(
      MemoryBuffer::getFile(ISEM_GENERATED_DIR "/ISem" + Target + "Generated/" +
                            Target + ".json")));
  return std::move(*Check(json::parse(File->getBuffer())).getAsObject());
}
