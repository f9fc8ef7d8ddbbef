//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the mock image folds ask. Each question is printed, so that a test can
/// see which of them still run.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_IMAGEQUESTIONS_H
#define ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_IMAGEQUESTIONS_H

#include "llvm/Support/raw_ostream.h"

inline bool ask(llvm::StringRef Part) {
  llvm::outs() << "; Tried " << Part << '\n';
  return false;
}

inline bool getMIMGLZMappingInfo() { return ask("LOD"); }
inline bool getMIMGMIPMappingInfo() { return ask("mip"); }
inline bool getMIMGBiasMappingInfo() { return ask("bias"); }
inline bool getMIMGOffsetMappingInfo() { return ask("offset"); }
inline bool hasD16Images() { return ask("D16"); }
inline bool hasA16() { return !ask("A16"); }

#endif // ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_AMDGPU_IMAGEQUESTIONS_H
