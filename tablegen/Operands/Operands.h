//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The values that an immediate may take. See defs/isem/Operands.td.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_OPERANDS_OPERANDS_H
#define ISEM_TABLEGEN_OPERANDS_OPERANDS_H

#include "Target/TargetInfo.h"

namespace llvm::isem {

struct OperandCheck {
  enum class Kind { IsOneOf, HasOnlyBits, PicksElements };

  const IntrinsicInfo *Callee = nullptr;
  const Fact *Stated = nullptr;
  Kind K = Kind::IsOneOf;
  unsigned Operand = 0;
  /// For IsOneOf: unsigned, and in rising order.
  std::vector<uint64_t> Values;
  uint64_t Mask = 0;
  /// For PicksElements: the attribute index of the vector, where 0 is the first
  /// result.
  unsigned Vector = 0;
  /// What is said of a call that fails.
  std::string Message;
};

std::vector<OperandCheck> readOperandChecks(RecordSet &Records,
                                            const TargetInfo &M);
void emitOperandChecks(const TargetInfo &M, ArrayRef<OperandCheck> Checks,
                       raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_OPERANDS_OPERANDS_H
