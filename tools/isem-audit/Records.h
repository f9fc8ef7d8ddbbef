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
#include "Model/TargetInfo.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"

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

/// Something to audit: an intrinsic, or else a snippet.
struct IntrinsicRecord {
  std::string Name;
  std::string TargetPrefix;
  /// Otherwise it calls out only where a fact says so.
  bool AlwaysCallsOut = false;
  std::vector<Fact> Facts;
  Origin Where;
  std::optional<Snippet> Code;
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
