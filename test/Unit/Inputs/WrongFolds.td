//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Plausible rules that are wrong. FoldMeaningTest.cpp must catch each.
//
//===----------------------------------------------------------------------===//

include "isem/Schema.td"

def DirectX : Target<["dxil"], ["dx"]>;

include "DirectX/Effects.td"
include "DirectX/Resources.td"

// Zero times infinity is a NaN.
def FdotWithZero : Fold<(int_dx_fdot ?, PosZeroFP), (Use PosZeroFP)>;

// The fraction of infinity is a NaN, which saturates to zero.
def SaturateOfFrac : Fold<(int_dx_saturate (int_dx_frac ?):$x), (Use $x)>;

// These are the bounds of a signed clamp.
def UclampSignedRange : Fold<(int_dx_uclamp $x, SignedMin, SignedMax), (Use $x)>;
