// A value that the result reuses brings its flags and its undefined parts.
// RUN: not isem-prove %s -only='Wrong*' | FileCheck %s
// RUN: isem-prove %s -only='Right*' | FileCheck %s --check-prefix=RIGHT

include "AMDGPUSemantics.td"

// RIGHT: 6 rules, 6 proved

let TargetPrefix = "amdgcn" in
foreach Name = ["a", "b", "c", "d", "e", "f"] in
  def int_amdgcn_copy_ # Name
      : DefaultAttrsIntrinsic<[llvm_any_ty], [LLVMMatchType<0>], [IntrNoMem]>;
foreach Name = ["a", "b", "c", "d", "e", "f"] in {
  defvar Copy = !cast<Intrinsic>("int_amdgcn_copy_" # Name);
  def : Semantics<[Copy], [NeedsNothing]>;
  let Types = [llvm_i16_ty, llvm_half_ty, llvm_float_ty] in
  def : Meaning<(Copy $x), (Use $x), "This test">;
}

// CHECK: error: WrongUndefInside: refuted
// CHECK: $x is undef, and another use sees
def WrongUndefInside
    : Fold<(Scalar (i32 (int_amdgcn_mul_u24 (Scalar (xor $x, 1)):$i, 0))),
           (sub (xor $i, 1), $x)>;

// The pattern must give zero, but $zero need not be.
// CHECK: error: WrongUndefTwiceInside: refuted
def WrongUndefTwiceInside
    : Fold<(Scalar (i32 (int_amdgcn_mul_i24 (xor $x, $x):$zero, 0))), (Use $zero)>;
def RightUndefTwiceInside
    : Fold<(int_amdgcn_copy_a (xor $x, $x):$zero), (Use $zero)>;

// Undef matches poison too.
// CHECK: error: WrongPoisonInside: refuted
// CHECK: the result gives i16 poison
def WrongPoisonInside
    : Fold<(int_amdgcn_copy_b (select False, (and Undef, 0):$zero, 0)), (Use $zero)>;

// CHECK: error: WrongNszOfInstruction: refuted
// CHECK: fadd has nsz
// CHECK: the result gives float -0
def WrongNszOfInstruction
    : Fold<(int_amdgcn_fmul_legacy (fadd $x, PosZeroFP):$s, FPValue<"1.0">), (Use $s),
           where = [(keeps_denormals $x)]>;
def RightNszOfInstruction
    : Fold<(int_amdgcn_fmul_legacy FPValue<"1.0">, (fadd $x, PosZeroFP):$s), (Use $s),
           where = [(keeps_denormals $x), (no_extra_nsz $s)]>;

// CHECK: error: WrongNszOfCall: refuted
// CHECK: llvm.fabs has nsz
def WrongNszOfCall
    : Fold<(int_amdgcn_copy_c (int_fabs (int_fabs ?):$size)), (Use $size)>;

// The flag is on a call below the reused one.
// CHECK: error: WrongNszBelow: refuted
// CHECK: llvm.fabs has nsz
def WrongNszBelow
    : Fold<(int_amdgcn_copy_d (and (to_bits (f16 (int_fabs ?))):$bits, 0x7FFF)),
           (Use $bits)>;
def RightWithoutReuse
    : Fold<(int_amdgcn_copy_e (int_fabs (int_fabs $x))), (int_fabs $x)>;

// nsz frees the sign of an operand too, which may decide that of an infinity.
// CHECK: error: WrongNszOfOperand: refuted
// CHECK: the result gives half -Inf
def WrongNszOfOperand
    : Fold<(int_amdgcn_copy_f (int_fabs (f16 (int_amdgcn_rcp PosZeroFP)):$inf)),
           (Use $inf)>;

// The signature leaves open whether the call is of floats.
// CHECK: error: WrongFlagsOfOverload: refuted (for half
// CHECK: llvm.amdgcn.update.dpp has {{nnan|ninf}}
def WrongFlagsOfOverload
    : Fold<(int_amdgcn_update_dpp Literal:$old, ?, ?, 15, 15, True),
           (SetOperand $old, Undef)>;
def RightFlagsOfOverload
    : Fold<(i32 (int_amdgcn_permlane16 Literal:$old, ?, ?, ?, ?, True)),
           (SetOperand $old, Undef)>;

// $y may be poison, which nnan passes on although the lane is not read.
// CHECK: error: WrongUnreadPoison: not proved {{.*}}it depends on Unknown<
def WrongUnreadPoison
    : Fold<(f32 (int_amdgcn_permlanex16 Literal:$old, (select False, $y, ?), ?, ?, ?, True)),
           (SetOperand $old, $y), where = [(never_nan $y), (never_infinite $y)]>;
def RightUnreadPoison
    : Fold<(f64 (int_amdgcn_permlanex16 Literal:$old, ?, ?, ?, ?, True)),
           (SetOperand $old, Poison)>;

// The extension that stays may make a signaling NaN quiet.
// CHECK: error: WrongKeptNaN: refuted
def WrongKeptNaN
    : Fold<(int_amdgcn_class (f32 (from_half Literal:$h)):$x, 1),
           (or (int_is_fpclass $x, 1), (int_is_fpclass $h, 1))>;
def RightKeptNaN : Fold<(int_amdgcn_class (f64 (from_half $h)), 1), (int_is_fpclass $h, 1)>;

// CHECK: 10 rules, 9 refuted, 1 not proved

// RUN: not isem-prove %s -only=TwoRuns | FileCheck %s --check-prefix=TWICE
// TWICE: error: TwoRuns: not proved{{.*}}runs $op twice
def TwoRuns
    : Fold<(int_amdgcn_sad_u8 (i32 (to_bits (any_binary (f32 Literal:$a), Literal:$b):$op)):$t, $t, 0),
           (xor $t, (to_bits (Again $op, $a, $b)))>;
