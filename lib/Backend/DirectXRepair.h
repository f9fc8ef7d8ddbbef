//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The resource repair as a pass of the DirectX code generator.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_BACKEND_DIRECTXREPAIR_H
#define ISEM_LIB_BACKEND_DIRECTXREPAIR_H

#include "llvm/IR/PassManager.h"

namespace llvm {
class ModulePass;
} // namespace llvm

namespace llvm::isem {

/// It must run before the backend lowers resource pointers.
ModulePass *createResourceRepairPass();

struct ResourceRepairPass : PassInfoMixin<ResourceRepairPass> {
  static PreservedAnalyses run(Module &M, ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace llvm::isem

#endif // ISEM_LIB_BACKEND_DIRECTXREPAIR_H
