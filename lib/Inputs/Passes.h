//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The passes about implicit inputs. docs/passes.md describes them.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_PASSES_H
#define ISEM_LIB_INPUTS_PASSES_H

#include "Support/ErrorBatch.h"
#include "llvm/IR/PassManager.h"

namespace llvm::isem {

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

/// print<isem>
class PrintPass : public PassInfoMixin<PrintPass> {
public:
  explicit PrintPass(raw_ostream &OS) : OS(OS) {}
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }

private:
  raw_ostream &OS;
};

/// The part of isem-verify that finds broken promises.
void verifyPromises(Module &M, ErrorBatch &Errors);

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_PASSES_H
