// RUN: not isem-prove %s -only='Wrong*' | FileCheck %s

include "DirectXSemantics.td"

// Zero times infinity is a NaN.
// CHECK: error: WrongDot: not proved {{.*}}it depends on Unknown<
def WrongDot : Fold<(int_dx_fdot ?, PosZeroFP), (Use PosZeroFP)>;

// The fraction of infinity is a NaN, which saturates to zero.
// CHECK: error: WrongSaturate: refuted
def WrongSaturate : Fold<(int_dx_saturate (int_dx_frac ?):$x), (Use $x)>;

// These are the bounds of a signed clamp.
// CHECK: error: WrongRange: refuted
def WrongRange : Fold<(int_dx_uclamp $x, SignedMin, SignedMax), (Use $x)>;

// CHECK: error: WrongHelperLane: refuted
// CHECK: helper lane
def WrongHelperLane : Fold<(int_dx_wave_any True), (Use True), allow = [RemovingConvergent]>;
