//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The passes of the plugin. docs/passes.md describes them. Each leaves a
/// module for a target without records alone.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_PLUGIN_PASSES_H
#define ISEM_LIB_PLUGIN_PASSES_H

#include "Plugin/Targets.h"
#include "llvm/IR/Attributes.h"
#include "llvm/IR/PassManager.h"

namespace llvm::isem {

class CorrectionKeeper;
class ErrorBatch;

/// Returns whether that changed \p Holder, a function or a call.
template <typename T> bool setAttributes(T &Holder, AttributeList New) {
  bool Changed = Holder.getAttributes() != New;
  Holder.setAttributes(New);
  return Changed;
}

/// isem-attributor
class AttributorPass : public PassInfoMixin<AttributorPass> {
public:
  /// What becomes of the promises that definitions already make.
  enum class Mode {
    Trust,
    /// Drops those that are contradicted, and trusts the rest.
    Correct,
    /// Drops those that cannot be proved.
    Recompute
  };

  explicit AttributorPass(Mode How) : How(How) {}
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
  void printPipeline(raw_ostream &OS,
                     function_ref<StringRef(StringRef)> MapClassName);

private:
  Mode How;
};

/// isem-pin
class PinPass : public PassInfoMixin<PinPass> {
public:
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }
};

/// isem-unpin
class UnpinPass : public PassInfoMixin<UnpinPass> {
public:
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
};

/// isem-annotate
class AnnotatePass : public PassInfoMixin<AnnotatePass> {
public:
  /// \p Keeper, if there is one, corrects the calls that later passes build.
  explicit AnnotatePass(std::shared_ptr<CorrectionKeeper> Keeper)
      : Keeper(std::move(Keeper)) {}
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }

private:
  std::shared_ptr<CorrectionKeeper> Keeper;
};

/// isem-fold
class FoldPass : public PassInfoMixin<FoldPass> {
public:
  FoldPass();
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);

private:
  SubtargetCache Subtargets;
};

/// isem-repair
class RepairPass : public PassInfoMixin<RepairPass> {
  bool IsBeforeLink;

public:
  /// Before a link nothing is an error, since the link may yet remove it.
  explicit RepairPass(bool IsBeforeLink = false) : IsBeforeLink(IsBeforeLink) {}

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }
};

/// The part of isem-verify that finds what isem-repair would repair.
void verifyResources(Module &M, ErrorBatch &Errors);

/// isem-verify
class VerifyPass : public PassInfoMixin<VerifyPass> {
public:
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }
};

/// print<isem>
class PrintPass : public PassInfoMixin<PrintPass> {
public:
  explicit PrintPass(raw_ostream &OS) : OS(OS) {}
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }

private:
  raw_ostream &OS;
};

} // namespace llvm::isem

#endif // ISEM_LIB_PLUGIN_PASSES_H
