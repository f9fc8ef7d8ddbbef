//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The part of the exported model that the audit checks. Reading the export
/// rather than generated code lets one binary audit any fork's records.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_AUDIT_RECORDS_H
#define ISEM_TOOLS_AUDIT_RECORDS_H

#include "Inputs/AuditPlan.h"
#include "Inputs/Inputs.h"
#include "Target/TargetInfo.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/Uniformity.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/ModRef.h"

namespace llvm::isem::audit {

using Arrival = AuditPlan::Arrival;
using Recipe = AuditPlan::Recipe;

/// An instruction or function attribute to compile, as IR text.
struct Snippet {
  std::string Body;
  std::string Attributes;
  std::string Declarations;
  /// The hidden argument that the body loads, if any.
  std::optional<unsigned> HiddenOffset;
};

/// As the records do.
StringRef spellUniformity(InstructionUniformity U);

/// What the optimizer is told of an intrinsic, after the corrections.
struct Description {
  struct UniformityEntry {
    InstructionUniformity Answer = InstructionUniformity::Default;
    Condition When;
    Origin Where;
  };

  /// As IR spells the argument of `memory`.
  std::string Memory;
  /// Its function attributes.
  std::vector<std::string> Attributes;
  /// LLVM's definition is convergent.
  bool InheritsConvergence = false;
  /// Its answer in the table of clobbers, unless that is "always".
  std::string Clobbers;
  Origin ClobbersStatedAt;
  /// The most cautious answer. Empty if the records have no such table.
  std::optional<InstructionUniformity> Uniformity;
  std::vector<UniformityEntry> UniformityEntries;

  bool has(StringRef Attribute) const {
    return is_contained(Attributes, Attribute);
  }
  /// \p Location is as IR spells it. "" stands for those that have no name.
  ModRefInfo getAccess(StringRef Location) const;
  ModRefInfo getAnyAccess() const;
};

/// Something to audit: an intrinsic, or else a snippet.
struct IntrinsicRecord {
  std::string Name;
  std::string TargetPrefix;
  /// Otherwise it calls out only where a fact says so.
  bool AlwaysCallsOut = false;
  std::vector<Fact> Facts;
  Origin Where;
  std::optional<Snippet> Code;
  Description Effects = {};
  /// Empty in the first release's JSON.
  std::string Enumerator = {};
};

/// The parts of the generator's model that the audit reads.
struct Records : TargetInfo, InputModel {
  AuditPlan Audit;
  /// The keywords of the entry calling conventions. The first is the kernels'.
  std::vector<std::string> EntryConventions;
  std::vector<IntrinsicRecord> Intrinsics;
  /// The intrinsics and snippets that have been chosen for the audit.
  std::vector<IntrinsicRecord> Subjects;
  /// The paths that origins point to.
  StringSet<> Paths;

  /// The names of the inputs in \p Mask, with \p Separator between them.
  std::string spell(InputMask Mask, StringRef Separator) const;
};

/// \p Text is the output of -gen-json. The parts of \p Out point to each other,
/// so it must not be copied.
Error parseRecords(StringRef Text, Records &Out);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_RECORDS_H
