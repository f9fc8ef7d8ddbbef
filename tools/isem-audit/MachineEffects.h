//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the instructions that a call was selected to do, by the backend's own
/// descriptions of them.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_MACHINEEFFECTS_H
#define ISEM_TOOLS_ISEM_AUDIT_MACHINEEFFECTS_H

#include "llvm/ADT/ArrayRef.h"
#include <array>

namespace llvm {
class MachineFunction;
class MachineInstr;
class MachineMemOperand;
class MachineOperand;
} // namespace llvm

namespace llvm::isem::audit {

/// In the order of AuditPlan::EffectNames.
enum class Effect {
  ReadsMemory,
  WritesMemory,
  SideEffects,
  Convergence,
  WholeQuads,
  /// The result may differ between lanes, even if the operands do not.
  Divergence,
  /// The code generator moves it across a divergent branch.
  Motion
};

/// Plain data, so that another process can hand it over.
struct MachineEffects {
  struct Instruction {
    unsigned Opcode : 24;
    unsigned Effects : 7;
    /// The memory that it accesses is of a kind that IR can point to.
    unsigned UsesProgramMemory : 1;

    bool has(Effect E) const { return Effects >> unsigned(E) & 1; }
    void set(Effect E, bool Present) {
      Effects |= unsigned(Present) << unsigned(E);
    }
  };

  /// Each opcode once. If there are too many, those with no effect make room.
  std::array<Instruction, 16> Instructions = {};
  unsigned Count = 0;
  /// The result is a copy of scalar registers, so it cannot differ.
  bool ResultIsScalar = false;
  /// Some operand is not a constant.
  bool LoadsOperand = false;

  ArrayRef<Instruction> get() const { return {Instructions.data(), Count}; }
  void add(Instruction New);
};

/// Whether \p MI loads an operand or stores the result.
bool belongsToProbe(const MachineInstr &MI);

/// No other code can tell that a constant is read, or a temporary used.
bool isUnobservable(const MachineMemOperand *MMO);

bool isVectorRegister(const MachineOperand &Operand);

/// \p MF is a probe, straight after instruction selection. With \p
/// OfResultOnly, only the instructions that set the result's lanes apart count.
MachineEffects findEffects(const MachineFunction &MF, bool CallIsConvergent,
                           bool OfResultOnly);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_MACHINEEFFECTS_H
