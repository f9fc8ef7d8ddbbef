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
#include <memory>

namespace llvm {
class CallBase;
class LLVMContext;
class Module;
class Value;
} // namespace llvm

namespace llvm::isem::audit {

/// The function that holds a call or a snippet.
inline constexpr StringLiteral ProbeName = "probe";

/// One way to call an intrinsic.
struct Candidate {
  /// Null for a guess.
  const Recipe *From = nullptr;
  unsigned Guess = 0;
  /// For a snippet: compile it at -O0.
  bool Unoptimized = false;
};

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
    Quads
  } K = Plain;
};

/// The records' recipes for each intrinsic, or else the guesses. Reports a
/// recipe that is malformed.
Expected<std::vector<std::vector<Candidate>>> findCandidates(const Records &R);

/// Those of a callable function come first.
std::vector<Setting> getSettings(const Records &R);

StringRef getTriple(const Records &R, const Candidate &C, const Setting &S);

/// The IR keyword of the calling convention; empty for a callable function.
StringRef getCallingConv(const Records &R, const Candidate &C,
                         const Setting &S);

struct Probe {
  std::unique_ptr<Module> M;
  CallBase *Call = nullptr;
};

/// Whether \p Pointer is where a probe keeps the operands or the result.
bool isProbeAddress(const Value *Pointer);

/// Fails if the module would not be valid IR.
Expected<Probe> buildProbe(LLVMContext &Context, const Records &R,
                           const Subject &I, const Candidate &C,
                           const Setting &S);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_PROBE_H
