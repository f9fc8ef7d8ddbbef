//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Follows handles through variables.
///
//===----------------------------------------------------------------------===//

#include "StoredHandles.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

struct VariableUses {
  /// The loads and stores of handles, with their offsets where constant.
  SmallVector<std::pair<Instruction *, std::optional<int64_t>>> Accesses;
  bool HasOtherUses = false;
};

} // namespace

static bool isHandleAccess(const Use &U) {
  const User *I = U.getUser();
  return isa<LoadInst, StoreInst>(I) && getLoadStoreType(I)->isTargetExtTy() &&
         !cast<Instruction>(I)->isVolatile();
}

static VariableUses findUses(AllocaInst &Variable) {
  const DataLayout &DL = Variable.getDataLayout();
  VariableUses Found;
  Found.HasOtherUses = !Variable.isStaticAlloca();
  SmallVector<std::pair<Value *, std::optional<int64_t>>> Pointers = {
      {&Variable, 0}};
  while (!Pointers.empty()) {
    auto [Pointer, Offset] = Pointers.pop_back_val();
    for (Use &U : Pointer->uses()) {
      auto *I = cast<Instruction>(U.getUser());
      if (auto *GEP = dyn_cast<GetElementPtrInst>(I)) {
        APInt Step(DL.getIndexTypeSizeInBits(GEP->getType()), 0);
        if (Offset && GEP->accumulateConstantOffset(DL, Step))
          Pointers.emplace_back(GEP, (Step + *Offset).getSExtValue());
        else
          Pointers.emplace_back(GEP, std::nullopt);
      } else if (isHandleAccess(U)) {
        Found.Accesses.emplace_back(I, Offset);
      } else if (!I->isLifetimeStartOrEnd()) {
        Found.HasOtherUses = true;
      }
    }
  }
  return Found;
}

/// Whether \p Cell is given two handles, not counting those that \p Ignore.
static bool takesSeveral(const HandleCell &Cell,
                         function_ref<bool(const Value *)> Ignore) {
  SmallPtrSet<const Value *, 4> Handles;
  for (const StoreInst *Store : Cell.Stores)
    if (!Ignore(Store->getValueOperand()))
      Handles.insert(Store->getValueOperand());
  return Handles.size() > 1;
}

void StoredHandles::addVariable(AllocaInst &Variable) {
  VariableUses Uses = findUses(Variable);
  bool IsIndexed = is_contained(make_second_range(Uses.Accesses), std::nullopt);

  DenseMap<std::pair<Type *, int64_t>, HandleCell *> Parts;
  for (auto [Access, Offset] : Uses.Accesses) {
    HandleCell *&Cell =
        Parts[{getLoadStoreType(Access), IsIndexed ? 0 : Offset.value_or(0)}];
    if (!Cell)
      Cell = &Cells.emplace_back(HandleCell{&Variable, IsIndexed, false, {}});
    if (auto *Store = dyn_cast<StoreInst>(Access))
      Cell->Stores.push_back(Store);
    CellOf[Access] = Cell;
  }
  // Unoptimized code copies one handle from variable to variable, so where not
  // every access is known, a loaded handle is no evidence of a second one.
  for (HandleCell *Cell : make_second_range(Parts))
    Cell->IsMerge = takesSeveral(*Cell, [&](const Value *V) {
      return isa<UndefValue>(V) || (Uses.HasOtherUses && isa<LoadInst>(V));
    });

  for (auto [Access, Offset] : Uses.Accesses) {
    const HandleCell &Cell = *CellOf[Access];
    if (Uses.HasOtherUses && isa<LoadInst>(Access) && (Cell.IsMerge || !Offset))
      Ambiguous.insert(Access);
    if (Uses.HasOtherUses || Cell.Stores.empty())
      CellOf.erase(Access);
  }
}

void StoredHandles::addLoadOfGlobal(LoadInst &Load,
                                    const GlobalHandles &Handles) {
  if (Handles.mayGiveSeveral(Load))
    Ambiguous.insert(&Load);
  else if (CallBase *Binding = Handles.getBinding(Load))
    Bindings[&Load] = Binding;
}

StoredHandles::StoredHandles(Function &F, const ResourceRules &Rules) {
  SmallPtrSet<Value *, 8> Seen;
  for (Instruction &I : instructions(F)) {
    auto *Load = dyn_cast<LoadInst>(&I);
    if (!Load || !Load->getType()->isTargetExtTy())
      continue;
    Value *Object = getUnderlyingObject(Load->getPointerOperand());
    if (isa<PHINode, SelectInst>(Object))
      Ambiguous.insert(Load);
    else if (auto *Global = dyn_cast<GlobalVariable>(Object))
      addLoadOfGlobal(*Load, Rules.getHandles(*Global));
    else if (isa<AllocaInst>(Object) && Seen.insert(Object).second)
      addVariable(*cast<AllocaInst>(Object));
  }
}
