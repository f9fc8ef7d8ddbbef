//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-fold: runs the generated folds, and nothing else of InstCombine, to a
/// fixed point.
///
//===----------------------------------------------------------------------===//

#include "Passes/Passes.h"
#include "Support/ErrorBatch.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

static constexpr const char *PassName = "isem-fold";

/// Rules that undo each other would never stop, and no check of the records can
/// rule that out.
constexpr size_t MaxFoldsPerCall = 100;

static cl::list<std::string>
    DisabledRules("isem-disable-fold", cl::CommaSeparated,
                  cl::desc("Do not apply the fold rules with these names"));
static cl::list<std::string>
    OnlyRules("isem-only-fold", cl::CommaSeparated,
              cl::desc("Apply only the fold rules with these names"));

namespace {

/// As much of an InstCombiner as the generated folds use.
class RuleRunner final : public InstCombiner {
public:
  RuleRunner(InstructionWorklist &Worklist, BuilderTy &Builder, Function &F,
             FunctionAnalysisManager &FAM,
             ReversePostOrderTraversal<BasicBlock *> &RPOT)
      : InstCombiner(Worklist, Builder, F, /*AA=*/nullptr,
                     FAM.getResult<AssumptionAnalysis>(F),
                     FAM.getResult<TargetLibraryAnalysis>(F),
                     FAM.getResult<TargetIRAnalysis>(F),
                     FAM.getResult<DominatorTreeAnalysis>(F),
                     FAM.getResult<OptimizationRemarkEmitterAnalysis>(F),
                     /*BFI=*/nullptr, /*BPI=*/nullptr, /*PSI=*/nullptr,
                     F.getDataLayout(), RPOT) {}

  /// Returns the name of the rule that changed the function, if one did.
  StringRef fold(IntrinsicInst &II, const FoldTable &Table,
                 const MCSubtargetInfo *STI);

  Instruction *eraseInstFromFunction(Instruction &I) override {
    Worklist.remove(&I);
    salvageDebugInfo(I);
    I.eraseFromParent();
    return nullptr;
  }

  // No rule asks for these, and doing nothing is a valid answer to both.
  bool SimplifyDemandedBits(Instruction *, unsigned, const APInt &, KnownBits &,
                            const SimplifyQuery &, unsigned) override {
    return false;
  }
  Value *SimplifyDemandedVectorElts(Value *, APInt, APInt &, unsigned,
                                    bool) override {
    return nullptr;
  }
};

} // namespace

StringRef RuleRunner::fold(IntrinsicInst &II, const FoldTable &Table,
                           const MCSubtargetInfo *STI) {
  SmallVector<WeakTrackingVH> MaybeDead(II.arg_begin(), II.arg_end());
  WeakVH Call(&II);
  DiagnosticLocation Where(II.getDebugLoc());
  const BasicBlock *Block = II.getParent();
  StringRef Callee = II.getCalledFunction()->getName();

  StringRef Rule;
  Builder.SetInsertPoint(&II);
  std::optional<Instruction *> Result =
      Table.ApplyFoldRules(*this, II, STI, [&](StringRef Name) {
        Rule = Name;
        return !is_contained(DisabledRules, Name) &&
               (OnlyRules.empty() || is_contained(OnlyRules, Name));
      });
  if (!Result)
    return {};

  // The next sweep finds whatever this fold enables.
  MaybeDead.emplace_back(Call);
  while (Instruction *Built = Worklist.popDeferred())
    MaybeDead.emplace_back(Built);
  while (!Worklist.isEmpty())
    Worklist.removeOne();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeDead, &TLI);
  // An unused call that cannot be deleted has not changed.
  if (Call && !*Result)
    return {};

  ORE.emit([&] {
    return OptimizationRemark(PassName, "Folded", Where, Block)
           << "folded " << ore::NV("Callee", Callee) << " by rule "
           << ore::NV("Rule", Rule);
  });
  return Rule;
}

FoldPass::FoldPass() {
  for (const std::string &Name : concat<std::string>(DisabledRules, OnlyRules))
    if (none_of(getAllTables(), [&](const TargetTables &T) {
          return T.Folds.HasRuleNamed(Name);
        }))
      reportFatalUsageError("isem-fold: no rule is named '" + Twine(Name) +
                            "'");
}

PreservedAnalyses FoldPass::run(Function &F, FunctionAnalysisManager &FAM) {
  const TargetTables *Tables = getTables(*F.getParent());
  if (!Tables)
    return PreservedAnalyses::all();
  auto HasRules = [&](const Instruction &I) {
    const auto *II = dyn_cast<IntrinsicInst>(&I);
    return II && Tables->Folds.HasRules(*II);
  };
  size_t Limit = MaxFoldsPerCall * count_if(instructions(F), HasRules);
  if (!Limit)
    return PreservedAnalyses::all();

  InstructionWorklist Worklist;
  InstCombiner::BuilderTy Builder(
      F.getContext(), TargetFolder(F.getDataLayout()),
      IRBuilderCallbackInserter([&](Instruction *I) { Worklist.add(I); }));
  ReversePostOrderTraversal<BasicBlock *> RPOT(&F.front());
  RuleRunner Runner(Worklist, Builder, F, FAM, RPOT);
  const MCSubtargetInfo *STI = Subtargets.get(F);

  size_t Folds = 0;
  for (size_t Before = ~Folds; Before != Folds;) {
    Before = Folds;
    SmallVector<WeakVH> Calls;
    for (BasicBlock *BB : RPOT)
      for (Instruction &I : make_filter_range(*BB, HasRules))
        Calls.emplace_back(&I);

    for (Value *Call : Calls) {
      StringRef Rule =
          Call ? Runner.fold(*cast<IntrinsicInst>(Call), Tables->Folds, STI)
               : "";
      if (!Rule.empty() && ++Folds > Limit) {
        F.getContext().emitError(
            "the fold rules do not reach a fixed point in " + quoteName(F) +
            "; the last to fire was " + Rule);
        return PreservedAnalyses::none();
      }
    }
  }
  return Folds ? PreservedAnalyses::allInSet<CFGAnalyses>()
               : PreservedAnalyses::all();
}
