//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock table of wave operations, with a fork's own entry.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/IR/IntrinsicsDirectX.h"

using namespace llvm;

static bool checkWaveOps(Intrinsic::ID Which) {
  return Which == Intrinsic::dx_group_id;
}

bool mock::isWaveOperation(const IntrinsicInst &Call) {
  return checkWaveOps(Call.getIntrinsicID());
}
