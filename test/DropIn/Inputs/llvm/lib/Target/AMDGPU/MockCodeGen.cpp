//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts one call to the mock code generator's lists, as a node and as a generic
/// instruction.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "MockLowering.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/LowLevelTypeUtils.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;
using namespace llvm::lowering;

static void printAccess(const SITargetLowering &Lists, IntrinsicInst &Call,
                        MachineFunction &MF) {
  TargetLowering::IntrinsicInfo Info;
  if (!Lists.getTgtMemIntrinsic(Info, Call, MF, Call.getIntrinsicID()))
    return;
  outs() << ','
         << (Info.flags & MachineMemOperand::MOVolatile ? " volatile" : "")
         << (Info.flags & MachineMemOperand::MOLoad ? " load" : "")
         << (Info.flags & MachineMemOperand::MOStore ? " store " : " ")
         << Info.memVT.getEVTString();
  if (const auto *Pointer = dyn_cast_or_null<const Value *>(Info.ptrVal))
    outs() << " at " << Pointer->getName();
  else
    outs() << " in " << Info.fallbackAddressSpace.value_or(0);
}

static void printBits(StringRef Selector, const KnownBits &Known) {
  outs() << ", " << Selector << " zeros "
         << utohexstr(Known.Zero.getZExtValue());
}

/// Nothing is known of an operand that is no constant.
static void printResult(const SITargetLowering &Lists, IntrinsicInst &Call,
                        MachineFunction &MF, MachineModuleInfo &MMI) {
  SelectionDAG DAG(MF.getTarget(), CodeGenOptLevel::Default);
  OptimizationRemarkEmitter Remarks(&MF.getFunction());
#if LLVM_VERSION_MAJOR == 21
  DAG.init(MF, Remarks, nullptr, nullptr, nullptr, nullptr, nullptr, MMI,
           nullptr, /*HasDivergency=*/false);
#else
  DAG.init(MF, Remarks, nullptr, nullptr, nullptr, nullptr, nullptr, MMI,
           nullptr);
#endif
  MF.push_back(MF.CreateMachineBasicBlock());
  MachineIRBuilder Builder(MF.front(), MF.front().end());
  auto MakeRegister = [&](const Value &V) {
    return MF.getRegInfo().createGenericVirtualRegister(
        getLLTForType(*V.getType(), MF.getDataLayout()));
  };

  SDLoc Loc;
  Register Result = MakeRegister(Call);
  MachineInstrBuilder Instr =
      Builder.buildIntrinsic(Call.getIntrinsicID(), Result);
  SmallVector<SDValue> Operands = {
      DAG.getTargetConstant(Call.getIntrinsicID(), Loc, MVT::i32)};
  for (Value *Argument : Call.args()) {
    EVT VT = EVT::getEVT(Argument->getType());
    Register Reg = MakeRegister(*Argument);
    Instr.addUse(Reg);
    if (const auto *Number = dyn_cast<ConstantInt>(Argument)) {
      Builder.buildConstant(Reg, *Number);
      Operands.push_back(DAG.getConstant(*Number, Loc, VT));
    } else if (const auto *Float = dyn_cast<ConstantFP>(Argument)) {
      Builder.buildFConstant(Reg, *Float);
      Operands.push_back(DAG.getConstantFP(*Float, Loc, VT));
    } else {
      Builder.buildUndef(Reg);
      Operands.push_back(DAG.getRegister(Reg, VT));
    }
  }
  SDValue Node = DAG.getNode(ISD::INTRINSIC_WO_CHAIN, Loc,
                             EVT::getEVT(Call.getType()), Operands);

  APInt Used(1, 1);
  if (!Call.getType()->isIntegerTy()) {
    outs() << (Lists.isKnownNeverNaNForTargetNode(Node, Used, DAG,
                                                  /*Signaling=*/false, 0)
                   ? ", no NaN"
                   : "")
           << (Lists.isCanonicalized(DAG, Node) ? ", DAG canonical" : "")
           << (Lists.isCanonicalized(Result, MF) ? ", GlobalISel canonical"
                                                 : "");
    return;
  }
  KnownBits Known(Call.getType()->getIntegerBitWidth());
  Lists.computeKnownBitsForTargetNode(Node, Known, Used, DAG, 0);
  printBits("DAG", Known);
  Known.resetAll();
  GISelValueTracking Tracker(MF);
  Lists.computeKnownBitsForTargetInstr(Tracker, Result, Known, Used,
                                       MF.getRegInfo(), 0);
  printBits("GlobalISel", Known);
}

void mock::askCodeGenerator(IntrinsicInst &Call, const TargetMachine &TM) {
  MachineModuleInfo MMI(&TM);
  MachineFunction &MF = MMI.getOrCreateMachineFunction(*Call.getFunction());
  Limits Own;
  SITargetLowering Lists{{&Own}};
  if (!Call.doesNotAccessMemory() || Call.getType()->isVoidTy())
    printAccess(Lists, Call, MF);
  else
    printResult(Lists, Call, MF, MMI);
}
