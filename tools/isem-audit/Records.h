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
#include <optional>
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
    OperandInAddressSpace,
    OperandAtMost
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
  /// "never", "sometimes" or "always".
  std::string CallsOut;
  std::vector<Fact> Facts;
  Location Where;
  std::optional<Snippet> Code;
};

struct InputRecord {
  std::string Name;
  std::string Attribute;
  bool AlwaysInEntry = false;
  bool HoldsHiddenArguments = false;
  std::vector<std::string> Implies;
  Location Where;
};

struct HiddenArgument {
  /// With those that it implies.
  InputMask Inputs = 0;
  std::vector<int64_t> Versions;
  int64_t Offset = 0;
  int64_t Size = 0;
};

struct AddressSpaceFacts {
  int64_t AddressSpace = 0;
  std::vector<Fact> Facts;
};

// defs/isem/Instructions.td describes these two.
struct InstructionTest {
  std::string Kind;
  int64_t Number = 0;
  std::vector<std::string> Names;
};

struct InstructionRule {
  std::vector<std::string> Opcodes;
  std::vector<InstructionTest> Tests;
  std::vector<Fact> Facts;
};

// defs/isem/Audit.td describes these two.
struct Arrival {
  InputMask Input = 0;
  std::string Argument;
  std::vector<std::string> Registers;
  std::string EntryLoadsThrough;
  std::vector<int64_t> ServesCastsFrom;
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
  std::vector<InputRecord> Inputs;
  std::vector<HiddenArgument> HiddenArguments;
  std::vector<AddressSpaceFacts> Casts, Globals;
  std::vector<InstructionRule> Instructions;
  std::vector<Fact> FunctionFacts;
  std::vector<Arrival> Arrivals;
  std::vector<Recipe> Recipes;
  std::vector<IntrinsicRecord> Intrinsics;
  /// The intrinsics and snippets that have been chosen for the audit.
  std::vector<IntrinsicRecord> Subjects;

  /// The inputs that have \p Flag set.
  InputMask getInputsWith(bool InputRecord::*Flag) const;
  /// The names of the inputs in \p Mask, with \p Separator between them.
  std::string spell(InputMask Mask, StringRef Separator) const;
};

/// \p Text is the output of -gen-json.
Expected<Records> parseRecords(StringRef Text);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_RECORDS_H
