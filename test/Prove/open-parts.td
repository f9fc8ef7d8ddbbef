// A counterexample refutes only if it holds whatever the open parts give.
// RUN: not isem-prove %s -only='Local*' | FileCheck %s
// RUN: not isem-prove %s -only=llvm.amdgcn.tanh | FileCheck %s --check-prefix=FACT

include "AMDGPUSemantics.td"

class Shuffle<int other, int control> : Fold<
    (int_amdgcn_ds_bpermute
        (shl (xor (int_amdgcn_mbcnt_lo AllOnes, Zero), other), 2), $v),
    (int_amdgcn_update_dpp Poison, $v, control, 15, 15, True),
    when = (all IsWave32), allow = [RemovingConvergent]>;

// CHECK: LocalNeighbour: proved
def LocalNeighbour : Shuffle<1, 177>;
// CHECK-NEXT: LocalMirror: proved
def LocalMirror : Shuffle<15, 0x140>;
// CHECK-NEXT: LocalHalfMirror: proved
def LocalHalfMirror : Shuffle<7, 0x141>;
// CHECK-NEXT: LocalRotation: proved
def LocalRotation : Shuffle<8, 0x128>;
// CHECK-NEXT: LocalMask: proved
def LocalMask : Shuffle<5, 0x165>;

// CHECK-NEXT: error: LocalShift: refuted
// CHECK-NEXT: counterexample:
def LocalShift : Shuffle<4, 0x104>;

// CHECK: error: LocalAcrossRows: not proved (for {{.*}}, it depends on Unknown<"dpp_source">, which a meaning leaves open; state
// CHECK-NEXT: it is wrong if this can happen:
// CHECK: dpp_source(30
def LocalAcrossRows
    : Fold<(int_amdgcn_update_dpp $old, $x, 0x130, 15, 15, False),
           (int_amdgcn_update_dpp $old, $x, 0x134, 15, 15, False),
           allow = [RemovingConvergent]>;

// The root of a positive number is open, but its sign is not.
// CHECK: error: LocalRoot: not proved {{.*}}Unknown<"sqrt">
def LocalRoot : Fold<(f32 (int_amdgcn_sqrt FPValue<"9.0">)), (Use FPValue<"3.0">)>;
// CHECK: error: LocalNegativeRoot: refuted
def LocalNegativeRoot
    : Fold<(f32 (int_amdgcn_sqrt FPValue<"25.0">)), (Use FPValue<"-5.0">)>;

// The open part lies behind a choice, or below an instruction that may be any.
// CHECK: error: LocalChoice: not proved {{.*}}Unknown<"chosen">
def : Meaning<(int_amdgcn_s_quadmask $x), (select Undef, (Unknown<"chosen"> $x), $x),
              "Invented"> { let Types = [llvm_i32_ty]; }
def LocalChoice : Fold<(Scalar (i32 (int_amdgcn_s_quadmask (Scalar (i32 ?))))), (Use 7),
                       allow = [RemovingConvergent]>;
// CHECK: error: LocalBelow: not proved {{.*}}Unknown<"below">
def : Meaning<(int_amdgcn_cvt_f32_fp8 $x, ?), (Unknown<"below"> $x), "Invented">;
def LocalBelow : Fold<(int_amdgcn_cvt_f32_fp8 (any_unary (i32 $x)):$op, 0),
                      (int_amdgcn_cvt_f32_fp8 $x, 0)>;

// FACT: error: {{.*}}fcPosSubnormal{{.*}}: not proved {{.*}}Unknown<"tanh">
// FACT: error: {{.*}}fcNan{{.*}}: refuted
def : Semantics<[int_amdgcn_tanh],
                [ResultIsNever<[fcPosSubnormal]>, ResultIsNever<[fcNan]>]>;
