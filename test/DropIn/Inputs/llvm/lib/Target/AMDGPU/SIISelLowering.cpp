//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Mock lists of addressing modes, accesses and results. The first has a fork's
/// own case.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "MockLowering.h"

using namespace llvm;
using namespace llvm::lowering;

namespace {

using GCNTargetMachine = TargetMachine;

struct SIMachineFunctionInfo : MachineFunctionInfo {
  const PseudoSourceValue *getGWSPSV(const TargetMachine &) { return nullptr; }
};

} // namespace

bool SITargetLowering::getAddrModeArguments(const IntrinsicInst *Call,
                                            SmallVectorImpl<Value *> &Found,
                                            Type *&Accessed) const {
  Accessed = nullptr;
  switch (Call->getIntrinsicID()) {
  case Intrinsic::amdgcn_ds_append:
  case Intrinsic::amdgcn_s_barrier_signal_var:
    Found.push_back(Call->getArgOperand(0));
    break;
  default:
    break;
  }
  return !Found.empty();
}

bool SITargetLowering::getTgtMemIntrinsic(IntrinsicInfo &Operand,
                                          const CallInst &Call,
                                          MachineFunction &Code,
                                          unsigned Which) const {
  Operand.flags = MachineMemOperand::MONone;

  switch (Which) {
  case Intrinsic::amdgcn_global_load_lds:
    Operand.memVT = MVT::i1;
    return true;
  default:
    return false;
  }
}

void SITargetLowering::computeKnownBitsForTargetNode(SDValue Node,
                                                     KnownBits &Found,
                                                     const APInt &Used,
                                                     const SelectionDAG &Graph,
                                                     unsigned Level) const {
  Found.resetAll();
  unsigned Opcode = Node.getOpcode();
  switch (Opcode) {
  case ISD::INTRINSIC_WO_CHAIN:
    switch (Node.getConstantOperandVal(0)) {
    case Intrinsic::amdgcn_mbcnt_lo:
      return Found.setAllOnes();
    default:
      break;
    }
  }
  AMDGPUTargetLowering::computeKnownBitsForTargetNode(Node, Found, Used, Graph,
                                                      Level);
}

void SITargetLowering::computeKnownBitsForTargetInstr(
    GISelValueTracking &Tracker, Register Reg, KnownBits &Found,
    const APInt &Used, const MachineRegisterInfo &Registers,
    unsigned Level) const {
  const MachineInstr &Maker = *Registers.getVRegDef(Reg);
  switch (Maker.getOpcode()) {
  case TargetOpcode::G_INTRINSIC:
    switch (cast<GIntrinsic>(Maker).getIntrinsicID()) {
    case Intrinsic::amdgcn_mbcnt_lo:
      return Found.setAllOnes();
    default:
      break;
    }
    break;
  case TargetOpcode::G_IMPLICIT_DEF:
    Found.setAllZero();
    break;
  }
}

bool SITargetLowering::isCanonicalized(SelectionDAG &Graph,
                                       SDValue Node) const {
  switch (Node.getOpcode()) {
  case ISD::INTRINSIC_WO_CHAIN:
    switch (Node.getConstantOperandVal(0)) {
    case Intrinsic::amdgcn_fmed3:
      return true;
    default:
      return false;
    }
  default:
    return false;
  }
}

bool SITargetLowering::isCanonicalized(Register Reg,
                                       const MachineFunction &Code) const {
  const MachineInstr &Maker = *Code.getRegInfo().getVRegDef(Reg);
  switch (Maker.getOpcode()) {
  case TargetOpcode::G_INTRINSIC:
    switch (cast<GIntrinsic>(Maker).getIntrinsicID()) {
    case Intrinsic::amdgcn_fmed3:
      return true;
    default:
      break;
    }
    [[fallthrough]];
  default:
    return false;
  }
}

SmallVector<Value *> mock::getAddresses(const IntrinsicInst &Call) {
  SmallVector<Value *> Found;
  Type *Accessed;
  if (!SITargetLowering().getAddrModeArguments(&Call, Found, Accessed))
    return {};
  return Found;
}
