//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs generated folds to a fixed point.
///
//===----------------------------------------------------------------------===//

#include "Folds/RunFolds.h"
#include "Plugin/ErrorBatch.h"
#include "Plugin/Tables/HostLLVM.h"
#include "Runtime/FoldRules.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

/// Rules that undo each other would never stop, and no check of the records can
/// rule that out. A call may also move up past each other instruction once.
constexpr size_t MaxFoldsPerCall = 100;

namespace {

/// As much of an InstCombiner as the generated folds use.
class RuleRunner final : public InstCombiner {
public:
  RuleRunner(InstructionWorklist &Worklist, BuilderTy &Builder, Function &F,
             FunctionAnalysisManager &FAM,
             ReversePostOrderTraversal<BasicBlock *> &RPOT)
      : InstCombiner(Worklist, Builder, forCombiner(F), /*AA=*/nullptr,
                     FAM.getResult<AssumptionAnalysis>(F),
                     FAM.getResult<TargetLibraryAnalysis>(F),
                     FAM.getResult<TargetIRAnalysis>(F),
                     FAM.getResult<DominatorTreeAnalysis>(F),
                     FAM.getResult<OptimizationRemarkEmitterAnalysis>(F),
                     /*BFI=*/nullptr, /*BPI=*/nullptr, /*PSI=*/nullptr,
                     F.getDataLayout(), RPOT) {}

  /// Returns the name of the rule that changed the function, if one did, and
  /// adds what it built to \p Pending.
  StringRef fold(IntrinsicInst &II, const FoldTable &Table,
                 SmallVectorImpl<WeakVH> &Pending,
                 FunctionSubtargets &Subtargets,
                 function_ref<bool(StringRef)> IsEnabled);

  Instruction *eraseInstFromFunction(Instruction &I) override {
    Worklist.remove(&I);
    salvageDebugInfo(I);
    I.eraseFromParent();
    return nullptr;
  }

  bool SimplifyDemandedBits(Instruction *I, unsigned OpNo,
                            const APInt &Demanded, KnownBits &Known,
                            const SimplifyQuery &Q, unsigned Depth) override;

  // No rule asks for this, and doing nothing is a valid answer.
  Value *SimplifyDemandedVectorElts(Value *, APInt, APInt &, unsigned,
                                    bool) override {
    return nullptr;
  }
};

} // namespace

/// The operand of \p V that has the same \p Demanded bits as \p V, or null.
static Value *findSameBits(Value *V, const APInt &Demanded) {
  using namespace PatternMatch;
  Value *X = nullptr;
  const APInt *C = nullptr;
  if (match(V, m_And(m_Value(X), m_APInt(C))))
    return Demanded.isSubsetOf(*C) ? X : nullptr;
  if (match(V, m_Or(m_Value(X), m_APInt(C))) ||
      match(V, m_Xor(m_Value(X), m_APInt(C))))
    return Demanded.intersects(*C) ? nullptr : X;
  if (match(V, m_Add(m_Value(X), m_APInt(C))))
    return C->countr_zero() >= Demanded.getActiveBits() ? X : nullptr;
  return nullptr;
}

/// InstCombine's own goes much deeper, but is private to it.
bool RuleRunner::SimplifyDemandedBits(Instruction *I, unsigned OpNo,
                                      const APInt &Demanded, KnownBits &Known,
                                      const SimplifyQuery &Q, unsigned Depth) {
  Value *Old = I->getOperand(OpNo);
  Known = llvm::computeKnownBits(Old, Q, Depth);
  if (isa<Constant>(Old))
    return false;
  Value *New = Demanded.isSubsetOf(Known.Zero | Known.One)
                   ? ConstantInt::get(Old->getType(), Known.One & Demanded)
                   : findSameBits(Old, Demanded);
  if (New)
    replaceOperand(*I, OpNo, New);
  return New;
}

StringRef RuleRunner::fold(IntrinsicInst &II, const FoldTable &Table,
                           SmallVectorImpl<WeakVH> &Pending,
                           FunctionSubtargets &Subtargets,
                           function_ref<bool(StringRef)> IsEnabled) {
  SmallVector<WeakTrackingVH> MaybeDead(II.arg_begin(), II.arg_end());
  WeakVH Call(&II);
  DiagnosticLocation Where(II.getDebugLoc());
  const BasicBlock *Block = II.getParent();
  StringRef Callee = II.getCalledFunction()->getName();

  StringRef Rule;
  Builder.SetInsertPoint(&II);
  std::optional<Instruction *> Result =
      Table.ApplyFoldRules(*this, II, Subtargets, [&](StringRef Name) {
        Rule = Name;
        return IsEnabled(Name);
      });
  if (!Result)
    return {};

  // The next sweep finds whatever else this fold enables.
  MaybeDead.emplace_back(Call);
  while (Instruction *Built = Worklist.popDeferred()) {
    MaybeDead.emplace_back(Built);
    Pending.emplace_back(Built);
  }
  while (!Worklist.isEmpty())
    Worklist.removeOne();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeDead, &TLI);
  // An unused call that cannot be deleted has not changed.
  if (Call && !*Result)
    return {};

  ORE.emit([&] {
    return OptimizationRemark("isem-fold", "Folded", Where, Block)
           << "folded " << ore::NV("Callee", Callee) << " by rule "
           << ore::NV("Rule", Rule);
  });
  return Rule;
}

SmallVector<StringRef> isem::runFolds(Function &F, const FoldTable &Table,
                                      function_ref<bool(StringRef)> IsEnabled,
                                      SubtargetCache &Subtargets,
                                      FunctionAnalysisManager &FAM) {
  auto HasRules = [&](const Instruction &I) {
    const auto *II = dyn_cast<IntrinsicInst>(&I);
    return II && Table.HasRules(*II);
  };
  size_t Limit = MaxFoldsPerCall * count_if(instructions(F), HasRules);
  if (!Limit)
    return {};
  Limit += F.getInstructionCount();

  InstructionWorklist Worklist;
  InstCombiner::BuilderTy Builder(
      F.getContext(), TargetFolder(F.getDataLayout()),
      IRBuilderCallbackInserter([&](Instruction *I) { Worklist.add(I); }));
  ReversePostOrderTraversal<BasicBlock *> RPOT(&F.front());
  RuleRunner Runner(Worklist, Builder, F, FAM, RPOT);
  auto FindSubtargets = [&] { return Subtargets.get(F); };
  FunctionSubtargets Possible(FindSubtargets);

  SmallVector<StringRef> Fired;
  size_t Before = 0;
  do {
    Before = Fired.size();
    SmallVector<WeakVH> Calls;
    for (BasicBlock *BB : RPOT)
      for (Instruction &I : make_filter_range(*BB, HasRules))
        Calls.emplace_back(&I);
    std::reverse(Calls.begin(), Calls.end());
    while (!Calls.empty() && Fired.size() <= Limit)
      if (auto *II = dyn_cast_if_present<IntrinsicInst>(
              static_cast<Value *>(Calls.pop_back_val())))
        if (StringRef Rule =
                Runner.fold(*II, Table, Calls, Possible, IsEnabled);
            !Rule.empty())
          Fired.push_back(Rule);
  } while (Fired.size() != Before && Fired.size() <= Limit);

  if (Fired.size() > Limit)
    F.getContext().emitError("the fold rules do not reach a fixed point in " +
                             quoteName(F) + "; the last to fire was " +
                             Fired.back());
  return Fired;
}
