//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Hoists loads from objects that are never freed.
///
//===----------------------------------------------------------------------===//

#include "Effects/HoistLoads.h"
#include "Support/HostLLVM.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/MustExecute.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace llvm::isem;

constexpr unsigned MaxAddressDepth = 16;

bool isem::losesDereferenceability(const Value &Pointer) {
  bool CanBeNull = false;
  bool CanBeFreed = false;
  return Pointer.getPointerDereferenceableBytes(
             cast<Instruction>(Pointer).getDataLayout(), CanBeNull,
             forCanBeFreed(CanBeFreed)) &&
         CanBeFreed;
}

namespace {

class LoadHoister {
public:
  LoadHoister(Function &F, const SmallPtrSetImpl<const Value *> &NeverFreed,
              FunctionAnalysisManager &FAM)
      : NeverFreed(NeverFreed), DL(F.getDataLayout()),
        DT(FAM.getResult<DominatorTreeAnalysis>(F)),
        LI(FAM.getResult<LoopAnalysis>(F)), AA(FAM.getResult<AAManager>(F)) {}

  /// Moves \p Load out of its innermost loop, if that is safe.
  bool hoist(LoadInst &Load);
  bool hasChanged() const { return Changed; }

private:
  bool isReadable(const Value *Pointer, uint64_t Size, Align Alignment,
                  const Loop &L, unsigned &Steps) const;
  bool isInvariant(const LoadInst &Load, const Loop &L) const;
  bool hoistAddress(Value *Address, Loop &L);

  const SmallPtrSetImpl<const Value *> &NeverFreed;
  const DataLayout &DL;
  DominatorTree &DT;
  LoopInfo &LI;
  AAResults &AA;
  bool Changed = false;
};

} // namespace

/// Whether \p Size bytes at \p Pointer can be read ahead of \p L.
bool LoadHoister::isReadable(const Value *Pointer, uint64_t Size,
                             Align Alignment, const Loop &L,
                             unsigned &Steps) const {
  if (++Steps > MaxAddressDepth)
    return false;
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(Pointer)) {
    APInt Offset(DL.getIndexTypeSizeInBits(GEP->getType()), 0);
    return GEP->accumulateConstantOffset(DL, Offset) &&
           Offset.isNonNegative() && Offset.isIntN(32) &&
           isAligned(Alignment, Offset.getZExtValue()) &&
           isReadable(GEP->getPointerOperand(), Size + Offset.getZExtValue(),
                      Alignment, L, Steps);
  }
  if (isa<AddrSpaceCastInst, BitCastInst>(Pointer))
    return isReadable(cast<User>(Pointer)->getOperand(0), Size, Alignment, L,
                      Steps);
  if (const auto *Select = dyn_cast<SelectInst>(Pointer))
    return isGuaranteedNotToBePoison(Select->getCondition()) &&
           isReadable(Select->getTrueValue(), Size, Alignment, L, Steps) &&
           isReadable(Select->getFalseValue(), Size, Alignment, L, Steps);
  if (!NeverFreed.contains(Pointer))
    return false;

  // A call's attributes hold only where it runs.
  const auto &Call = *cast<Instruction>(Pointer);
  if (L.contains(&Call)) {
    ICFLoopSafetyInfo Safety;
    Safety.computeLoopSafetyInfo(&L);
    if (!Safety.isGuaranteedToExecute(Call, &DT, &L))
      return false;
  }
  bool CanBeNull = false;
  bool CanBeFreed = false;
  return Size <= Call.getPointerDereferenceableBytes(
                     DL, CanBeNull, forCanBeFreed(CanBeFreed)) &&
         (!CanBeNull || isKnownNonZero(&Call, DL)) &&
         Alignment <= Call.getPointerAlignment(DL);
}

bool LoadHoister::isInvariant(const LoadInst &Load, const Loop &L) const {
  MemoryLocation Location = MemoryLocation::get(&Load);
  if (Load.hasMetadata(LLVMContext::MD_invariant_load) ||
      !isModSet(AA.getModRefInfoMask(Location)))
    return true;
  return none_of(L.blocks(), [&](const BasicBlock *BB) {
    return AA.canBasicBlockModify(*BB, Location);
  });
}

/// Even if it fails, it may have moved some of the instructions.
bool LoadHoister::hoistAddress(Value *Address, Loop &L) {
  SmallSetVector<Value *, 8> Parts;
  Parts.insert(Address);
  SmallVector<Instruction *> Guarded;
  ICFLoopSafetyInfo Safety;
  Safety.computeLoopSafetyInfo(&L);
  for (size_t Next = 0; Next != Parts.size(); ++Next) {
    auto *I = dyn_cast<Instruction>(Parts[Next]);
    if (!I || isa<PHINode>(I) || !L.contains(I))
      continue;
    Parts.insert_range(I->operand_values());
    if (!Safety.isGuaranteedToExecute(*I, &DT, &L))
      Guarded.push_back(I);
  }

  bool IsInvariant = L.makeLoopInvariant(Address, Changed);
  for (Instruction *I : Guarded)
    if (!L.contains(I))
      I->dropUBImplyingAttrsAndMetadata();
  return IsInvariant;
}

bool LoadHoister::hoist(LoadInst &Load) {
  Loop *L = LI.getLoopFor(Load.getParent());
  TypeSize Size = DL.getTypeStoreSize(Load.getType());
  auto IsReadable = [&] {
    unsigned Steps = 0;
    return isReadable(Load.getPointerOperand(), Size.getFixedValue(),
                      Load.getAlign(), *L, Steps);
  };
  if (!L || !Load.isUnordered() || mustSuppressSpeculation(Load) ||
      Size.isScalable() || !IsReadable() || !isInvariant(Load, *L))
    return false;

  if (!L->getLoopPreheader())
    Changed |= InsertPreheaderForLoop(L, &DT, &LI, nullptr,
                                      /*PreserveLCSSA=*/false) != nullptr;
  BasicBlock *Preheader = L->getLoopPreheader();
  // Away from its guard, the condition of a select may be poison after all.
  if (!Preheader || !hoistAddress(Load.getPointerOperand(), *L) ||
      !IsReadable())
    return false;

  // As in LICM: the metadata may have depended on the way to the load.
  Load.dropUBImplyingAttrsAndMetadata();
  Load.moveBefore(Preheader->getTerminator()->getIterator());
  Load.updateLocationAfterHoist();
  Changed = true;
  return true;
}

bool isem::hoistLoads(Function &F,
                      const SmallPtrSetImpl<const Value *> &NeverFreed,
                      FunctionAnalysisManager &FAM) {
  if (F.hasOptNone())
    return false;
  SmallVector<LoadInst *> Loads;
  for (Instruction &I : instructions(F))
    if (auto *Load = dyn_cast<LoadInst>(&I))
      Loads.push_back(Load);

  LoadHoister Hoister(F, NeverFreed, FAM);
  for (LoadInst *Load : Loads)
    while (Hoister.hoist(*Load)) {
    }
  return Hoister.hasChanged();
}
