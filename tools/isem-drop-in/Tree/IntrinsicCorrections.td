//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The changes that isem's records make to the properties of intrinsics. The
// class Intrinsic applies them.
//
//===----------------------------------------------------------------------===//

// One that is named <intrinsic>_correction applies to that intrinsic.
class IntrinsicCorrection {
  list<IntrinsicProperty> Added = [];
  list<IntrinsicProperty> Removed = [];
  // Whether the intrinsic loses the default properties that Added lacks.
  bit ReplacesDefaults = false;
}

def NoCorrection : IntrinsicCorrection;
