//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the effects of a call off its machine instructions.
///
//===----------------------------------------------------------------------===//

#include "MachineEffects.h"
#include "Probe.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/PseudoSourceValue.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

void MachineEffects::add(Instruction New) {
  MutableArrayRef<Instruction> Known(Instructions.data(), Count);
  auto *Same = find_if(
      Known, [&](const Instruction &I) { return I.Opcode == New.Opcode; });
  auto *Idle = find_if(Known, [](const Instruction &I) { return !I.Effects; });
  if (Same != Known.end()) {
    Same->Effects |= New.Effects;
    Same->UsesProgramMemory |= New.UsesProgramMemory;
  } else if (Count != Instructions.size()) {
    Instructions[Count++] = New;
  } else if (New.Effects && Idle != Known.end()) {
    *Idle = New;
  }
}

bool isem::audit::belongsToProbe(const MachineInstr &MI) {
  return !MI.memoperands_empty() &&
         all_of(MI.memoperands(), [](const MachineMemOperand *MMO) {
           return MMO->getValue() && isProbeAddress(MMO->getValue());
         });
}

bool isem::audit::isUnobservable(const MachineMemOperand *MMO) {
  if (MMO->getAddrSpace() == AMDGPUAS::CONSTANT_ADDRESS && !MMO->isStore())
    return true;
  if (const PseudoSourceValue *Place = MMO->getPseudoValue())
    return Place->kind() < PseudoSourceValue::TargetCustom;
  return !MMO->getValue() && MMO->getAddrSpace() == AMDGPUAS::PRIVATE_ADDRESS;
}

static bool hasObservableAccess(const MachineInstr &MI) {
  return MI.memoperands_empty() || !all_of(MI.memoperands(), isUnobservable);
}

bool isem::audit::isVectorRegister(const MachineOperand &Operand) {
  const MachineRegisterInfo &MRI = Operand.getParent()->getMF()->getRegInfo();
  const TargetRegisterInfo &TRI = *MRI.getTargetRegisterInfo();
  Register Reg = Operand.getReg();
  if (!Reg || (Reg.isPhysical() && MRI.isReserved(Reg)))
    return false;
  const TargetRegisterClass *Class = Reg.isVirtual()
                                         ? MRI.getRegClassOrNull(Reg)
                                         : TRI.getMinimalPhysRegClass(Reg);
  return Class && TRI.isDivergentRegClass(Class);
}

/// The backend adds these wherever a uniform value is in the wrong register
/// file. Where one is the call's own, the result shows it.
static bool movesToScalar(const MachineInstr &MI) {
  return MI.getNumExplicitDefs() && !MI.mayLoadOrStore() &&
         none_of(MI.all_defs(), isVectorRegister) &&
         any_of(MI.all_uses(), isVectorRegister);
}

/// The descriptor decides, as a memory operand's flags come from the
/// intrinsic's attributes.
static MachineEffects::Instruction describe(const MachineInstr &MI) {
  MachineEffects::Instruction Found = {MI.getOpcode(), 0, false};
  if (hasObservableAccess(MI)) {
    Found.set(Effect::ReadsMemory, MI.mayLoad());
    Found.set(Effect::WritesMemory, MI.mayStore());
    Found.UsesProgramMemory =
        any_of(MI.memoperands(), [](const MachineMemOperand *MMO) {
          return !MMO->getPseudoValue();
        });
  }
  Found.set(Effect::SideEffects, MI.hasUnmodeledSideEffects());
  Found.set(Effect::Convergence,
            MI.getDesc().isConvergent() && !movesToScalar(MI));
  return Found;
}

/// Whether \p MI, which writes a vector register, may give its lanes different
/// values from the same operands. One that involves other lanes is taken to.
static bool setsLanesApart(const MachineInstr &MI) {
  auto MayBePrivate = [](const MachineMemOperand *MMO) {
    return MMO->getValue() &&
           is_contained({AMDGPUAS::FLAT_ADDRESS, AMDGPUAS::PRIVATE_ADDRESS},
                        MMO->getAddrSpace());
  };
  auto IsInput = [](const MachineOperand &Use) {
    return Use.getReg().isPhysical() && isVectorRegister(Use);
  };
  return MI.getDesc().isConvergent() || any_of(MI.all_uses(), IsInput) ||
         (MI.mayLoad() &&
          (MI.mayStore() || any_of(MI.memoperands(), MayBePrivate)));
}

static bool onlyCopies(const MachineInstr &MI) {
  return !MI.isPHI() &&
         (MI.isTransient() || MI.isMoveReg() || MI.isMoveImmediate());
}

/// Follows the result back through vector registers, from its \p Stores.
static void traceResult(ArrayRef<const MachineInstr *> Stores,
                        bool CallIsConvergent, MachineEffects &Found) {
  // Each with whether only copies lie between it and a store.
  MapVector<const MachineInstr *, bool> Sources;
  auto AddSourcesOf = [&](const MachineInstr &MI, bool IsLast) {
    for (const MachineOperand &Use : MI.all_uses())
      if (Use.getReg().isVirtual() && isVectorRegister(Use))
        for (const MachineInstr &Def :
             MI.getMF()->getRegInfo().def_instructions(Use.getReg()))
          Sources.try_emplace(&Def, IsLast);
  };
  for (const MachineInstr *Store : Stores)
    AddSourcesOf(*Store, /*IsLast=*/true);

  Found.ResultIsScalar = !Stores.empty();
  for (size_t Next = 0; Next != Sources.size(); ++Next) {
    auto [MI, IsLast] = Sources.begin()[Next];
    bool Copies = onlyCopies(*MI);
    // Not every instruction that involves other lanes is marked as convergent.
    bool IsApart =
        setsLanesApart(*MI) || (CallIsConvergent && IsLast && !Copies);
    Found.ResultIsScalar &= Copies && !IsApart;
    if (IsApart && !belongsToProbe(*MI)) {
      MachineEffects::Instruction Source = {MI->getOpcode(), 0, false};
      Source.set(Effect::Divergence, true);
      Source.set(Effect::Convergence, MI->getDesc().isConvergent());
      Found.add(Source);
    }
    AddSourcesOf(*MI, IsLast && Copies);
  }
}

MachineEffects isem::audit::findEffects(const MachineFunction &MF,
                                        bool CallIsConvergent,
                                        bool OfResultOnly) {
  MachineEffects Found;
  SmallVector<const MachineInstr *> Stores;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB) {
      if (belongsToProbe(MI)) {
        Found.LoadsOperand |= MI.mayLoad();
        if (MI.mayStore())
          Stores.push_back(&MI);
      } else if (!OfResultOnly && !MI.isReturn()) {
        MachineEffects::Instruction Described = describe(MI);
        if (Described.Effects || !(MI.isTransient() || MI.isMoveImmediate()))
          Found.add(Described);
      }
    }
  traceResult(Stores, CallIsConvergent, Found);
  return Found;
}
