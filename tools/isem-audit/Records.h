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

#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"
#include <string>
#include <vector>

namespace llvm::isem::audit {

using InputMask = uint32_t;

struct Location {
  std::string File;
  int64_t Line = 0;

  std::string str() const { return File + ":" + std::to_string(Line); }
};

struct Condition {
  enum class Kind {
    All,
    Any,
    None,
    SubtargetHasAny,
    CodeObjectAtLeast,
    CallSiteHas,
    FunctionHas,
    InEntryFunction,
    OperandInAddressSpace
  };

  Kind K = Kind::All;
  std::vector<Condition> Operands;
  /// Features or an attribute.
  std::vector<std::string> Names;
  int64_t Operand = 0;
  int64_t Number = 0;
};

struct Fact {
  /// As in "Needs".
  std::string Kind;
  std::string Text;
  InputMask Inputs = 0;
  Condition When;
  Location Where;
};

struct IntrinsicRecord {
  std::string Name;
  std::string TargetPrefix;
  /// "never", "sometimes" or "always".
  std::string CallsOut;
  std::vector<Fact> Facts;
  Location Where;
};

// defs/isem/Audit.td describes these two.
struct Arrival {
  InputMask Input = 0;
  std::string Argument;
  std::vector<std::string> Registers;
  std::string EntryLoadsThrough;
};

struct Recipe {
  std::string Glob;
  std::vector<std::string> Types, Operands, CallAttributes;
  std::vector<int64_t> InRegOperands;
  std::string CallingConv, Triple, Declarations;
  Location Where;
};

struct Records {
  std::string Triple;
  std::vector<std::string> Processors;
  std::string CodeObjectFlag;
  std::vector<int64_t> CodeObjectVersions;
  /// The keywords of the entry calling conventions. The first is the kernels'.
  std::vector<std::string> EntryConventions;
  std::vector<std::string> InputNames;
  std::vector<Arrival> Arrivals;
  std::vector<Recipe> Recipes;
  std::vector<IntrinsicRecord> Intrinsics;

  /// The names of the inputs in \p Mask, with \p Separator between them.
  std::string spell(InputMask Mask, StringRef Separator) const;
};

/// \p Text is the output of -gen-json.
Expected<Records> parseRecords(StringRef Text);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_RECORDS_H
