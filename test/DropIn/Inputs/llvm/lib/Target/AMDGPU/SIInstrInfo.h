//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The names of AMDGPU's instruction info that the glue uses. Nothing runs the
/// code that needs the declarations.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_SIINSTRINFO_H
#define ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_SIINSTRINFO_H

#include "llvm/CodeGen/TargetInstrInfo.h"

namespace llvm {

// NOLINTBEGIN(readability-identifier-naming): They are LLVM's names.
namespace AMDGPU {
constexpr unsigned GLOBAL_LOAD_DWORD = 0;
enum class OpName { cpol };
namespace CPol {
constexpr unsigned VOLATILE = 1U << 31;
} // namespace CPol
} // namespace AMDGPU
// NOLINTEND(readability-identifier-naming)

struct SIInstrInfo : TargetInstrInfo {
  static bool isLDSDMA(const MachineInstr &);
  MachineOperand *getNamedOperand(MachineInstr &, AMDGPU::OpName) const;
  bool isIgnorableUse(const MachineOperand &Use) const override;
};

} // namespace llvm

#endif // ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_SIINSTRINFO_H
