//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Mock lists of uniformity, in a library of their own. Each has an intrinsic
/// that no record answers for, and one that the records disagree about.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace mock {

bool isIntrinsicSourceOfDivergence(unsigned Which) {
  return Which == Intrinsic::amdgcn_cubeid ||
         Which == Intrinsic::amdgcn_s_getpc;
}

bool isIntrinsicAlwaysUniform(unsigned Which) {
  return Which == Intrinsic::amdgcn_cubema ||
         Which == Intrinsic::amdgcn_permlane64;
}

} // namespace mock
