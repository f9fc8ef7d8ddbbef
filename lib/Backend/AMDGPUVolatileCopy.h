//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Has LLVM 21's memory legalizer honor a volatile copy to LDS.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_BACKEND_AMDGPUVOLATILECOPY_H
#define ISEM_LIB_BACKEND_AMDGPUVOLATILECOPY_H

#include "SIInstrInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

namespace llvm::isem {

/// The legalizer knows what each processor needs for a volatile load, but takes
/// no instruction that also stores. So \p MakeVolatile gets a plain load that
/// stands in for \p Copy, which then has its policy and the waits after it.
template <typename Fn>
bool expandVolatileCopy(MachineInstr &Copy, Fn MakeVolatile) {
  if (!SIInstrInfo::isLDSDMA(Copy) ||
      none_of(Copy.memoperands(), std::mem_fn(&MachineMemOperand::isVolatile)))
    return false;
  const auto &TII = static_cast<const SIInstrInfo &>(
      *Copy.getMF()->getSubtarget().getInstrInfo());
  MachineOperand *Policy =
      TII.getNamedOperand(Copy, llvm::AMDGPU::OpName::cpol);
  if (!Policy || !Copy.mayLoad())
    return false;

  MachineInstrBuilder Load =
      BuildMI(*Copy.getParent(), std::next(Copy.getIterator()),
              Copy.getDebugLoc(), TII.get(llvm::AMDGPU::GLOBAL_LOAD_DWORD));
  for (unsigned Left = Load->getDesc().getNumOperands(); Left; --Left)
    Load.addImm(uint32_t(Policy->getImm()) & ~llvm::AMDGPU::CPol::VOLATILE);
  MakeVolatile(MachineBasicBlock::iterator(*Load));
  Policy->setImm(
      TII.getNamedOperand(*Load, llvm::AMDGPU::OpName::cpol)->getImm());
  Load->eraseFromParent();
  return true;
}

} // namespace llvm::isem

#endif // ISEM_LIB_BACKEND_AMDGPUVOLATILECOPY_H
