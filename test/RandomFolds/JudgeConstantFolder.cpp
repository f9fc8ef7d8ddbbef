//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Takes a module whose functions each return one call of constants, and what
/// LLVM has made of it. Prints for each function whether a tree would refuse
/// the fold, and whether the fold agrees with the meaning.
///
//===----------------------------------------------------------------------===//

#include "Driver/Run.h"
#include "EvaluateIR.h"
#include "Refinement.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

#define GET_WRONG_CONSTANT_FOLDS
#include "AMDGPUGenWrongConstantFolds.inc"
#define GET_WRONG_CONSTANT_FOLDS
#include "DirectXGenWrongConstantFolds.inc"

using namespace llvm::isem;

static cl::opt<std::string> Calls("calls", cl::Required);
static cl::opt<std::string> Folded("folded", cl::Required);

static ExitOnError Check("error: ", 2);

static std::unique_ptr<Module> parse(StringRef File, LLVMContext &Context) {
  SMDiagnostic Problem;
  std::unique_ptr<Module> Parsed = parseAssemblyFile(File, Problem, Context);
  if (!Parsed)
    Check(createStringError(File + ": " + Problem.getMessage()));
  return Parsed;
}

static bool isRefused(const CallInst &Call, const CallInst *Seen) {
  SmallVector<Constant *> Operands;
  for (Value *Operand : Call.args())
    Operands.push_back(cast<Constant>(Operand));
  return AMDGPU::isWronglyFolded(Call.getIntrinsicID(), Operands, Seen) ||
         DirectX::isWronglyFolded(Call.getIntrinsicID(), Operands, Seen);
}

static StringRef judge(const Model &M, const Function &Old, const Function &New,
                       const Solver &S) {
  if (New.front().size() != 1)
    return "unfolded";
  const auto &Call = cast<CallInst>(Old.front().front());
  if (M.Computes.of(getCallee(M, Call)).empty() || Call.getType()->isVectorTy())
    return "unknown";
  World W;
  for (const Atom &Test : M.Atoms)
    if (Test.Spelling == "IsGFX7Plus" &&
        Old.getFnAttribute("target-cpu").getValueAsString() != "tahiti")
      W.Holding.insert(&Test);
  Dice Random(1);
  return findDifference(M, W, Old, New, S, Random) ? "wrong" : "right";
}

static bool judgeAll(const Model &M, raw_ostream &OS) {
  LLVMContext Context;
  std::unique_ptr<Module> Before = parse(Calls, Context);
  std::unique_ptr<Module> After = parse(Folded, Context);
  Solver S{Check(errorOrToExpected(sys::findProgramByName("z3"))), 60};
  for (const Function &Old : *Before) {
    if (Old.isDeclaration())
      continue;
    const auto &Call = cast<CallInst>(Old.front().front());
    unique_value Loose(Call.clone());
    bool WithoutFunction = isRefused(Call, nullptr);
    if (WithoutFunction != isRefused(Call, cast<CallInst>(Loose.get())) ||
        WithoutFunction < isRefused(Call, &Call))
      Check(
          createStringError(Old.getName() + " is refused only in a function"));
    OS << Old.getName() << (isRefused(Call, &Call) ? " refused " : " allowed ")
       << judge(M, Old, *After->getFunction(Old.getName()), S) << '\n';
  }
  return false;
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::ParseCommandLineOptions(Argc, Argv);
  return runOnModel(Argv[0], judgeAll);
}
