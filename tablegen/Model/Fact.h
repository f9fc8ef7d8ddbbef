//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a record states of an intrinsic, a function or an instruction.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_MODEL_FACT_H
#define ISEM_TABLEGEN_MODEL_FACT_H

#include "Host/Properties.h"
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
  /// The class or def of the schema that states each kind.
  static constexpr std::pair<StringLiteral, Kind> Classes[] = {
      {"Reads", Kind::Reads},
      {"Needs", Kind::Needs},
      {"NeedsNothing", Kind::NeedsNothing},
      {"Leaf", Kind::Leaf},
      {"CallsOut", Kind::CallsOut},
      {"NamesRegister", Kind::NamesRegister},
      {"UsesAnyRegisters", Kind::UsesAnyRegisters},
      {"Memory", Kind::Memory},
      {"IsConvergent", Kind::IsConvergent},
      {"NotConvergent", Kind::NotConvergent},
      {"CallsStayApart", Kind::CallsStayApart},
      {"Lacks", Kind::Lacks},
      {"NoFree", Kind::NoFree},
      {"MayFree", Kind::MayFree},
      {"NoFreeObj", Kind::NoFreeObj},
      {"MayBeFreed", Kind::MayBeFreed},
      {"ResultMustNotMerge", Kind::MustNotMerge},
      {"OperandMustNotMerge", Kind::MustNotMerge},
      {"MayMerge", Kind::MayMerge}};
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

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_FACT_H
