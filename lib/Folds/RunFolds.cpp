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
#include "Runtime/FoldRemarks.h"
#include "Support/ErrorBatch.h"
#include "Support/HostLLVM.h"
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

/// Rules that fire this often on a call, and never reach a value that they have
/// not met, are taken to undo each other. The size of a module cannot cause it.
constexpr unsigned MaxFoldsInPlace = 100;
/// How far a call may move before the calls that follow it have had their turn.
constexpr size_t MovesInFirstTurn = 4;
constexpr unsigned MaxSweeps = 8;

namespace {

/// As much of an InstCombiner as the generated folds use.
class RuleRunner final : public InstCombiner {
public:
  RuleRunner(InstructionWorklist &Worklist, BuilderTy &Builder,
             SmallVectorImpl<WeakVH> &Built, Function &F,
             FunctionAnalysisManager &FAM,
             ReversePostOrderTraversal<BasicBlock *> &RPOT,
             const FoldTable &Table, FunctionSubtargets &Subtargets,
             function_ref<bool(StringRef)> IsEnabled)
      : InstCombiner(Worklist, Builder, forCombiner(F), /*AA=*/nullptr,
                     FAM.getResult<AssumptionAnalysis>(F),
                     FAM.getResult<TargetLibraryAnalysis>(F),
                     FAM.getResult<TargetIRAnalysis>(F),
                     FAM.getResult<DominatorTreeAnalysis>(F),
                     FAM.getResult<OptimizationRemarkEmitterAnalysis>(F),
                     /*BFI=*/nullptr, /*BPI=*/nullptr, /*PSI=*/nullptr,
                     F.getDataLayout(), RPOT),
        Built(Built), Table(Table), Subtargets(Subtargets),
        IsEnabled(IsEnabled) {}

  /// Folds \p Start, and then what that builds. A fold that reaches another of
  /// the function's values takes one of \p Moves. Returns what is left to try
  /// when there are no more.
  SmallVector<WeakVH> settle(Value *Start, size_t &Moves);

  /// Says why the rules left alone the calls that \p F still has.
  void explain(const Function &F);

  SmallVector<StringRef> Fired;
  bool IsEndless = false;

  Instruction *eraseInstFromFunction(Instruction &I) override {
    if (&I != Folding && !is_contained(Built, &I))
      ReplacedUser = &I;
    MaybeDead.append(I.op_begin(), I.op_end());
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

private:
  /// Returns whether a rule changed the function. \p Affected then holds the
  /// instructions whose operands or uses are different.
  bool fold(IntrinsicInst &II, SmallVectorImpl<WeakVH> &Affected);

  /// What the last fold made or edited. The builder adds to it.
  SmallVectorImpl<WeakVH> &Built;
  SmallVector<WeakTrackingVH> MaybeDead;
  /// The call of the last fold, and any user that it replaced. Either may be
  /// gone.
  const Value *Folding = nullptr, *ReplacedUser = nullptr;
  bool Explains = ORE.allowExtraAnalysis(FoldRemarkPass);
  /// From the last try of each call.
  DenseMap<const Value *, SmallVector<Miss, 0>> Misses;
  const FoldTable &Table;
  FunctionSubtargets &Subtargets;
  function_ref<bool(StringRef)> IsEnabled;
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

bool RuleRunner::fold(IntrinsicInst &II, SmallVectorImpl<WeakVH> &Affected) {
  Built.clear();
  MaybeDead.assign(II.arg_begin(), II.arg_end());
  Folding = &II;
  ReplacedUser = nullptr;
  WeakVH Call(&II);
  DiagnosticLocation Where(II.getDebugLoc());
  const BasicBlock *Block = II.getParent();
  StringRef Callee = II.getCalledFunction()->getName();

  StringRef Rule;
  SmallVector<Miss, 0> Reasons;
  Builder.SetInsertPoint(&II);
  std::optional<Instruction *> Result = Table.ApplyFoldRules(
      *this, II, Subtargets,
      [&](StringRef Name) {
        Rule = Name;
        return IsEnabled(Name);
      },
      Explains ? &Reasons : nullptr);
  if (Explains)
    Misses[Folding] = Result ? SmallVector<Miss, 0>() : std::move(Reasons);
  if (!Result)
    return false;

  while (Instruction *I = Worklist.popDeferred())
    Affected.emplace_back(I);
  while (!Worklist.isEmpty())
    Affected.emplace_back(Worklist.removeOne());
  Built.push_back(Call);
  append_range(MaybeDead, Built);
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeDead, &TLI);
  // An unused call that cannot be deleted has not changed.
  if (Call && !*Result)
    return false;

  ORE.emit([&] {
    return OptimizationRemark(FoldRemarkPass, "Folded", Where, Block)
           << "folded " << ore::NV("Callee", Callee) << " by rule "
           << ore::NV("Rule", Rule);
  });
  Fired.push_back(Rule);
  return true;
}

SmallVector<WeakVH> RuleRunner::settle(Value *Start, size_t &Moves) {
  SmallPtrSet<const Value *, 16> Met;
  auto MeetOperands = [&](const Value *V) {
    size_t Known = Met.size();
    if (const auto *I = dyn_cast_if_present<Instruction>(V))
      Met.insert_range(
          make_filter_range(I->operand_values(), IsaPred<Instruction>));
    return Met.size() != Known;
  };
  MeetOperands(Start);

  SmallVector<WeakVH> Pending = {Start};
  for (unsigned InPlace = 0; !Pending.empty() && Moves && !IsEndless;) {
    auto *II = dyn_cast_if_present<IntrinsicInst>(
        static_cast<Value *>(Pending.pop_back_val()));
    SmallVector<WeakVH> Affected;
    if (!II || !Table.HasRules(*II) || !fold(*II, Affected))
      continue;
    // The rest of the function waits for its own turn.
    copy_if(Affected, std::back_inserter(Pending),
            [&](Value *V) { return Met.contains(V); });
    append_range(Pending, reverse(Built));
    Met.insert_range(Built);
    if (count_if(Built, MeetOperands) ||
        (ReplacedUser && !Met.contains(ReplacedUser))) {
      InPlace = 0;
      --Moves;
    } else {
      IsEndless = ++InPlace > MaxFoldsInPlace;
    }
  }
  return Pending;
}

void RuleRunner::explain(const Function &F) {
  if (Explains)
    for (const Instruction &I : instructions(F))
      if (const auto *II = dyn_cast<IntrinsicInst>(&I);
          II && Table.HasRules(*II))
        remarkOnMisses(ORE, *II, Misses.lookup(II));
}

SmallVector<StringRef> isem::runFolds(Function &F, const FoldTable &Table,
                                      function_ref<bool(StringRef)> IsEnabled,
                                      SubtargetCache &Subtargets,
                                      FunctionAnalysisManager &FAM) {
  auto HasRules = [&](const Instruction &I) {
    const auto *II = dyn_cast<IntrinsicInst>(&I);
    return II && Table.HasRules(*II);
  };
  if (none_of(instructions(F), HasRules))
    return {};

  InstructionWorklist Worklist;
  SmallVector<WeakVH> Built;
  InstCombiner::BuilderTy Builder(
      F.getContext(), TargetFolder(F.getDataLayout()),
      IRBuilderCallbackInserter(
          [&](Instruction *I) { Built.emplace_back(I); }));
  ReversePostOrderTraversal<BasicBlock *> RPOT(&F.front());
  auto FindSubtargets = [&] { return Subtargets.get(F); };
  FunctionSubtargets Possible(FindSubtargets);
  RuleRunner Runner(Worklist, Builder, Built, F, FAM, RPOT, Table, Possible,
                    IsEnabled);

  // Rules can ask to move every call past every instruction. Leaving a fold
  // undone is always right, so the work is bounded by the function's size.
  size_t SharedMoves = F.getInstructionCount();
  for (unsigned Sweep = 0; Sweep != MaxSweeps; ++Sweep) {
    size_t Before = Runner.Fired.size();
    SmallVector<WeakVH> Calls, Unfinished;
    for (BasicBlock *BB : RPOT)
      for (Instruction &I : make_filter_range(*BB, HasRules))
        Calls.emplace_back(&I);
    for (Value *Call : Calls) {
      size_t Moves = MovesInFirstTurn;
      append_range(Unfinished, Runner.settle(Call, Moves));
    }
    // The last goes first, and so meets the one before it instead of following
    // it all the way.
    for (Value *Call : reverse(Unfinished))
      Runner.settle(Call, SharedMoves);
    if (Runner.Fired.size() == Before)
      break;
  }

  Runner.explain(F);
  if (Runner.IsEndless)
    F.getContext().emitError("the fold rules do not reach a fixed point in " +
                             quoteName(F) + "; the last to fire was " +
                             Runner.Fired.back());
  return std::move(Runner.Fired);
}
