//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The one symbol that a plugin exports. It draws the passes out of their
/// static library.
///
//===----------------------------------------------------------------------===//

#include "HostLLVM.h"
#include "Tables.h"

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT llvm::PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return llvm::isem::getPluginInfo();
}
