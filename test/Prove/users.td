// Rules that start at a user, and the limits of the rules for messages and A16.
// RUN: not isem-prove %s -only='Try*' | FileCheck %s

include "AMDGPUSemantics.td"

// CHECK-DAG: TryGenericRoot: proved
def TryGenericRoot
    : Fold<(int_umin (int_amdgcn_sad_u8 ?, ?, Zero):$sad, 1020), (Use $sad)>;

// CHECK-DAG: error: TryTwoUsesAway: refuted (for i1 (i64, i64))
def TryTwoUsesAway
    : Fold<(icmp_ult (i64 (zext (int_amdgcn_sad_hi_u8 ?, ?, Zero))), 1024), (Use True)>;

// CHECK-DAG: error: TryClamp: refuted
def TryClamp : Fold<(add (int_amdgcn_udot4 $a, $b, Literal:$sum, True), Literal:$c),
                    (int_amdgcn_udot4 $a, $b, (WrappedSum $sum, $c), True)>;

// The flags are those of the user, whose ninf says nothing of the factors.
// CHECK-DAG: error: TryFlags: refuted
def TryFlags : Fold<(fneg (int_amdgcn_fmul_legacy $x, PosZeroFP)),
                    (CopyFlags (fneg (int_amdgcn_fmul_legacy PosZeroFP, $x)))>;
// CHECK-DAG: TryNoFlags: proved
def TryNoFlags : Fold<(fneg (int_amdgcn_fmul_legacy PosZeroFP, $x)),
                      (fneg (int_amdgcn_fmul_legacy $x, NegZeroFP)), after = [TryFlags]>;

// CHECK-DAG: error: TryAnyGeneration: refuted
def TryAnyGeneration : Fold<(int_amdgcn_s_sendmsg 3, $m0), (SetOperand $m0, Poison)>;

// CHECK-DAG: error: TryLargeImages: not proved {{.*}}it depends on Unknown<
def TryLargeImages : Fold<(ImageTexelAddress (i32 (from_any_i16 $x))),
                          (ImageTexelAddress $x), when = (all HasA16)>;
