//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The classes of a mock code generator.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_MOCKLOWERING_H
#define ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_MOCKLOWERING_H

#include "llvm/CodeGen/GlobalISel/GISelValueTracking.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

namespace llvm::lowering {

struct Limits {
  unsigned getMaxWorkitemID(const Function &, unsigned Axis) const {
    return 255 >> Axis;
  }
  unsigned getAddressableLocalMemorySize() const { return 65536; }
};

struct AMDGPUTargetLowering {
  void computeKnownBitsForTargetNode(SDValue Node, KnownBits &Found,
                                     const APInt &Used,
                                     const SelectionDAG &Graph,
                                     unsigned Level) const;
  bool isKnownNeverNaNForTargetNode(SDValue Node, const APInt &Used,
                                    const SelectionDAG &Graph, bool Signaling,
                                    unsigned Level) const;

  const Limits *Subtarget;
};

struct SITargetLowering : AMDGPUTargetLowering {
  using IntrinsicInfo = TargetLowering::IntrinsicInfo;

  const Limits *getSubtarget() const { return Subtarget; }
  bool getAddrModeArguments(const IntrinsicInst *Call,
                            SmallVectorImpl<Value *> &Found,
                            Type *&Accessed) const;
  bool getTgtMemIntrinsic(IntrinsicInfo &Operand, const CallInst &Call,
                          MachineFunction &Code, unsigned Which) const;
  void computeKnownBitsForTargetNode(SDValue Node, KnownBits &Found,
                                     const APInt &Used,
                                     const SelectionDAG &Graph,
                                     unsigned Level) const;
  void computeKnownBitsForTargetInstr(GISelValueTracking &Tracker, Register Reg,
                                      KnownBits &Found, const APInt &Used,
                                      const MachineRegisterInfo &Registers,
                                      unsigned Level) const;
  bool isCanonicalized(SelectionDAG &Graph, SDValue Node) const;
  bool isCanonicalized(Register Reg, const MachineFunction &Code) const;
};

} // namespace llvm::lowering

#endif // ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_MOCKLOWERING_H
