//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Everything that the records say about one target, checked and typed. The
/// emitters see nothing else.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_MODEL_MODEL_H
#define ISEM_TABLEGEN_MODEL_MODEL_H

#include "Effects/Resources.h"
#include "Folds/Fold.h"
#include "Inputs/InstructionRule.h"
#include <deque>
#include <memory>

namespace llvm::isem {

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

struct CallingConvention {
  std::string Enumerator;
  std::string Keyword;
  bool IsEntry = false;
  bool IsGraphics = false;
};

struct RegisterBudget {
  std::string Attribute;
  std::string Letter;
  unsigned Count = 0;
  unsigned Width = 0;
  Condition When;
  Origin Where;
};

/// What isem-audit needs beside the intrinsics. See defs/isem/Audit.td.
struct AuditPlan {
  struct Arrival {
    unsigned Input = 0;
    std::string Argument;
    std::vector<std::string> Registers;
    std::string EntryLoadsThrough;
    std::vector<unsigned> ServesCastsFrom;
  };
  struct Recipe {
    std::string Glob;
    std::vector<std::string> Types;
    std::vector<std::string> Operands;
    std::vector<std::string> CallAttributes;
    std::vector<unsigned> InRegOperands;
    std::string Declarations;
    std::string CallingConv;
    std::string Triple;
    Origin Where;
  };

  std::string Triple;
  std::vector<std::string> Processors;
  std::vector<Arrival> Arrivals;
  std::vector<Recipe> Recipes;
};

/// Deques, because the parts point to each other.
struct Model {
  std::string TargetName;
  /// The name of the root file.
  std::string RootFile;
  std::vector<std::string> Architectures;
  std::vector<std::string> IntrinsicPrefixes;
  bool RequiresDecisions = false;
  std::vector<CallingConvention> CallingConventions;

  /// Empty if the target has no code object versions.
  std::string CodeObjectFlag;
  unsigned DefaultCodeObjectVersion = 0;
  /// What CompilerOptions says.
  std::string CodeObjectOption;
  std::vector<std::string> OptionFeatures;
  Universe Worlds;
  std::deque<Atom> Atoms;

  std::vector<ImplicitInput> Inputs;
  std::vector<HiddenArgument> HiddenArguments;
  std::optional<RegisterBudget> Registers;

  /// The target's and the generic ones, by name.
  std::deque<IntrinsicInfo> Intrinsics;
  SetVector<const IntrinsicInfo *> InferredByLLVM;
  /// By address space.
  std::map<unsigned, std::vector<Fact>> CastFacts, GlobalFacts;
  std::vector<InstructionRule> InstructionRules;
  /// Among these, CallsOut holds every input.
  std::vector<Fact> FunctionFacts;
  ResourceModel Resources;

  /// The Attribute::AttrKind that the host has for "never freed" on a result
  /// and on an argument. Empty where it has none.
  std::string NeverFreedResultKind, NeverFreedArgumentKind;

  std::deque<TermOperator> Instructions;
  std::deque<Helper> Helpers;
  /// Grouped by intrinsic, each group in the order in which it is tried.
  std::vector<Fold> Folds;
  /// The intrinsics whose rules take the place of a backend's own folds.
  std::vector<const IntrinsicInfo *> FullyFolded;

  AuditPlan Audit;

  /// The inputs in \p Mask.
  std::vector<const ImplicitInput *> getInputs(InputMask Mask) const;
  /// The inputs that have \p Flag set.
  InputMask getInputsWith(bool ImplicitInput::*Flag) const;
  std::vector<const IntrinsicInfo *> getNewIntrinsics() const;
};

/// Reports every bad record. If there was one, the result is incomplete and
/// fit only for lint().
std::unique_ptr<Model> buildModel(const RecordKeeper &Records);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_MODEL_H
