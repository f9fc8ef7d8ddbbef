//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells the AMDGPU backend for which instructions the mask of active lanes is
/// a real operand.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_BACKEND_AMDGPULANES_H
#define ISEM_LIB_BACKEND_AMDGPULANES_H

#include "AMDGPUTables.h"
#include "llvm/CodeGen/MachineInstr.h"
#include "llvm/MC/MCInstrInfo.h"

namespace llvm::isem {

/// No pass moves, merges or recomputes an instruction past a change of a
/// register that it really reads. To be convergent is not enough for that,
/// because the register allocator does not ask.
inline bool dependsOnActiveLanes(const MachineInstr &MI,
                                 const MCInstrInfo &Info) {
  return MI.isConvergent() ||
         AMDGPU::readsOtherLanes(Info.getName(MI.getOpcode()));
}

} // namespace llvm::isem

#endif // ISEM_LIB_BACKEND_AMDGPULANES_H
