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
  switch (Which) {
  default:
    return false;
  case Intrinsic::dx_group_id:
  case Intrinsic::dx_wave_any:
    return true;
  }
}

bool mock::isWaveOperation(const IntrinsicInst &Call) {
  return checkWaveOps(Call.getIntrinsicID());
}
