//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How many registers of a budgeted file inline assembly and names ask for.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_REGISTERUSE_H
#define ISEM_LIB_INPUTS_REGISTERUSE_H

#include "Tables/Tables.h"

namespace llvm {
class Value;
} // namespace llvm

namespace llvm::isem {

/// For metadata with a name such as `r7` or `r[4:7]`, one past the last
/// register. Zero for a register of another file.
unsigned countRegistersNamedBy(const Value &Operand, const RegisterFile &File);

/// \p Call must call inline assembly.
unsigned countAsmRegisters(const CallBase &Call, const RegisterFile &File);

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_REGISTERUSE_H
