//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The complete description of one intrinsic.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_MODEL_INTRINSICINFO_H
#define ISEM_TABLEGEN_MODEL_INTRINSICINFO_H

#include "Host/Properties.h"
#include "Host/Signature.h"
#include "Model/Origin.h"
#include "Term/Condition.h"
#include "llvm/ADT/Twine.h"

namespace llvm::isem {

/// A set of implicit inputs, by their position in Model::Inputs.
using InputMask = uint32_t;

/// One thing that a record states.
struct Fact {
  enum class Kind {
    Reads,
    Needs,
    NeedsNothing,
    Leaf,
    CallsOut,
    NamesRegister,
    UsesAnyRegisters,
    Memory,
    IsConvergent,
    NotConvergent,
    CallsStayApart,
    Lacks,
    NoFree,
    MayFree,
    NoFreeObj,
    MayBeFreed,
    MustNotMerge,
    MayMerge
  };
  /// The Index of a fact about the whole call. 0 is the result, and 1 the first
  /// argument.
  static constexpr int FunctionIndex = -1;

  Kind K = Kind::Needs;
  /// With the inputs that they imply.
  InputMask Inputs = 0;
  /// The position of the input that a Reads fact names.
  unsigned ReadInput = 0;
  Condition When;
  int Index = FunctionIndex;
  /// The arguments of Memory and Lacks.
  Properties Stated;

  /// As a record would write it.
  std::string Spelling;
  std::string Reason;
  Origin Where;
  bool IsOverride = false;

  /// The property that the fact gives or takes away. Empty for other facts.
  StringRef getPropertyName() const;

  /// The file and the spelling, which is how generated text cites the record.
  std::string cite() const { return (Where.getFile() + ": " + Spelling).str(); }
};

struct IntrinsicInfo {
  /// As in "llvm.foo.bar".
  std::string Name;
  /// As in "foo_bar".
  std::string Enumerator;
  /// Empty for a generic intrinsic.
  std::string TargetPrefix;
  /// Defined by the records rather than by LLVM.
  bool IsNew = false;
  /// LLVM's definition has been changed by the output of -gen-corrections.
  bool IsCorrectedInTree = false;
  Origin Where;
  Signature Sig;
  /// What LLVM's definition says.
  Properties Inherited;
  /// The properties that LLVM adds to the definition by default.
  std::vector<StringRef> DefaultProperties;
  /// Inherited, after the records' corrections.
  Properties Resolved;
  /// Those that no override replaced, in the order of their records.
  std::vector<Fact> Facts;

  const Fact *find(Fact::Kind K, int Index = Fact::FunctionIndex) const;
  /// Whether \p F makes Resolved differ from Inherited, or adds an attribute.
  bool isCorrection(const Fact &F) const;
  bool isImmArg(unsigned Operand) const {
    return Inherited.has("ImmArg", Operand + 1);
  }
  bool isConvergent() const { return Resolved.has("IntrConvergent"); }
  bool mayCallOutIn(const World &W) const;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_INTRINSICINFO_H
