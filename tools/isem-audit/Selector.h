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

#include "MachineEffects.h"
#include "Probe.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Uniformity.h"
#include <array>

namespace llvm {
class MCContext;
class MCSubtargetInfo;
class TargetMachine;
class TargetPassConfig;
namespace legacy {
class PassManager;
} // namespace legacy
} // namespace llvm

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
  /// What the backend's compiled tables say of the call.
  InstructionUniformity ByLLVM = InstructionUniformity::Default;
};

/// Both selectors of one processor.
class Selector {
public:
  /// Builds the subtargets too, which is slow and so is done before any fork.
  static Expected<std::unique_ptr<Selector>> create(const Records &R,
                                                    StringRef CPU);
  ~Selector();

  const TargetMachine &getMachine() const {
    return *Machines.at(R.Audit.Triple);
  }
  const MCSubtargetInfo &getSubtarget() const;

  StringRef getOpcodeName(unsigned Opcode) const;

  /// Fails with the backend's message. The backend may instead end the process.
  /// With \p Assembly, the rest of the code generator runs too.
  Expected<Observation> select(Module &M, bool GlobalISel, bool Optimize = true,
                               SmallVectorImpl<char> *Assembly = nullptr);
  /// The same for a call, whose effects are observed too.
  Expected<Observation> selectCall(Probe &P, const Setting &S);

private:
  explicit Selector(const Records &R);

  /// \p AddPasses says what follows instruction selection.
  Error run(Module &M, bool GlobalISel, bool Optimize,
            function_ref<Error(legacy::PassManager &, TargetPassConfig &,
                               MCContext &)>
                AddPasses);

  const Records &R;
  /// By triple.
  StringMap<std::unique_ptr<TargetMachine>> Machines;
};

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_SELECTOR_H
