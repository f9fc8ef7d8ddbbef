//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// mock-opt attributor|foldable|prepare|tables|<passes> <processor> <file.ll>
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/Analysis/MemorySSA.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

static cl::opt<std::string> Job(cl::Positional, cl::Required);
static cl::opt<std::string> Processor(cl::Positional, cl::Required);
static cl::opt<std::string> Input(cl::Positional, cl::Required);

static void askTables(IntrinsicInst &Call, const MCSubtargetInfo &ST,
                      const MemorySSA &Memory) {
  mock::inferAddressSpaces(Call);
  outs() << "; " << Intrinsic::getBaseName(Call.getIntrinsicID()) << ": "
         << mock::getUniformity(Call, ST);
  for (const Value *Address : mock::getAddresses(Call))
    outs() << ", addresses " << Address->getName();
  if (auto *Access = dyn_cast_or_null<MemoryDef>(Memory.getMemoryAccess(&Call)))
    outs() << (mock::clobbers(*Access) ? ", clobbers" : ", harmless");
  outs() << (mock::isWaveOperation(Call) ? ", wave\n" : "\n");
}

static void askFolders(IntrinsicInst &Call) {
  SmallVector<Constant *> Arguments;
  for (Value *Argument : Call.args())
    Arguments.push_back(cast<Constant>(Argument));
  if (mock::ConstantFoldCall(&Call, Call.getCalledFunction(), Arguments))
    outs() << "; Would fold " << Call.getName() << '\n';
  mock::combineGenerically(Call);
}

static void askAboutCall(IntrinsicInst &Call, const TargetMachine &TM) {
  outs() << "; " << Intrinsic::getBaseName(Call.getIntrinsicID());
  mock::verify(Call);
  mock::sanitize(Call);
  mock::askCodeGenerator(Call, TM);
  outs() << '\n';
}

int main(int Argc, char **Argv) {
  cl::ParseCommandLineOptions(Argc, Argv);
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  Triple GPU("amdgcn-amd-amdhsa");
  std::string Unused;
  std::unique_ptr<TargetMachine> TM(
      TargetRegistry::lookupTarget(GPU, Unused)
          ->createTargetMachine(GPU, Processor, "", {}, std::nullopt));

  LLVMContext Context;
  SMDiagnostic Fault;
  std::unique_ptr<Module> M = parseIRFile(Input, Fault, Context);
  if (!M) {
    Fault.print(Argv[0], errs());
    return 1;
  }

  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  FAM.registerPass([&] {
    return TargetIRAnalysis([&](const Function &F) {
      return M->getTargetTriple().isDXIL() ? getDirectXInfo(F)
                                           : getGCNInfo(F, *TM);
    });
  });
  PassBuilder Builder;
  Builder.registerFunctionAnalyses(FAM);
  Builder.registerModuleAnalyses(MAM);
  Builder.crossRegisterProxies(LAM, FAM, CGAM, MAM);

  if (Job == "attributor") {
    runAttributor(*M, *TM, FAM);
  } else if (Job == "foldable") {
    for (Function &F : *M)
      for (Instruction &I : instructions(F))
        if (auto *Call = dyn_cast<IntrinsicInst>(&I))
          askFolders(*Call);
  } else if (Job == "codegen") {
    for (Function &F : *M)
      for (Instruction &I : instructions(F))
        if (auto *Call = dyn_cast<IntrinsicInst>(&I))
          askAboutCall(*Call, *TM);
  } else if (Job == "tables") {
    for (Function &F : *M)
      for (Instruction &I : instructions(F))
        if (auto *Call = dyn_cast<IntrinsicInst>(&I))
          askTables(*Call, *TM->getMCSubtargetInfo(),
                    FAM.getResult<MemorySSAAnalysis>(F).getMSSA());
  } else if (Job == "prepare") {
    compileDirectX(*M);
  } else {
    ModulePassManager Passes;
    cantFail(Builder.parsePassPipeline(Passes, Job));
    Passes.run(*M, MAM);
  }
  outs() << *M;
  return verifyModule(*M, &errs());
}
