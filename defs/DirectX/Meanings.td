//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the arithmetic and the wave operations of DirectX compute.
//
//===----------------------------------------------------------------------===//

defvar DXILIntegers = [llvm_i16_ty, llvm_i32_ty, llvm_i64_ty];
defvar DXILFloats = [llvm_half_ty, llvm_float_ty, llvm_double_ty];
defvar DXILShortFloats = [llvm_half_ty, llvm_float_ty];

defvar ByExpansion = "what LLVM 21's backend expands it to";
defvar ByDXC = "DXC's constant folder and tests, and LLVM's offload-test-suite";

// DXIL's minimum and maximum ignore a NaN, and do not order the two zeros.
class DXILExtreme<string name, dag isFirst>
    : Formula<llvm_anyfloat_ty, (elements APFloat:$A, APFloat:$B),
        (select (all (is_zero (canonicalize $A):$X),
                     (is_zero (canonicalize $B):$Y)),
                (select (Unknown<name>), $X, $Y),
                (select (any (is_nan $Y), isFirst), $X, $Y))>;

def DXILMin : DXILExtreme<"min_keeps_first_zero", (fcmp_olt $X, $Y)>;
def DXILMax : DXILExtreme<"max_keeps_first_zero", (fcmp_ogt $X, $Y)>;

//===--- What the backend expands -----------------------------------------===//

let Source = "LLVM's DXILIntrinsicExpansion.cpp", Elements = [1, 2, 3, 4] in {
  let Types = DXILIntegers, CheckedAgainst = ByExpansion in {
    def : Meaning<(int_dx_uclamp $x, $lo, $hi), (umin (umax $x, $lo), $hi)>;
    def : Meaning<(int_dx_sclamp $x, $lo, $hi), (smin (smax $x, $lo), $hi)>;
    def : Meaning<(int_dx_sign $x),
                  (sub (zext (icmp_slt 0, $x)), (zext (icmp_slt $x, 0)))>;
    let Elements = [2, 3, 4], CheckedAgainst = ByDXC in
    foreach Dot = [int_dx_sdot, int_dx_udot] in
      def : Meaning<(Dot $a, $b), (sum_of_elements (mul $a, $b))>;
  }

  let Types = [llvm_i1_ty] # DXILIntegers, CheckedAgainst = ByExpansion in {
    def : Meaning<(int_dx_any $x), (any_element (icmp_ne $x, 0))>;
    def : Meaning<(int_dx_all $x), (all_elements (icmp_ne $x, 0))>;
  }

  let Types = DXILFloats in {
    def : Meaning<(int_dx_any $x), (any_element (fcmp_une $x, PosZeroFP))>;
    def : Meaning<(int_dx_all $x), (all_elements (fcmp_une $x, PosZeroFP))>;
    def : Meaning<(int_dx_nclamp $x, $lo, $hi),
                  (DXILMin (DXILMax $x, $lo), $hi)>;
    def : Meaning<(int_dx_sign $x), (sub (zext (fcmp_olt PosZeroFP, $x)),
                                         (zext (fcmp_olt $x, PosZeroFP)))>;
  }

  let Types = DXILShortFloats in {
    def : Meaning<(int_dx_lerp $x, $y, $s),
                  (fadd $x, (fmul $s, (fsub $y, $x)))>;
    def : Meaning<(int_dx_step $edge, $x),
                  (select (fcmp_olt $x, $edge), PosZeroFP, FPValue<"1.0">)>;
    // The floats that are nearest to pi / 180 and to 180 / pi.
    def : Meaning<(int_dx_radians $x), (fmul $x, FPValue<"0x1.1df46ap-6">)>;
    def : Meaning<(int_dx_degrees $x), (fmul $x, FPValue<"0x1.ca5dc2p+5">)>;

    let Elements = [1] in
    def : Meaning<(int_dx_normalize $x), (fdiv $x, $x)>;
    let Elements = [2, 3, 4] in
    def : Meaning<(int_dx_normalize $x),
        (fmul $x, (element (Unknown<"inverse_length", true> $x), 0))>;

    let Elements = [3], PropagatesPoison = false in
    def : Meaning<(int_dx_cross $a, $b),
        (fsub (fmul (element $a, (select (icmp_eq (element_index):$i, 2), 0,
                                         (add $i, 1)):$next),
                    (element $b, (sub 3, (add $i, $next)):$last)),
              (fmul (element $a, $last), (element $b, $next)))>;
  }
}

//===--- DXIL operations --------------------------------------------------===//

let Source = "The operation in the DXIL specification, and in LLVM's DXIL.td",
    Elements = [1, 2, 3, 4] in {
  let Types = DXILIntegers, CheckedAgainst = ByDXC in {
    foreach Mad = [int_dx_imad, int_dx_umad] in
      def : Meaning<(Mad $a, $b, $c), (add (mul $a, $b), $c)>;
    def : Meaning<(int_dx_firstbitlow $x),
                  (select (icmp_eq $x, 0), -1, (cttz $x))>;
    // Unlike HLSL's function, these count from the top.
    def : Meaning<(int_dx_firstbituhigh $x),
                  (select (icmp_eq $x, 0), -1, (ctlz $x))>;
    def : Meaning<(int_dx_firstbitshigh $x),
        (select (icmp_eq (select (icmp_slt $x, 0), (xor $x, -1), $x):$bits, 0),
                -1, (ctlz $bits))>;
  }

  let CheckedAgainst = ByDXC in {
    def : Meaning<(int_dx_dot4add_u8packed $sum, $a, $b),
        (add $sum, (trunc PackedDot<8, (Use False), (Use False)>.Term))>;
    def : Meaning<(int_dx_dot4add_i8packed $sum, $a, $b),
        (add $sum, (trunc PackedDot<8, (Use True), (Use True)>.Term))>;
  }

  let Types = [llvm_i32_ty] in {
    let CheckedAgainst = ByDXC in
    def : Meaning<(int_dx_asdouble $low, $high),
                  (from_bits (or (shl (zext $high), 32), (zext $low)))>;
#ifdef LLVM_22_OR_LATER
    def : Meaning<(int_dx_legacyf16tof32 $x),
                  (fpext (f16 (from_bits (trunc $x))))>;
#endif
  }

  let Types = DXILFloats in
  def : Meaning<(int_dx_saturate $x),
                (DXILMin (DXILMax $x, PosZeroFP), FPValue<"1.0">)>;

  let Types = DXILShortFloats in {
    def : Meaning<(int_dx_isinf $x), (is_infinite $x)>;
#ifdef LLVM_22_OR_LATER
    def : Meaning<(int_dx_isnan $x), (is_nan $x)>;
#endif
    // The difference rounds up to 1 for a tiny negative number, and the
    // result must stay below that.
    def : Meaning<(int_dx_frac $x),
        (select (fcmp_oeq (fsub $x, (floor $x)):$rest, FPValue<"1.0">),
                (Unknown<"frac"> $x), $rest)>;
    def : Meaning<(int_dx_rsqrt $x),
        (select (is_denormal $x), (Unknown<"rsqrt"> $x):$approximation,
        (select (is_zero $x), (copysign FPValue<"inf">, $x),
        (select (any (is_nan $x), (is_negative $x)), NaN,
        (select (is_infinite $x), PosZeroFP, $approximation))))>;

    // The order and the rounding of the sums are left to the hardware.
    let Elements = [2, 3, 4] in
    def : Meaning<(int_dx_fdot $a, $b), (Unknown<"dot", true> $a, $b)>;
    let Elements = [1] in {
      def : Meaning<(int_dx_dot2 $a, $b, $c, $d),
                    (Unknown<"dot"> $a, $b, $c, $d)>;
      def : Meaning<(int_dx_dot3 $a, $b, $c, $d, $e, $f),
                    (Unknown<"dot"> $a, $b, $c, $d, $e, $f)>;
      def : Meaning<(int_dx_dot4 $a, $b, $c, $d, $e, $f, $g, $h),
                    (Unknown<"dot"> $a, $b, $c, $d, $e, $f, $g, $h)>;
    }
  }
  def : Meaning<(int_dx_dot2add $sum, $a, $b, $c, $d),
                (Unknown<"dot2add"> $sum, $a, $b, $c, $d)>;

  def : Meaning<(int_dx_discard $condition), (Use $condition)>;

  // A helper lane may take no part, even in its own call.
  let PropagatesPoison = false in {
    def : Meaning<(int_dx_wave_any $x),
                  (wave_or (select (is_helper_lane), False, $x))>;
    def : Meaning<(int_dx_wave_all $x),
                  (not (wave_or (select (is_helper_lane), False, (not $x))))>;
    def : Meaning<(int_dx_wave_active_countbits $x),
                  (wave_sum (select (is_helper_lane), 0, (zext $x)))>;
  }
}

foreach Stem = ["All", "Any", "Asdouble", "Dot4addI8packed", "Dot4addU8packed",
                "Firstbitlow", "Firstbitshigh", "Firstbituhigh", "Imad",
                "Sclamp", "Sdot", "Sign", "Uclamp", "Udot", "Umad"] in
  def Stem # OfConstants : DerivedRule<Stem # "OfConstants">;
