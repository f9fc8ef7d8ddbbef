//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Builds a module that holds one call of an intrinsic and nothing else of
/// interest.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_AUDIT_PROBE_H
#define ISEM_TOOLS_AUDIT_PROBE_H

#include "Records.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

namespace llvm {
class IRBuilderBase;
} // namespace llvm

namespace llvm::isem::audit {

/// The function that holds a call or a snippet.
inline constexpr StringLiteral ProbeName = "probe";

/// How a call is compiled.
struct Setting {
  unsigned CodeObjectVersion = 0;
  bool InKernel = false;
  bool GlobalISel = false;
  enum Kind {
    /// All lanes have the same operands.
    Plain,
    /// Each lane has its own.
    Varied,
    /// The call is in the shader of the quad test.
    Quads,
    /// It is repeated across divergent branches, with operands of either kind.
    Branches,
    VariedBranches,
    /// One immediate has a value of which the records speak.
    Changed
  } K = Plain;
  /// Which of the subject's changes that is.
  unsigned Change = 0;

  bool hasBranches() const { return K == Branches || K == VariedBranches; }
};

/// One subject, called in one way and compiled in one setting.
struct Trial {
  const Records &R;
  const Subject &I;
  /// The audited processor.
  const TargetMachine &TM;
  Candidate How;
  Setting In;

  /// Null unless the call is in its shader.
  const AuditPlan::QuadTest *getQuadTest() const {
    return In.K == Setting::Quads && R.Audit.Quads ? &*R.Audit.Quads : nullptr;
  }
  /// The IR keyword; empty for a callable function.
  StringRef getCallingConv() const;
};

/// Gives each intrinsic the records' recipes, or else the guesses. Reports a
/// recipe that is malformed.
Error findCandidates(Records &R);

/// Those of a callable function come first.
std::vector<Setting> getSettings(const Records &R);

struct Probe {
  std::unique_ptr<LLVMContext> Context = std::make_unique<LLVMContext>();
  std::unique_ptr<Module> M;
  /// Null for a snippet.
  CallBase *Call = nullptr;
};

/// Where a probe keeps the operands and the result.
Value *getProbeAddress(IRBuilderBase &B, unsigned AddressSpace);
bool isProbeAddress(const Value *Pointer);
/// The operand of the call that \p V is, if the probe loads it.
std::optional<unsigned> findOperandNumber(const Value *V);

/// Fails if the module would not be valid IR.
Expected<Probe> buildProbe(const Trial &T);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_PROBE_H
