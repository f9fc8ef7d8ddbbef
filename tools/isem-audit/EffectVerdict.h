//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares the effects of the machine code with an intrinsic's description.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_EFFECTVERDICT_H
#define ISEM_TOOLS_ISEM_AUDIT_EFFECTVERDICT_H

#include "Finding.h"
#include <bitset>

namespace llvm::isem::audit {

/// The record that calls \p E harmless in \p Opcode for \p I, or null.
const AuditPlan::Waiver *findWaiver(const Records &R, const IntrinsicRecord &I,
                                    StringRef Opcode, Effect E);

class EffectVerdict {
public:
  explicit EffectVerdict(const Records &R) : R(R), Tallies(R.Subjects.size()) {}

  /// Adds an error for each effect that the description lacks, once.
  void compare(size_t Intrinsic, StringRef CPU, const Selector &Backend,
               const Outcome::Selected &Call, std::vector<Finding> &Errors);
  void addNotes(std::vector<Finding> &Notes) const;

private:
  using EffectSet = std::bitset<std::size(AuditPlan::EffectNames)>;

  /// Over all the calls of one intrinsic.
  struct Tally {
    EffectSet Seen, Reported;
    bool WasSelected = false;
    /// Then the machine code of the intrinsic is not all there.
    bool MadeCall = false;
    /// Of the calls whose operands differ between lanes.
    bool WasVaried = false, HadVectorResult = false;
    /// The answers of a call for which LLVM's differs from the records'.
    std::optional<std::pair<InstructionUniformity, InstructionUniformity>>
        OursAndLLVMs;

    bool saw(Effect E) const { return Seen[unsigned(E)]; }
  };

  void addNotes(const IntrinsicRecord &I, const Tally &T,
                std::vector<Finding> &Notes) const;

  const Records &R;
  std::vector<Tally> Tallies;
};

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_EFFECTVERDICT_H
