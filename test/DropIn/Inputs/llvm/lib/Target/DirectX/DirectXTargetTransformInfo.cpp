//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Hands the mock to InstCombine.
///
//===----------------------------------------------------------------------===//

#include "DirectXTargetTransformInfo.h"
#include "Mock.h"

llvm::TargetTransformInfo getDirectXInfo(const llvm::Function &F) {
  return llvm::TargetTransformInfo(
      std::make_unique<llvm::DirectXTTIImpl>(F.getDataLayout()));
}
