//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares the records' accesses and valid operands with a call that compiles.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_CALLFACTS_H
#define ISEM_TOOLS_ISEM_AUDIT_CALLFACTS_H

#include "Records.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace llvm::isem::audit {

/// Gives \p I its accesses and its checks of operands.
void findCallFacts(const Records &R, Subject &I);

/// A value for an immediate: one that a check refuses, or that makes an access
/// volatile.
struct Change {
  unsigned Operand;
  /// It gets the value that the operand had.
  std::function<uint64_t(const CallBase &, uint64_t)> GetValue;

  /// False if the call has no such constant.
  bool applyTo(CallBase &Call) const;
};

SmallVector<Change> listChanges(const Subject &I);

bool refuses(const OperandCheck &Check, const CallBase &Call);

/// What the accesses of one call come to. Plain data, so that another process
/// can hand it over.
struct MemoryOperands {
  /// The bytes of the largest access of each kind.
  uint64_t Read = 0, Written = 0;
  /// A bit for each operand of the call that an access is through.
  uint64_t Operands = 0;
  bool IsVolatile = false;

  /// In words, what this has that \p Other lacks. Empty if there is nothing.
  std::string describeExcessOver(const MemoryOperands &Other) const;
};

/// \p MF is a probe, straight after instruction selection.
MemoryOperands findMemoryOperands(const MachineFunction &MF);
MemoryOperands getStatedOperands(const Subject &I, const CallBase &Call);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_CALLFACTS_H
