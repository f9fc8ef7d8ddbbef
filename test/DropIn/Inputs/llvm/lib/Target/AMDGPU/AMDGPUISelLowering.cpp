//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Mock lists of what is known of results, one with a fork's own case.
///
//===----------------------------------------------------------------------===//

#include "MockLowering.h"

using namespace llvm;
using namespace llvm::lowering;

void AMDGPUTargetLowering::computeKnownBitsForTargetNode(
    SDValue Node, KnownBits &Found, const APInt &Used,
    const SelectionDAG &Graph, unsigned Level) const {
  switch (Node.getOpcode()) {
  default:
    break;
  case ISD::INTRINSIC_WO_CHAIN:
    switch (Node.getConstantOperandVal(0)) {
    case Intrinsic::amdgcn_workitem_id_x:
      Found.setAllOnes();
      break;
    case Intrinsic::amdgcn_prng_b32:
      Found.Zero.setSignBit();
      break;
    default:
      break;
    }
  }
}

bool AMDGPUTargetLowering::isKnownNeverNaNForTargetNode(
    SDValue Node, const APInt &Used, const SelectionDAG &Graph, bool Signaling,
    unsigned Level) const {
  switch (Node.getOpcode()) {
  case ISD::INTRINSIC_WO_CHAIN:
    switch (Node.getConstantOperandVal(0)) {
    case Intrinsic::amdgcn_fma_legacy:
      return true;
    default:
      return false;
    }
  default:
    return false;
  }
}
