//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts a call among divergent branches, and sees which instructions move.
///
//===----------------------------------------------------------------------===//

#include "Motion.h"
#include "MachineEffects.h"
#include "Probe.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

std::string Motion::spellVerbs() const {
  SmallVector<StringRef> Verbs;
  for (auto [Position, Each] : enumerate(Movers))
    if (By >> Position & 1)
      Verbs.push_back(Each.Verb);
  return join(Verbs, " and ");
}

void isem::audit::repeatAcrossBranches(CallBase &Call) {
  // The records may call it convergent where this LLVM does not.
  Call.setConvergent();
  auto *Store = cast<StoreInst>(Call.user_back());
  BasicBlock *Entry = Call.getParent();
  BasicBlock *Done = Entry->splitBasicBlock(Entry->getTerminator(), "done");
  Entry->getTerminator()->eraseFromParent();
  IRBuilder<> B(Entry);

  auto AddBlock = [&](StringRef Name) {
    return BasicBlock::Create(B.getContext(), Name, Call.getFunction(), Done);
  };
  auto BranchSomeLanesTo = [&](BasicBlock *Taken) {
    Value *Flat = getProbeAddress(B, AMDGPUAS::FLAT_ADDRESS);
    Value *Own = B.CreateLoad(B.getInt32Ty(), Flat, /*isVolatile=*/true);
    B.CreateCondBr(B.CreateIsNull(Own), Taken, Done);
    B.SetInsertPoint(Taken);
  };
  auto CloneWithNewOperands = [&] {
    auto *Copy = cast<CallBase>(Call.clone());
    for (Use &Operand : Copy->args())
      if (auto *Load = dyn_cast<LoadInst>(Operand)) {
        Operand = B.Insert(Load->clone());
        cast<LoadInst>(Operand)->setVolatile(true);
      }
    return Copy;
  };
  auto Keep = [&](Value *Result) {
    B.Insert(Store->clone())->setOperand(0, Result);
  };

  BranchSomeLanesTo(AddBlock("repeats"));
  Keep(B.Insert(Call.clone()));
  BranchSomeLanesTo(AddBlock("defines"));
  Value *Early = B.Insert(CloneWithNewOperands());
  BranchSomeLanesTo(AddBlock("uses"));
  Keep(Early);
  CallBase *Invariant = CloneWithNewOperands();
  BasicBlock *Loop = AddBlock("loops");
  B.CreateBr(Loop);
  B.SetInsertPoint(Loop);
  Keep(B.Insert(Invariant));
  BranchSomeLanesTo(Loop);
}

static bool makesConstant(const MachineInstr &MI) {
  return none_of(MI.explicit_uses(), std::mem_fn(&MachineOperand::isReg)) &&
         MI.isMoveImmediate();
}

Census::Census(const MachineFunction &MF) {
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB) {
      if (MI.isTransient() || makesConstant(MI) || belongsToProbe(MI))
        continue;
      bool IgnoresMask = any_of(MI.all_uses(), [&](const MachineOperand &Use) {
        return TII.isIgnorableUse(Use);
      });
      // What uses scalar registers alone computes the same wherever it is.
      if (IgnoresMask || any_of(MI.all_defs(), isVectorRegister) ||
          any_of(MI.all_uses(), isVectorRegister)) {
        Entry &Here = ByOpcode[{&MBB, MI.getOpcode()}];
        ++Here.Count;
        Here.IgnoresMask |= IgnoresMask;
      }
    }
}

void Census::findLosses(const Census &Later, unsigned Position,
                        Motions &Found) const {
  for (const auto &[Key, Before] : ByOpcode) {
    if (Later.ByOpcode.lookup(Key).Count >= Before.Count)
      continue;
    Motion *Slot = find_if(Found, [Opcode = Key.second](const Motion &M) {
      return !M.By || M.Opcode == Opcode;
    });
    if (Slot == Found.end())
      report_fatal_error("too many kinds of instruction have moved");
    *Slot = {Key.second, uint8_t(Slot->By | 1 << Position), Before.IgnoresMask};
  }
}
