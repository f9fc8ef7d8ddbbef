//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs LLVM's instruction selection, and sees what the machine code does.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_AUDIT_SELECTOR_H
#define ISEM_TOOLS_AUDIT_SELECTOR_H

#include "CallFacts.h"
#include "MachineEffects.h"
#include "Motion.h"
#include "Probe.h"
#include "Support/HostLLVM.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::isem::audit {

/// Plain data, so that another process can hand it over.
struct Observation {
  bool MakesCall = false;
  /// For each register that was read, the inputs that arrive in it. Zero ends
  /// the list.
  std::array<InputMask, 16> Reads = {};
  /// What the function still promises, after the passes that revoke promises.
  InputMask Promised = 0;
  /// The inputs that the casts in the final IR need.
  InputMask ServesCasts = 0;
  /// The last offset at which the backend itself loads a kernel argument.
  std::optional<unsigned> AddedLoad;
  MachineEffects Effects;
  Motions Moved = {};
  MemoryOperands Memory;
  /// What the backend's compiled tables say of the call.
  InstructionUniformity ByLLVM = InstructionUniformity::Default;
};

/// Both selectors of one processor.
class Selector {
public:
  /// Builds the subtargets too, which is slow and so is done before any fork.
  static Expected<Selector> create(const Records &R, StringRef CPU);

  TargetMachine &getMachine(StringRef Triple) { return *Machines.at(Triple); }

  /// Fails with the backend's message. The backend may instead end the process.
  /// The effects of \p Call, if given, are observed too. With \p Assembly, the
  /// rest of the code generator runs as well.
  Expected<Observation> select(const Trial &T, Module &M, const CallBase *Call,
                               SmallVectorImpl<char> *Assembly = nullptr);

private:
  /// By triple.
  StringMap<std::unique_ptr<TargetMachine>> Machines;
};

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_SELECTOR_H
