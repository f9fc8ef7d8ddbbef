//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Interprets the model, where the plugin would run generated code.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_SITUATION_H
#define ISEM_TOOLS_ISEM_AUDIT_SITUATION_H

#include "Probe.h"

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

/// That of \p Call, which was built for \p T.
Situation getSituation(const Trial &T, const CallBase &Call);

bool matches(const InstructionRule &Rule, const Instruction &I);

/// Gives each definition the promises that isem-attributor would, had it been
/// built from \p R.
void inferPromises(Module &M, const Records &R);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_SITUATION_H
