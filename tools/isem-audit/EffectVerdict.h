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

#include "Remark.h"
#include <bitset>

namespace llvm::isem::audit {

/// As the records do.
StringRef spellUniformity(InstructionUniformity U);

/// The most cautious answer. Empty if the records have no such table.
std::optional<InstructionUniformity> getUniformity(const Model &M,
                                                   const IntrinsicInfo &I);

/// The record that calls \p E harmless in \p Opcode for \p I, or null.
const AuditPlan::Waiver *findWaiver(const Records &R, const Subject &I,
                                    StringRef Opcode, Effect E);

class EffectVerdict {
public:
  explicit EffectVerdict(const Records &R) : R(R), Tallies(R.Subjects.size()) {}

  /// Adds an error for each effect that the description lacks, once.
  void compare(size_t Intrinsic, StringRef CPU, const Selector &Backend,
               const Outcome::Selected &Call, std::vector<Remark> &Errors);
  void addNotes(std::vector<Remark> &Notes) const;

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

  void addNotes(const Subject &I, const Tally &T,
                std::vector<Remark> &Notes) const;

  const Records &R;
  std::vector<Tally> Tallies;
};

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_EFFECTVERDICT_H
