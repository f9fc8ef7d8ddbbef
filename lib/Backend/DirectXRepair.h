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

namespace llvm {
class ModulePass;
} // namespace llvm

namespace llvm::isem {

/// It must run before the backend lowers resource pointers.
ModulePass *createResourceRepairPass();

} // namespace llvm::isem

#endif // ISEM_LIB_BACKEND_DIRECTXREPAIR_H
