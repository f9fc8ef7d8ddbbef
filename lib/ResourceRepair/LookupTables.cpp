//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Undoes the tables that SimplifyCFG makes of a switch between the addresses
/// of global resources.
///
//===----------------------------------------------------------------------===//

#include "LookupTables.h"
#include "Branch.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

/// The constant array of which \p Load reads an element. May be null.
static GlobalVariable *getTable(LoadInst &Load) {
  auto *Slot = dyn_cast<GEPOperator>(Load.getPointerOperand());
  auto *Table =
      Slot ? dyn_cast<GlobalVariable>(Slot->getPointerOperand()) : nullptr;
  if (!Table || !Table->isConstant() || !Table->hasDefinitiveInitializer())
    return nullptr;
  auto *Entries = dyn_cast<ConstantArray>(Table->getInitializer());
  return Entries && Entries->getType()->getElementType() == Load.getType()
             ? Table
             : nullptr;
}

SmallVector<LoadInst *> isem::findLookups(Function &F,
                                          const ResourceRules &Rules) {
  SmallVector<LoadInst *> Lookups;
  for (Instruction &I : instructions(F)) {
    auto *Load = dyn_cast<LoadInst>(&I);
    if (!Load || !Load->getType()->isPointerTy())
      continue;
    GlobalVariable *Table = getTable(*Load);
    if (Table && any_of(Table->getInitializer()->operand_values(),
                        [&](Value *V) { return Rules.isGlobalResource(*V); }))
      Lookups.push_back(Load);
  }
  return Lookups;
}

static void unfold(LoadInst &Load, const Constant &Entries) {
  const DataLayout &DL = Load.getDataLayout();
  IRBuilder<> B(&Load);
  auto *Slot = cast<User>(Load.getPointerOperand());
  // It needs no freeze, as the load was undefined wherever the offset is.
  Value *Offset = emitGEPOffset(&B, DL, Slot);
  SmallVector<ConstantInt *> Cases;
  for (uint64_t Number : seq(Entries.getNumOperands()))
    Cases.push_back(
        ConstantInt::get(cast<IntegerType>(Offset->getType()),
                         Number * DL.getTypeAllocSize(Load.getType())));
  for (auto [Copy, Entry] :
       zip_equal(branchOn(*Offset, Cases, Load, B), Entries.operands())) {
    Copy->replaceAllUsesWith(Entry);
    Copy->eraseFromParent();
  }
  RecursivelyDeleteTriviallyDeadInstructions(Slot);
}

bool isem::unfoldLookups(Function &F, const ResourceRules &Rules) {
  SmallPtrSet<BasicBlock *, 8> Anchored;
  // From the last to the first, so that no instruction changes blocks twice.
  SmallVector<LoadInst *> Lookups = findLookups(F, Rules);
  for (LoadInst *Load : reverse(Lookups)) {
    if (Anchored.insert(Load->getParent()).second)
      anchorToStart(*Load->getParent());
    GlobalVariable &Table = *getTable(*Load);
    Constant *Entries = Table.getInitializer();
    unfold(*Load, *Entries);

    // The backend rejects even an unused constant that holds such an address.
    Table.removeDeadConstantUsers();
    if (!Table.use_empty() || !Table.hasLocalLinkage())
      continue;
    Table.eraseFromParent();
    if (Entries->use_empty())
      Entries->destroyConstant();
  }
  return !Lookups.empty();
}
