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

#ifndef ISEM_TABLEGEN_TARGET_FACT_H
#define ISEM_TABLEGEN_TARGET_FACT_H

#include "Host/Properties.h"
#include "Support/Layers.h"
#include "Target/Condition.h"
#include "llvm/ADT/Twine.h"

namespace llvm::isem {

struct FactTable;

/// A set of implicit inputs, by their position in InputModel::Inputs.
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
    MayMerge,
    InTable,
    Result,
    Access,
    ValidOperand
  };
  /// A class or def of the schema.
  struct Class {
    StringLiteral Name;
    Kind K, Topic;
    Property::Kind About;
  };
  static constexpr Class Classes[] = {
      {"Reads", Kind::Reads, Kind::Needs, Property::Other},
      {"Needs", Kind::Needs, Kind::Needs, Property::Other},
      {"NeedsNothing", Kind::NeedsNothing, Kind::Needs, Property::Other},
      {"Leaf", Kind::Leaf, Kind::Leaf, Property::NoCallback},
      {"CallsOut", Kind::CallsOut, Kind::Leaf, Property::NoCallback},
      {"NamesRegister", Kind::NamesRegister, Kind::NamesRegister,
       Property::Other},
      {"UsesAnyRegisters", Kind::UsesAnyRegisters, Kind::UsesAnyRegisters,
       Property::Other},
      {"Memory", Kind::Memory, Kind::Memory, Property::Other},
      {"IsConvergent", Kind::IsConvergent, Kind::IsConvergent,
       Property::Convergent},
      {"NotConvergent", Kind::NotConvergent, Kind::IsConvergent,
       Property::Convergent},
      {"CallsStayApart", Kind::CallsStayApart, Kind::CallsStayApart,
       Property::NoMerge},
      {"Lacks", Kind::Lacks, Kind::Lacks, Property::Other},
      {"NoFree", Kind::NoFree, Kind::NoFree, Property::NoFree},
      {"MayFree", Kind::MayFree, Kind::NoFree, Property::NoFree},
      {"NoFreeObj", Kind::NoFreeObj, Kind::NoFreeObj, Property::Other},
      {"MayBeFreed", Kind::MayBeFreed, Kind::NoFreeObj, Property::Other},
      {"ResultMustNotMerge", Kind::MustNotMerge, Kind::MustNotMerge,
       Property::Other},
      {"OperandMustNotMerge", Kind::MustNotMerge, Kind::MustNotMerge,
       Property::Other},
      {"MayMerge", Kind::MayMerge, Kind::MustNotMerge, Property::Other},
      {"InTable", Kind::InTable, Kind::InTable, Property::Other},
      {"NotInTable", Kind::InTable, Kind::InTable, Property::Other},
      {"TableAnswer", Kind::InTable, Kind::InTable, Property::Other},
      {"ResultIs", Kind::Result, Kind::Result, Property::Other},
      {"BackendBoundsResult", Kind::Result, Kind::Result, Property::Other},
      {"ResultIsCanonical", Kind::Result, Kind::Result, Property::Other},
      {"ResultIsNever", Kind::Result, Kind::Result, Property::Other},
      {"UnknownResult", Kind::Result, Kind::Result, Property::Other},
      {"Loads", Kind::Access, Kind::Access, Property::Other},
      {"Stores", Kind::Access, Kind::Access, Property::Other},
      {"Updates", Kind::Access, Kind::Access, Property::Other},
      {"Prefetches", Kind::Access, Kind::Access, Property::Other},
      {"UnknownAccesses", Kind::Access, Kind::Access, Property::Other},
      {"OperandIsOneOf", Kind::ValidOperand, Kind::ValidOperand,
       Property::Other},
      {"OperandHasOnlyBits", Kind::ValidOperand, Kind::ValidOperand,
       Property::Other},
      {"OperandPicksElements", Kind::ValidOperand, Kind::ValidOperand,
       Property::Other},
      {"OperandIsAnything", Kind::ValidOperand, Kind::ValidOperand,
       Property::Other}};
  /// The Index of a fact about the whole call. 0 is the result, and 1 the first
  /// argument.
  static constexpr int FunctionIndex = -1;

  Kind K = Kind::Needs;
  /// The kind that stands for all that answer the same question.
  Kind Topic = Kind::Needs;
  /// The property of the whole call that the fact gives or takes away, if any.
  Property::Kind About = Property::Other;
  /// With the inputs that they imply.
  InputMask Inputs = 0;
  /// The position of the input that a Reads fact names.
  unsigned ReadInput = 0;
  /// Where the call of a Reads fact is undefined, by the function's promise.
  Condition PromisedUnused;
  Condition When;
  int Index = FunctionIndex;
  /// The argument of Memory.
  Properties Stated;
  /// For InTable: the table, and a position in its answers.
  const FactTable *Table = nullptr;
  unsigned Answer = 0;
  /// The property by which LLVM states that flag, if it has one.
  StringRef HostProperty;
  /// In a table of instructions: parts of their names.
  std::vector<std::string> Opcodes;
  /// The fact's record and the one that states it. Null if it comes from JSON.
  const Record *Def = nullptr, *Owner = nullptr;

  /// As a record would write it.
  std::string Spelling;
  std::string Reason;
  Origin Where;
  /// That of a FamilyCorrection is only a default.
  Strength Force = Strength::Plain;
  /// Its record has a glob in place of the intrinsic's name.
  bool IsByGlob = false;
  /// Without it, another fact would count.
  bool ReplacesAnother = false;
  /// No record states it. It stands in for one that should.
  bool IsAssumed = false;

  /// Whether its feature reads it through forEachFact, once it is known to
  /// count.
  bool isReadLater() const {
    return K == Kind::Result || K == Kind::Access || K == Kind::ValidOperand;
  }
  bool isOnTopicOf(const Fact &F) const {
    return Topic == F.Topic && About == F.About && Table == F.Table &&
           (K == Kind::NamesRegister || Index == F.Index);
  }
  /// Makes \p Own what this fact says that it is.
  void applyTo(Properties &Own) const;
  /// The file and the spelling, which is how generated text cites the record.
  std::string cite() const { return (Where.getFile() + ": " + Spelling).str(); }
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TARGET_FACT_H
