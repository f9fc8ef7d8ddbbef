//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The implicit inputs, and what needs them apart from intrinsics.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_INPUTS_INPUTS_H
#define ISEM_TABLEGEN_INPUTS_INPUTS_H

#include "Target/TargetInfo.h"
#include <map>

namespace llvm::isem {

class FactReader;

/// LLVM's ImplicitArgumentMask is an int, and needs one value above all inputs.
constexpr unsigned MaxInputs = 30;

struct ImplicitInput {
  std::string Name;
  std::string Enumerator;
  std::string Attribute;
  std::string Description;
  bool AlwaysInEntry = false;
  bool HoldsHiddenArguments = false;
  /// This input and all that it implies.
  InputMask Closure = 0;
  Origin Where;
};

struct HiddenArgument {
  unsigned Input = 0;
  std::vector<unsigned> Versions;
  unsigned Offset = 0;
  unsigned Size = 0;
  std::string Spelling;
  Origin Where;
};

struct RegisterBudget {
  std::string Attribute;
  std::string Letter;
  unsigned Count = 0;
  unsigned Width = 0;
  Condition When;
  Origin Where;
};

struct LoweredGlobals {
  unsigned AddressSpace = 0;
  InputMask Inputs = 0;
  std::string Sanitizer;
  Origin Where;
};

/// See defs/isem/Instructions.td.
struct InstructionTest {
  enum class Kind {
    LacksMetadata,
    PointerInAddressSpace,
    AccessesBits,
    AccessesPointer,
    MayAccessAddressSpace,
    NoExcludedRangeStartsAt,
    InSyncScope,
    OperationIs,
    HasReleaseOrdering,
    ValueIsZero,
    IsVariadicCall
  };
  /// A class or def of the schema.
  struct Class {
    StringLiteral Name;
    Kind K;
  };
  static constexpr Class Classes[] = {
      {"LacksMetadata", Kind::LacksMetadata},
      {"PointerInAddressSpace", Kind::PointerInAddressSpace},
      {"AccessesBits", Kind::AccessesBits},
      {"AccessesPointer", Kind::AccessesPointer},
      {"MayAccessAddressSpace", Kind::MayAccessAddressSpace},
      {"NoExcludedRangeStartsAt", Kind::NoExcludedRangeStartsAt},
      {"InSyncScope", Kind::InSyncScope},
      {"OperationIs", Kind::OperationIs},
      {"HasReleaseOrdering", Kind::HasReleaseOrdering},
      {"ValueIsZero", Kind::ValueIsZero},
      {"IsVariadicCall", Kind::IsVariadicCall}};

  Kind K = Kind::PointerInAddressSpace;
  unsigned Number = 0;
  std::vector<std::string> Names;
  /// As a record would write it.
  std::string Spelling;
};

struct InstructionRule {
  /// Enumerators of llvm::Instruction.
  std::vector<std::string> Opcodes;
  std::vector<InstructionTest> Tests;
  std::vector<Fact> Facts;
};

struct InputModel {
  explicit InputModel(const TargetInfo &Target) : Target(Target) {}

  const TargetInfo &Target;
  std::vector<ImplicitInput> Inputs;
  std::vector<HiddenArgument> HiddenArguments;
  std::optional<RegisterBudget> Registers;
  std::optional<LoweredGlobals> Lowering;
  /// By address space.
  std::map<unsigned, std::vector<Fact>> CastFacts, GlobalFacts;
  std::vector<InstructionRule> InstructionRules;
  /// Among these, CallsOut holds every input.
  std::vector<Fact> FunctionFacts;
  /// The intrinsics whose needs LLVM's own attributor knows in full.
  std::vector<const IntrinsicInfo *> InferredByLLVM;

  /// The inputs in \p Mask.
  std::vector<const ImplicitInput *> getInputs(InputMask Mask) const;
  /// The inputs that have \p Flag set.
  InputMask getInputsWith(bool ImplicitInput::*Flag) const;
  /// The fact by which \p I returns the hidden arguments' address, or null.
  const Fact *findHiddenArgumentsRead(const IntrinsicInfo &I) const;

  /// Empty if \p Def is null, or a bad record.
  std::optional<unsigned> findInput(const Record *Def) const;
  /// The field `Inputs`, with the inputs that they imply.
  InputMask readInputList(RecordReader &Reader) const;
};

/// Reads the inputs, and teaches \p Facts those that name them.
void readInputs(RecordSet &Records, FactReader &Facts, InputModel &M);
/// Reads what casts, globals, functions and instructions need.
void readNeeds(RecordSet &Records, FactReader &Stated, InputModel &M);
FindingList checkInputs(RecordSet &Records, const InputModel &M);

void emitAttributes(const InputModel &M, raw_ostream &OS);
void emitAttributor(const InputModel &M, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_INPUTS_INPUTS_H
