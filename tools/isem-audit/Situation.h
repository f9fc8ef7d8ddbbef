//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Evaluates the exported conditions and instruction tests.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_SITUATION_H
#define ISEM_TOOLS_ISEM_AUDIT_SITUATION_H

#include "Records.h"

namespace llvm {
class CallBase;
class Function;
class Instruction;
class MCSubtargetInfo;
} // namespace llvm

namespace llvm::isem::audit {

/// What a condition is asked about.
struct Situation {
  const Function &F;
  /// Null where there is no call.
  const CallBase *Call;
  const MCSubtargetInfo &STI;
  unsigned CodeObjectVersion;
  bool InEntry;

  /// A test of the call is unknown where there is none.
  Truth ask(const Atom &Test) const;
  bool mayHold(const Condition &C) const;
};

bool matches(const InstructionRule &Rule, const Instruction &I);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_SITUATION_H
