//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The generator's model, and what is to be audited in it. Reading JSON rather
/// than generated code lets one binary audit any fork's records.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_RECORDS_H
#define ISEM_TOOLS_ISEM_AUDIT_RECORDS_H

#include "Export/JSONReader.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::isem::audit {

using Arrival = AuditPlan::Arrival;
using Recipe = AuditPlan::Recipe;

/// An instruction or function attribute to compile, as IR text.
struct Snippet {
  std::string Body;
  std::string Attributes;
  std::string Declarations;
};

/// One way to call an intrinsic.
struct Candidate {
  /// Null for a guess.
  const Recipe *From = nullptr;
  unsigned Guess = 0;
  /// For a snippet: compile it at -O0.
  bool Unoptimized = false;
};

/// Something to audit: an intrinsic, or else a snippet.
struct Subject : IntrinsicInfo {
  std::optional<Snippet> Code = {};
  /// The hidden argument that the snippet loads, if any.
  std::optional<unsigned> HiddenOffset = {};
  std::vector<Candidate> Candidates = {};
  std::vector<const Access *> Accesses = {};
  std::vector<const OperandCheck *> Checks = {};
};

/// Otherwise \p I calls out only where a fact says so.
inline bool callsOutByDefault(const IntrinsicInfo &I) {
  return !I.find(Fact::Kind::CallsOut) && I.mayCallOutIn({});
}

struct Records : StoredModel {
  /// The keywords of the entry calling conventions. The first is the kernels'.
  std::vector<StringRef> EntryConventions;
  std::vector<Subject> Subjects;

  /// Null in records that say nothing of the motion of instructions.
  const FactTable *findLaneTable() const {
    return findTable(Tables, "reads_other_lanes");
  }
  /// Whether the audit tries to make the instructions of \p I move.
  bool triesMotion(const Subject &I) const {
    return I.isConvergent() && !I.Sig.Results.empty() && findLaneTable();
  }

  /// The names of the inputs in \p Mask, with \p Separator between them.
  std::string spell(InputMask Mask, StringRef Separator) const {
    return join(
        map_range(Needs.getInputs(Mask), [](auto *I) { return I->Name; }),
        Separator);
  }
};

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_RECORDS_H
