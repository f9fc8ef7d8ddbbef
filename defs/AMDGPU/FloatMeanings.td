//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the floating-point operations compute. An approximate instruction is
// unknown but for its special values. Some flush denormals in every mode, so no
// denormal is special.
//
//===----------------------------------------------------------------------===//

defvar IsBelowZero = Criterion<(lanes APFloat:$X),
    (all (is_negative $X), (not (is_zero $X)), (not (is_denormal $X)))>;

let Source = "AMD's instruction set guides, under the instruction's name" in {

let Types = [llvm_half_ty, llvm_bfloat_ty, llvm_float_ty, llvm_double_ty] in {
  // Taking the bits of a power of two from twice those of 1.0 inverts it.
  def : Meaning<(int_amdgcn_rcp $x),
      (select (is_nan $x), NaN,
      (select (is_zero $x), (copysign FPValue<"inf">, $x),
      (select (is_infinite $x), (copysign PosZeroFP, $x),
      (select (all (fcmp_oeq (fabs (mantissa $x)), FPValue<"0.5">),
                   (not (is_denormal $x)),
                   (not (is_zero (from_bits
                       (sub (shl (to_bits (copysign FPValue<"1.0">, $x)), 1),
                            (to_bits $x))):$inverse))),
              $inverse, (Unknown<"rcp"> $x)))))>;

  def : Meaning<(int_amdgcn_rsq $x),
      (select (any (is_nan $x), (IsBelowZero $x)), NaN,
      (select (is_zero $x), (copysign FPValue<"inf">, $x),
      (select (is_infinite $x), PosZeroFP, (Unknown<"rsq"> $x))))>;

  def : Meaning<(int_amdgcn_sqrt $x),
      (select (any (is_nan $x), (IsBelowZero $x)), NaN,
      (select (any (is_zero $x), (is_infinite $x)), $x, (Unknown<"sqrt"> $x)))>;
}

let Types = [llvm_half_ty, llvm_bfloat_ty, llvm_float_ty] in {
  def : Meaning<(int_amdgcn_log $x),
      (select (any (is_nan $x), (IsBelowZero $x)), NaN,
      (select (is_zero $x), FPValue<"-inf">,
      (select (is_infinite $x), $x,
      (select (fcmp_oeq $x, FPValue<"1.0">), PosZeroFP, (Unknown<"log"> $x)))))>;

  def : Meaning<(int_amdgcn_exp2 $x),
      (select (is_nan $x), NaN,
      (select (is_zero $x), FPValue<"1.0">,
      (select (is_infinite $x), (select (is_negative $x), PosZeroFP, $x),
              (Unknown<"exp2"> $x))))>;

  def : Meaning<(int_amdgcn_tanh $x),
      (select (is_nan $x), NaN,
      (select (is_zero $x), $x,
      (select (is_infinite $x), (copysign FPValue<"1.0">, $x),
              (Unknown<"tanh"> $x))))>;
}

let Types = [llvm_double_ty] in
def : Meaning<(int_amdgcn_trig_preop $x, $segment),
              (Unknown<"trig_preop"> $x, (and $segment, 31))>;

let Types = [llvm_half_ty, llvm_float_ty, llvm_double_ty] in
def : Meaning<(int_amdgcn_class $x, $mask),
              (icmp_ne (and (ClassBitOf $x), $mask), 0)>;

}

let Types = [llvm_half_ty] in
def : Meaning<(int_amdgcn_sqrt $x), (fsqrt $x),
              "LLVM's backend selects the same instruction for llvm.sqrt.f16.">;

let Source = "LLVM's backend selects these instructions for llvm.frexp." in {
  let Types = [llvm_half_ty, llvm_float_ty, llvm_double_ty] in
  def : Meaning<(int_amdgcn_frexp_mant $x), (mantissa $x)>;
  let Types = [llvm_i16_ty, llvm_i32_ty, llvm_half_ty, llvm_float_ty,
               llvm_double_ty] in
  def : Meaning<(int_amdgcn_frexp_exp $x), (sext_or_trunc (exponent $x))>;
}

let Source = "LLVM's IntrinsicsAMDGPU.td" in {
  defvar EitherIsZero = (any (fcmp_oeq $a, PosZeroFP), (fcmp_oeq $b, PosZeroFP));
  def : Meaning<(int_amdgcn_fmul_legacy $a, $b),
                (select EitherIsZero, PosZeroFP, (fmul $a, $b))>;
  def : Meaning<(int_amdgcn_fma_legacy $a, $b, $c),
                (select EitherIsZero, (fadd $c, PosZeroFP), (fma $a, $b, $c))>;
}

// Zeros are ordered by sign. Neither operand is a NaN.
defvar IsLesser = Criterion<(lanes APFloat:$A, APFloat:$B),
    (any (fcmp_olt $A, $B), (all (is_negative $A), (not (is_negative $B))))>;

defvar Greater = Formula<llvm_anyfloat_ty, (lanes APFloat:$A, APFloat:$B),
    (select (IsLesser $A, $B), $B, $A)>;

defvar HardwareMin = Formula<llvm_anyfloat_ty, (lanes APFloat:$A, APFloat:$B),
    (select (all (Unknown<"ieee_mode">),
                 (any (is_signaling $A), (is_signaling $B))), NaN,
    (select (is_nan $A), $B,
    (select (any (is_nan $B), (IsLesser $A, $B)), $A, $B)))>;

// It drops the first operand that equals the greatest, so the median of -0, -1
// and +0 is +0.
let Types = [llvm_half_ty, llvm_float_ty] in
def : Meaning<(int_amdgcn_fmed3 $a, $b, $c),
    (select (any (is_denormal $a), (is_denormal $b), (is_denormal $c),
                 (all (is_nan $a), (is_nan $b), (is_nan $c))),
            (Unknown<"fmed3"> $a, $b, $c),
    (select (any (is_nan $a), (is_nan $b), (is_nan $c)),
            (HardwareMin (HardwareMin $a, $b), $c),
    (select (fcmp_oeq (Greater (Greater $a, $b):$of_ab, $c):$greatest, $a),
            (Greater $b, $c),
    (select (fcmp_oeq $greatest, $b), (Greater $a, $c), $of_ab)))),
    "AMD's guides, and for the NaNs LLVM's AMDGPUInstCombineIntrinsic.cpp">;
