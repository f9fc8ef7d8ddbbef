//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The generated code of one target, behind an interface that names no target.
/// The passes are compiled once; only this folder is compiled for each set of
/// records.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_TABLES_TABLES_H
#define ISEM_LIB_TABLES_TABLES_H

#include "EffectTable.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/TargetParser/Triple.h"
#include <memory>

namespace llvm {
class CallBase;
class InstCombiner;
class Instruction;
class IntrinsicInst;
class MCSubtargetInfo;
class Module;
} // namespace llvm

namespace llvm::isem {

class FunctionSubtargets;
struct Miss;

using InputMask = uint32_t;
using SubtargetList = ArrayRef<const MCSubtargetInfo *>;
using NeedFn = function_ref<void(InputMask, StringRef Record)>;

/// The queries whose answers depend on the subtarget, bound to one.
class SubtargetRules {
public:
  virtual ~SubtargetRules() = default;

  virtual void forEachIntrinsicNeed(IntrinsicID IID, const CallBase &CB,
                                    NeedFn Need) const = 0;
  /// False if forEachInstructionNeed reports nothing for any subtarget.
  virtual bool mayHaveNeeds(const Instruction &) const { return true; }
  virtual void forEachInstructionNeed(const Instruction &I,
                                      NeedFn Need) const = 0;
  virtual void forEachCastNeed(unsigned AddressSpace, const Function &F,
                               NeedFn Need) const = 0;
  virtual void forEachGlobalNeed(unsigned AddressSpace, const Function &F,
                                 NeedFn Need) const = 0;
  virtual void forEachFunctionNeed(const Function &F, NeedFn Need) const = 0;
  virtual bool mayCallOut(IntrinsicID IID, const CallBase &CB) const = 0;
  virtual bool hasRegisterBudget(const Function &F) const = 0;
  virtual StringRef getUsesAnyRegistersRecord(const Function &F) const = 0;
};

struct RegisterFile {
  /// Empty if the target has no register budget.
  StringRef Attribute;
  StringRef Letter;
  unsigned Count;
  unsigned Width;
};

struct GlobalLowering {
  unsigned AddressSpace;
  /// Empty if the target has no LoweredGlobals.
  InputMask Inputs;
  StringRef Sanitizer;
  StringRef Record;
};

/// Each member is the generated entity of the same name.
struct InputTable {
  ArrayRef<Triple::ArchType> Architectures;
  ArrayRef<StringRef> InputAttributes;
  InputMask AlwaysInEntry;
  StringRef CodeObjectFlag;
  ArrayRef<unsigned> CodeObjectVersions;
  ArrayRef<StringRef> ConditionFeatures;
  ArrayRef<StringRef> OptionFeatures;
  RegisterFile Registers;
  GlobalLowering Lowering;

  unsigned (*GetCodeObjectVersion)(const Module &);
  std::unique_ptr<SubtargetRules> (*GetRules)(const MCSubtargetInfo &,
                                              unsigned CodeObjectVersion);
  bool (*IsEntryFunction)(const Function &);
  bool (*IsGraphicsFunction)(const Function &);
  bool (*IsInferredByLLVM)(IntrinsicID);
  bool (*ReturnsHiddenArguments)(IntrinsicID);
  void (*ForEachHiddenArgument)(
      unsigned CodeObjectVersion,
      function_ref<void(unsigned Offset, unsigned Size, InputMask, StringRef)>);
  StringRef (*GetCallsOutRecord)(IntrinsicID);
  std::optional<unsigned> (*GetRegisterNameOperand)(IntrinsicID);
};

struct FoldTable {
  bool (*HasRules)(const IntrinsicInst &);
  bool (*HasRuleNamed)(StringRef);
  std::optional<Instruction *> (*ApplyFoldRules)(
      InstCombiner &, IntrinsicInst &, FunctionSubtargets &,
      function_ref<bool(StringRef)> IsEnabled, SmallVectorImpl<Miss> *Misses);
};

/// Each member is the generated function of the same name.
struct CallTable {
  bool (*AnnotateResult)(IntrinsicID, CallBase &, SubtargetList);
  StringRef (*FindInvalidOperand)(IntrinsicID, const CallBase &);
};

struct TargetTables {
  const InputTable &Inputs;
  const EffectTable &Effects;
  const FoldTable &Folds;
  const CallTable &Calls;
};

/// Where two targets have an architecture, the first serves it.
ArrayRef<TargetTables> getAllTables();

} // namespace llvm::isem

/// The files of this folder define these, once for each target.
#define ISEM_DECLARE_TABLES(Target)                                            \
  namespace llvm::isem::Target {                                               \
  const InputTable &getInputTable();                                           \
  const EffectTable &getEffectTable();                                         \
  const CallTable &getCallTable();                                             \
  const FoldTable &getFoldTable();                                             \
  }

#ifdef ISEM_TARGET
ISEM_DECLARE_TABLES(ISEM_TARGET)
#endif

#endif // ISEM_LIB_TABLES_TABLES_H
