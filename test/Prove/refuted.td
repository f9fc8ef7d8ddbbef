// A wrong rule of each kind is refuted, and its right twin is proved.
// RUN: not isem-prove %s -only='Wrong*' | FileCheck %s
// RUN: isem-prove %s -only='Right*' | FileCheck %s --check-prefix=RIGHT

include "AMDGPUSemantics.td"

// RIGHT: 13 rules, 13 proved

let Allow = [RemovingConvergent] in {
// CHECK:      [[@LINE+6]]: error: WrongBallot: refuted (for i32 (i1))
// CHECK-NEXT: counterexample:
// CHECK-NEXT: operand 0 of llvm.amdgcn.ballot = i1 true
// CHECK-NEXT: active in a wave of {{32|64}}: lane
// CHECK-NEXT: the pattern gives i32
// CHECK-NEXT: the result gives i32 -1 (0xFFFFFFFF)
def WrongBallot : Fold<(int_amdgcn_ballot True), (Use AllOnes)>;
}

// CHECK: error: WrongIEEEMode: refuted
// CHECK: $a = half signaling NaN
// CHECK: the pattern gives half 2
def WrongIEEEMode
    : Fold<(int_amdgcn_fmed3 NaN:$a, FPValue<"1.0">:$b, FPValue<"2.0">), (Use $b)>;

// CHECK: error: WrongSignedZero: refuted
// CHECK: $c = float
def WrongSignedZero : Fold<(int_amdgcn_fma_legacy PosZeroFP, ?, Literal:$c), (Use $c),
    where = [(not (any (is_nan $c), (is_denormal $c)))]>;
// CHECK: the pattern gives float 0 (0x0)
// CHECK-NEXT: the result gives float -0 (0x80000000)
def RightSignedZero : Fold<
    (HasFlags<[nsz]> (int_amdgcn_fma_legacy NegZeroFP, ?, Literal:$c)), (Use $c),
    where = [(not (any (is_nan $c), (is_denormal $c)))], after = [WrongSignedZero]>;

// CHECK: error: WrongNaN: refuted
// CHECK: $x = float {{.*}}NaN
def WrongNaN : Fold<(int_amdgcn_fmul_legacy Literal:$x, FPValue<"1.0">), (Use $x),
    where = [(not (any (is_zero $x), (is_denormal $x)))]>;

// CHECK: error: WrongDenormal: refuted
// CHECK: denormal float {{operands|results}} are flushed: true
def WrongDenormal : Fold<(int_amdgcn_fmul_legacy FPValue<"1.0">, Literal:$x), (Use $x),
    where = [(not (any (is_zero $x), (is_nan $x)))], after = [WrongNaN]>;
def RightDenormal : Fold<(int_amdgcn_fmul_legacy FPValue<"-1.0">, Literal:$x), (fneg $x),
    where = [(not (any (is_zero $x), (is_nan $x), (is_denormal $x)))], after = [WrongNaN]>;

// The flag would make poison of a compare with infinity.
// CHECK: error: WrongFlags: refuted
// CHECK: llvm.amdgcn.frexp.mant has ninf
// CHECK: the result gives {{.*}} poison
def WrongFlags : Fold<(int_amdgcn_frexp_mant (OfType<llvm_float_ty> FPValue<"4.0">:$x)),
    (CopyFlags (select (fcmp_olt $x, FPValue<"inf">), FPValue<"0.5">, $x))>;
def RightFlags : Fold<(int_amdgcn_frexp_mant (OfType<llvm_half_ty> FPValue<"4.0">:$x)),
    (select (fcmp_olt $x, FPValue<"inf">), FPValue<"0.5">, $x)>;

// CHECK: error: WrongEffect: refuted
// CHECK: the pattern has the effect i1 true
def WrongEffect : Fold<(int_amdgcn_kill False), (Erase),
                       allow = [RemovingSideEffects, RemovingConvergent]>;

// CHECK: error: WrongCondition: refuted
// CHECK: active in a wave of 64
def WrongCondition : Fold<(int_amdgcn_mbcnt_hi AllOnes, $sum), (Use $sum)>;
def RightCondition : Fold<(int_amdgcn_mbcnt_hi Zero, $sum), (Use $sum)>;

// CHECK: error: WrongUndefTwice: refuted
// CHECK: $x is undef, and another use sees
def WrongUndefTwice : Fold<(i32 (Scalar (int_amdgcn_mul_i24 $x, 0))), (sub $x, $x)>;

// CHECK:      [[@LINE+6]]: error: WrongWidth: refuted (for i32 (i32, i32))
// CHECK-NEXT: counterexample:
// CHECK-NEXT: $x = i32 [[X:.*]]
// CHECK-NEXT: operand 1 of llvm.amdgcn.mul.u24 = i32 1
// CHECK-NEXT: the pattern gives i32
// CHECK-NEXT: the result gives i32 [[X]]
def WrongWidth : Fold<(OfType<llvm_i32_ty> (Scalar (int_amdgcn_mul_u24 $x, 1))), (Use $x)>;
def RightWidth : Fold<(OfType<llvm_i32_ty> (Scalar (int_amdgcn_mul_u24 $x, 2))),
                      (shl (and $x, 0xffffff), 1)>;
def RightCast : Fold<
    (OfType<llvm_i32_ty> (Scalar (int_amdgcn_mul_u24 (zext (i16 ?)):$x, 4))), (shl $x, 2)>;

// CHECK: error: WrongUndefToPoison: refuted
// CHECK: the result gives i32 poison
def WrongUndefToPoison : Fold<(int_amdgcn_mulhi_u24 Undef, ?), (Use Poison)>;
def RightUndefToZero : Fold<(int_amdgcn_mulhi_i24 Undef, ?), (Use Zero)>;

let Allow = [RemovingConvergent] in {
// CHECK: error: WrongLane: refuted
// CHECK: $x = i16 {{.*}} in lane {{.*}}, {{.*}} in lane
def WrongLane : Fold<(int_amdgcn_readfirstlane (add $x, 0)), (Use $x)>;
def RightLane : Fold<
    (int_amdgcn_readfirstlane (int_amdgcn_readfirstlane ?):$inner), (Use $inner)>;
}

// An offset of 32 counts as 0.
// CHECK: error: WrongGuard: refuted
// CHECK: $offset = i32
def WrongGuard : Fold<(int_amdgcn_sbfe (Scalar (OfType<llvm_i32_ty> 1)), Literal:$offset, 8),
                      (Use Zero), where = [(icmp_ne $offset, 0)]>;
def RightGuard : Fold<(int_amdgcn_sbfe (Scalar (OfType<llvm_i32_ty> 1)), Literal:$offset, 9),
                      (Use Zero), where = [(icmp_ne (and $offset, 31), 0)]>;

// CHECK: error: WrongShift: refuted
// CHECK: the result gives i32 poison
def WrongShift : Fold<(int_amdgcn_ubfe (Scalar (OfType<llvm_i32_ty> $x)), $offset, 1),
                      (and (lshr $x, $offset), 1)>;
def RightShift : Fold<(int_amdgcn_ubfe (Scalar (OfType<llvm_i32_ty> $x)), $offset, 2),
                      (and (lshr $x, (and $offset, 31)), 3)>;

// CHECK: error: WrongOperand: refuted
// CHECK: the result gives {{.*}}poison
def WrongOperand : Fold<(int_amdgcn_update_dpp $old, ?, ?, 7, 15, True),
                        (SetOperand $old, Poison)>;
def RightOperand : Fold<(int_amdgcn_update_dpp ?, $x, ?, 0, ?, ?), (SetOperand $x, Poison)>;

// An approximation is known only at its special values.
// CHECK: error: WrongApproximation: not proved {{.*}}it depends on Unknown<
// CHECK: rsq(4 (0x4400)) may be
def WrongApproximation : Fold<(int_amdgcn_rsq FPValue<"4.0">), (Use FPValue<"0.5">)>;
def RightApproximation : Fold<(int_amdgcn_rsq FPValue<"-4.0">), (Use NaN)>;

def RightWaveSize : Fold<(int_amdgcn_wavefrontsize), (Use 64), when = (not IsWave32)>;

// CHECK: 16 rules, 15 refuted, 1 not proved
