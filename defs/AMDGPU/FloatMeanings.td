//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the floating-point operations compute. An approximate instruction is
// unknown but for its special values. Some flush denormals in every mode, so a
// denormal is special only where the meaning says so.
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

// `isZero` and `isBelowZero` say how the instruction takes a denormal.
multiclass ISemLogAndExp<dag isZero, dag isBelowZero> {
  def : Meaning<(int_amdgcn_log $x),
      (select (is_nan $x), (canonicalize $x),
      (select isZero, FPValue<"-inf">,
      (select isBelowZero, NaN,
      (select (is_infinite $x), $x,
      (select (fcmp_oeq $x, FPValue<"1.0">), PosZeroFP,
              (Unknown<"log"> $x))))))>;

  def : Meaning<(int_amdgcn_exp2 $x),
      (select (is_nan $x), (canonicalize $x),
      (select isZero, FPValue<"1.0">,
      (select (is_infinite $x), (select (is_negative $x), PosZeroFP, $x),
              (Unknown<"exp2"> $x))))>;
}

let Types = [llvm_bfloat_ty] in
defm : ISemLogAndExp<(is_zero $x), (IsBelowZero $x)>;

let CheckedAgainst = "LLVM's InstCombine" in {
  let Types = [llvm_half_ty], FoldsIf = [(not (is_denormal $x))] in
  defm : ISemLogAndExp<(is_zero (flushed $x)), (is_negative $x)>;
  let Types = [llvm_float_ty] in
  defm : ISemLogAndExp<(any (is_zero $x), (is_denormal $x)), (is_negative $x)>;
}

let Types = [llvm_half_ty, llvm_bfloat_ty, llvm_float_ty] in {
  def : Meaning<(int_amdgcn_sin $x),
      (select (any (is_nan $x), (is_infinite $x)), NaN,
      (select (is_zero $x), $x, (Unknown<"sin"> $x)))>;

  def : Meaning<(int_amdgcn_cos $x),
      (select (any (is_nan $x), (is_infinite $x)), NaN,
              (Unknown<"cos"> (fabs $x)))>;

  def : Meaning<(int_amdgcn_tanh $x),
      (select (is_nan $x), NaN,
      (select (is_zero $x), $x,
      (select (is_infinite $x), (copysign FPValue<"1.0">, $x),
              (Unknown<"tanh"> $x))))>;
}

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

defvar LeastOfThree = Formula<llvm_anyfloat_ty,
    (lanes APFloat:$A, APFloat:$B, APFloat:$C),
    (LesserNumber (LesserNumber $A, $B), $C)>;

defvar OrderedMedian = Formula<llvm_anyfloat_ty,
    (lanes APFloat:$A, APFloat:$B, APFloat:$C),
    (GreaterNumber (LesserNumber $A, $B),
                   (LesserNumber (GreaterNumber $A, $B), $C))>;

// Of three NaNs, LLVM lets an operation give any unchanged.
// With -0 and +0 as the two greatest, AMD's guides give the later of them, and
// LLVM's maintainers report -0.
let Types = [llvm_half_ty, llvm_float_ty],
    CheckedAgainst = "LLVM's InstCombine",
    FoldsIf = [(not (any (is_denormal $x), (is_denormal $y),
                         (is_denormal $z)))] in
def : Meaning<(int_amdgcn_fmed3 $x, $y, $z),
    (select (all (is_nan (flushed $x):$a), (is_nan (flushed $y):$b),
                 (is_nan (flushed $z):$c)),
            (select Undef, (select Undef, $x, $y), (select Undef, $z, NaN)),
    (select (any (is_signaling $a), (is_signaling $b), (is_signaling $c)),
            (select (all (not IEEEModeIsOff),
                         (any IEEEModeIsOn, (Unknown<"ieee_mode">))),
                    (canonicalize $z), (LeastOfThree $a, $b, $c)),
    (select (any (is_nan $a), (is_nan $b), (is_nan $c)),
            (LeastOfThree $a, $b, $c),
    (select (all (is_zero (OrderedMedian $a, $b, $c):$median),
                 (is_negative $median),
                 (icmp_eq (to_bits (GreaterNumber (GreaterNumber $a, $b), $c)),
                          0)),
            (select (Unknown<"fmed3_orders_zeros">), $median,
                    (select (is_zero $a), (GreaterNumber $b, $c), $c)),
            $median)))),
    "AMD's guides, and for the NaNs LLVM's AMDGPUInstCombineIntrinsic.cpp">;
