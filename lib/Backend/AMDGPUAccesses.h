//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What AMDGPU's code generator and sanitizer make of a call's accesses.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_BACKEND_AMDGPUACCESSES_H
#define ISEM_LIB_BACKEND_AMDGPUACCESSES_H

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/IntrinsicInst.h"

#define GET_ACCESSES
#include "AMDGPUGenAccesses.inc"

namespace llvm::isem {

inline MachineMemOperand::Flags getMemoryFlags(const CallAccess &A) {
  MachineMemOperand::Flags Flags = MachineMemOperand::MONone;
  if (A.Does != CallAccess::Stores)
    Flags |= MachineMemOperand::MOLoad;
  if (A.writes())
    Flags |= MachineMemOperand::MOStore;
  if (A.Traits & CallAccess::IsVolatile)
    Flags |= MachineMemOperand::MOVolatile;
  if (A.Traits & CallAccess::IsDereferenceable)
    Flags |= MachineMemOperand::MODereferenceable;
  return Flags;
}

/// Gives getTgtMemIntrinsic the one memory operand that it has room for: the
/// first access, with the flags of all. Returns false to leave the call to it.
template <typename FunctionInfoT, typename TargetMachineT>
bool describeAccess(TargetLowering::IntrinsicInfo &Info, const CallBase &Call,
                    MachineFunction &MF) {
  SmallVector<CallAccess, 2> Accesses =
      AMDGPU::getAccesses(Call.getIntrinsicID(), Call);
  if (Accesses.empty() || Call.getCalledFunction()->doesNotAccessMemory())
    return false;
  // The backend has one piece of code for the atomics of buffers and images.
  const CallAccess &First = Accesses.front();
  if ((First.At == CallAccess::InBuffer && First.Does == CallAccess::Updates) ||
      any_of(Accesses, [](const CallAccess &A) {
        return A.Traits & CallAccess::IsOrdered;
      }))
    return false;

  Info.opc =
      Call.getType()->isVoidTy() ? ISD::INTRINSIC_VOID : ISD::INTRINSIC_W_CHAIN;
  Info.memVT = MF.getSubtarget().getTargetLowering()->getValueType(
      MF.getDataLayout(), First.Ty);
  if (!(First.Traits & CallAccess::IsUnaligned))
    Info.align.reset();
  Info.flags &= ~(MachineMemOperand::MOLoad | MachineMemOperand::MOStore);
  for (const CallAccess &A : Accesses)
    Info.flags |= getMemoryFlags(A);

  if (First.At == CallAccess::InAddressSpace)
    Info.fallbackAddressSpace = First.Number;
  else if (First.At == CallAccess::InBackendResource)
    Info.ptrVal = MF.getInfo<FunctionInfoT>()->getGWSPSV(
        static_cast<const TargetMachineT &>(MF.getTarget()));
  else if (Value *Operand = Call.getArgOperand(First.Number);
           Operand->getType()->isPointerTy())
    Info.ptrVal = Operand;
  return true;
}

/// A sanitizer can check only an access whose operand is its address.
template <typename OperandT>
void addAccessedOperands(Instruction &I, SmallVectorImpl<OperandT> &Operands) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call)
    return;
  for (const CallAccess &A : AMDGPU::getAccesses(Call->getIntrinsicID(), *Call))
    if (A.At == CallAccess::AtPointer && A.Does != CallAccess::Prefetches)
      Operands.emplace_back(Call, A.Number, A.writes(), A.Ty,
                            Call->getArgOperand(A.Number)->getPointerAlignment(
                                I.getDataLayout()));
}

} // namespace llvm::isem

#endif // ISEM_LIB_BACKEND_AMDGPUACCESSES_H
