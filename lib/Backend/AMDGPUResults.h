//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets SelectionDAG and GlobalISel ask the records about the result of a call.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_BACKEND_AMDGPURESULTS_H
#define ISEM_LIB_BACKEND_AMDGPURESULTS_H

#include "llvm/CodeGen/GlobalISel/GISelValueTracking.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

#define GET_RESULTS
#include "AMDGPUGenResults.inc"

namespace llvm::isem {

/// It looks into operands only for what its reader wants to know.
class CodeGenSite : public ResultSite {
public:
  enum Question { Bits, NaNs, Canonicity };

  CodeGenSite(const MachineFunction &MF, Question Asked, unsigned Depth)
      : ResultSite(MF.getFunction(), &MF.getSubtarget(), /*IsInCodeGen=*/true),
        Asked(Asked), Depth(Depth) {}

  template <typename SubtargetT>
  void addKnownBits(KnownBits &SoFar, const SubtargetT &ST) {
    AMDGPU::addResultFacts(IID, *this);
    AMDGPU::addBackendBounds(IID, *this, F, ST);
    if (Known)
      SoFar = Known->meet(Bounds(SoFar)).Bits;
  }
  bool isNeverNaN(bool IsSignaling) {
    AMDGPU::addResultFacts(IID, *this);
    return IsSignaling ? IsCanonical || (Never & fcSNan) : !(~Never & fcNan);
  }
  bool isCanonical() {
    if (!isNeverNaN(/*IsSignaling=*/true))
      return false;
    // Only `float` has a mode of its own.
    return IsCanonical ||
           F.getDenormalMode(getWidth(Result) == 32 ? APFloat::IEEEsingle()
                                                    : APFloat::IEEEdouble()) ==
               DenormalMode::getIEEE();
  }

protected:
  Question Asked;
  unsigned Depth;
  /// It stays none unless the value is the first result of an intrinsic.
  Intrinsic::ID IID = Intrinsic::not_intrinsic;
};

class NodeSite final : public CodeGenSite {
public:
  NodeSite(SDValue Op, const SelectionDAG &DAG, Question Asked,
           unsigned Depth = 0)
      : CodeGenSite(DAG.getMachineFunction(), Asked, Depth), Op(Op), DAG(DAG),
        HasChain(Op.getOpcode() == ISD::INTRINSIC_W_CHAIN) {
    if (!Op.getResNo() &&
        (HasChain || Op.getOpcode() == ISD::INTRINSIC_WO_CHAIN))
      IID = Op.getConstantOperandVal(HasChain);
  }

  Shape getShape(int Operand) const override {
    EVT VT = (Operand == Result ? Op : get(Operand)).getValueType();
    unsigned Width = VT.getScalarSizeInBits();
    return {Width, VT.isVector() ? VT.getVectorNumElements() : 1,
            VT.isFloatingPoint()
                ? getFloatName(Width, VT.getScalarType() == MVT::bf16)
                : "",
            VT.isInteger()};
  }
  bool isConstant(unsigned Operand) const override {
    return isa<ConstantSDNode>(get(Operand));
  }
  Bounds getBounds(unsigned Operand) const override {
    return Bounds(Asked == Bits ? DAG.computeKnownBits(get(Operand), Depth + 1)
                                : KnownBits(getWidth(Operand)));
  }
  bool isNever(unsigned Operand, FPClassTest Classes) const override {
    return Asked == NaNs && !(Classes & ~fcNan) &&
           DAG.isKnownNeverNaN(get(Operand), Classes == fcSNan, Depth + 1);
  }

private:
  SDValue get(unsigned Operand) const {
    return Op.getOperand(HasChain + 1 + Operand);
  }

  SDValue Op;
  const SelectionDAG &DAG;
  bool HasChain;
};

class InstrSite final : public CodeGenSite {
public:
  InstrSite(Register Reg, const MachineFunction &MF,
            GISelValueTracking *Tracker = nullptr, unsigned Depth = 0)
      : CodeGenSite(MF, Tracker ? Bits : Canonicity, Depth),
        MRI(MF.getRegInfo()),
        Call(dyn_cast_or_null<GIntrinsic>(MRI.getVRegDef(Reg))),
        Tracker(Tracker) {
    if (Call && Call->getReg(0) == Reg)
      IID = Call->getIntrinsicID();
  }

  Shape getShape(int Operand) const override {
    if (!get(Operand).isReg())
      return {64, 1, "", false};
    LLT Ty = MRI.getType(get(Operand).getReg());
    unsigned Width = Ty.getScalarSizeInBits();
    return {Width, Ty.isVector() ? Ty.getNumElements() : 1U,
            getFloatName(Width, /*IsBFloat=*/false), true};
  }
  bool isConstant(unsigned Operand) const override {
    return !get(Operand).isReg() ||
           getIConstantVRegValWithLookThrough(get(Operand).getReg(), MRI);
  }
  Bounds getBounds(unsigned Operand) const override {
    if (get(Operand).isImm())
      return {64, get(Operand).getImm()};
    KnownBits Found(getWidth(Operand));
    if (Tracker && get(Operand).isReg())
      Tracker->computeKnownBitsImpl(
          get(Operand).getReg(), Found,
          APInt::getAllOnes(getShape(Operand).Elements), Depth + 1);
    return Bounds(Found);
  }
  bool isNever(unsigned, FPClassTest) const override { return false; }

private:
  const MachineOperand &get(int Operand) const {
    return Call->getOperand(
        Operand == Result ? 0 : Call->getNumExplicitDefs() + 1 + Operand);
  }

  const MachineRegisterInfo &MRI;
  const GIntrinsic *Call;
  GISelValueTracking *Tracker;
};

template <typename SubtargetT>
void addKnownBits(SDValue Op, KnownBits &Known, const SelectionDAG &DAG,
                  unsigned Depth, const SubtargetT &ST) {
  NodeSite(Op, DAG, NodeSite::Bits, Depth).addKnownBits(Known, ST);
}

template <typename SubtargetT>
void addKnownBits(Register Reg, KnownBits &Known, GISelValueTracking &Tracker,
                  unsigned Depth, const SubtargetT &ST) {
  InstrSite(Reg, Tracker.getMachineFunction(), &Tracker, Depth)
      .addKnownBits(Known, ST);
}

inline bool isNeverNaN(SDValue Op, const SelectionDAG &DAG, bool IsSignaling,
                       unsigned Depth) {
  return NodeSite(Op, DAG, IsSignaling ? NodeSite::Canonicity : NodeSite::NaNs,
                  Depth)
      .isNeverNaN(IsSignaling);
}

inline bool isCanonical(SDValue Op, const SelectionDAG &DAG) {
  return NodeSite(Op, DAG, NodeSite::Canonicity).isCanonical();
}

inline bool isCanonical(Register Reg, const MachineFunction &MF) {
  return InstrSite(Reg, MF).isCanonical();
}

} // namespace llvm::isem

#endif // ISEM_LIB_BACKEND_AMDGPURESULTS_H
