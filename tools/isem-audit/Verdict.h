//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares what the machine code did with what the records say.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_AUDIT_VERDICT_H
#define ISEM_TOOLS_AUDIT_VERDICT_H

#include "Runner.h"
#include "llvm/ADT/SmallSet.h"
#include <bitset>
#include <set>

namespace llvm::isem::audit {

/// As the records do.
StringRef spellUniformity(InstructionUniformity U);

/// The most cautious answer. Empty if the records have no such table.
std::optional<InstructionUniformity> getUniformity(const Model &M,
                                                   const IntrinsicInfo &I);

/// The record that calls \p E harmless in \p Opcode for \p I, or null.
const AuditPlan::Waiver *findWaiver(const Records &R, const Subject &I,
                                    StringRef Opcode, Effect E);

/// The record to look at for a fault: one on \p Topic, or else the definition.
Origin blame(const Subject &I, Fact::Kind Topic);

/// A module, with the llc command that compiles it as \p T does in a comment.
std::string getReproducer(const Trial &T);

/// One error or note of the audit.
struct Remark {
  std::string Intrinsic;
  /// The rest of a sentence that starts with that name.
  std::string What;
  Origin Where;
  /// Only for a fault, be it of the records or of LLVM.
  std::string Reproducer = {};
  /// Whole groups get this note, so the text report gives it once.
  bool IsCommon = false;

  std::string getMessage() const { return Intrinsic + " " + What; }
};

class Verdict {
public:
  explicit Verdict(const Records &R) : R(R), Tallies(R.Subjects.size()) {}

  void add(ArrayRef<Outcome> Outcomes);

  /// One for each intrinsic and kind of fault, from the first call that showed
  /// it.
  ArrayRef<Remark> getErrors() const { return Errors; }
  /// What is recorded and was seen on no processor, and where LLVM differs.
  std::vector<Remark> getNotes() const;

private:
  /// Over all the calls of one subject.
  struct Tally {
    /// The facts, by position, that held for some call.
    std::set<size_t> Applied;
    InputMask Read = 0;
    /// Zero stands for an unrecorded call.
    SmallSet<InputMask, 2> ReportedInputs;
    /// In a plain setting.
    bool CalledOut = false;

    std::bitset<std::size(AuditPlan::EffectNames)> Seen, Reported;
    bool WasSelected = false;
    /// Then the machine code of the intrinsic is not all there.
    bool MadeCall = false;
    /// Of the calls whose operands differ between lanes.
    bool WasVaried = false, HadVectorResult = false;
    /// The answers of a call for which LLVM's differs from the records'.
    std::optional<std::pair<InstructionUniformity, InstructionUniformity>>
        OursAndLLVMs;
    bool WasAmongBranches = false;
    /// The note on a motion that only a tree prevents.
    std::optional<Remark> CuredInTree;
    /// The facts about accesses and operands that an error has named.
    std::set<const Fact *> Refuted;
    /// The note on an access that the records and LLVM describe differently.
    std::optional<Remark> OtherAccess;

    bool saw(Effect E) const { return Seen[unsigned(E)]; }
  };

  void compareInputs(const Selection &Call, Tally &T);
  void compareCallFacts(const Selection &Call, Tally &T);
  void checkPromises(const Selection &Call, Tally &T);
  /// Adds an error for each effect that the description lacks, once.
  void compareEffects(const Selection &Call, Tally &T);
  /// Adds an error for an instruction that moves, unless a record settles it.
  void judgeMotions(const Selection &Call, Tally &T);
  void addEffectNotes(const Subject &I, const Tally &T,
                      std::vector<Remark> &Notes) const;
  /// Describes \p Call, so that llc can show the fault again.
  void addError(const Selection &Call, const Twine &What, const Origin &Where);

  const Records &R;
  std::vector<Tally> Tallies;
  std::vector<Remark> Errors;
};

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_VERDICT_H
