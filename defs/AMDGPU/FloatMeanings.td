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

def IsBelowZero : Criterion<(elements APFloat:$X),
    (all (is_negative $X), (not (is_zero $X)), (not (is_denormal $X)))>;

// Each makes an unknown value one that an approximation can give.
def SomeNumber : Formula<llvm_anyfloat_ty, (elements APFloat:$X),
    (select (is_nan $X), PosZeroFP, (flushed $X))>;
def SomeFiniteNumber : Formula<llvm_anyfloat_ty, (elements APFloat:$X),
    (select (is_infinite $X), PosZeroFP, (SomeNumber $X))>;

defvar GocCaptures = "results captured on a gfx1201 in bjacob/goc";

let Types = [llvm_half_ty] in
def : Meaning<(int_amdgcn_sqrt $x), (fsqrt $x),
              "LLVM's backend selects the same instruction for llvm.sqrt.f16.">;

let Source = GuideForInstruction in {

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
              $inverse, (copysign (SomeNumber (Unknown<"rcp"> $x)), $x)))))>;

  def : Meaning<(int_amdgcn_rsq $x),
      (select (any (is_nan $x), (IsBelowZero $x)), NaN,
      (select (is_zero $x), (copysign FPValue<"inf">, $x),
      (select (is_infinite $x), PosZeroFP,
      (select (is_negative $x),
              (select (Unknown<"rsq_flushes"> $x), FPValue<"-inf">, NaN),
              (fabs (SomeNumber (Unknown<"rsq"> $x)))))))>;
}

let Types = [llvm_bfloat_ty, llvm_float_ty, llvm_double_ty] in
def : Meaning<(int_amdgcn_sqrt $x),
    (select (any (is_nan $x), (IsBelowZero $x)), NaN,
    (select (any (is_zero $x), (is_infinite $x)), $x,
    (select (is_negative $x),
            (select (Unknown<"sqrt_flushes"> $x), NegZeroFP, NaN),
            (fabs (SomeFiniteNumber (Unknown<"sqrt"> $x))))))>;

// `isZero` and `isBelowZero` say how the instruction takes a denormal.
multiclass LogAndExp2Meanings<dag isZero, dag isBelowZero> {
  def : Meaning<(int_amdgcn_log $x),
      (select (is_nan $x), (canonicalize $x),
      (select isZero, FPValue<"-inf">,
      (select isBelowZero, NaN,
      (select (is_infinite $x), $x,
      (select (fcmp_oeq $x, FPValue<"1.0">), PosZeroFP,
              (select (all (Unknown<"log_keeps_denormals"> $x), (is_negative $x)),
                      NaN, (SomeNumber (Unknown<"log"> $x))))))))>;

  def : Meaning<(int_amdgcn_exp2 $x),
      (select (is_nan $x), (canonicalize $x),
      (select isZero, FPValue<"1.0">,
      (select (is_infinite $x), (select (is_negative $x), PosZeroFP, $x),
              (fabs (SomeNumber (Unknown<"exp2"> $x))))))>;
}

let Types = [llvm_bfloat_ty] in
defm : LogAndExp2Meanings<(is_zero $x), (IsBelowZero $x)>;

let CheckedAgainst = "LLVM's InstCombine" in {
  let Types = [llvm_half_ty], FoldsIf = [(not (is_denormal $x))] in
  defm : LogAndExp2Meanings<(fcmp_oeq $x, PosZeroFP), (is_negative $x)>;
  let Types = [llvm_float_ty] in
  defm : LogAndExp2Meanings<(any (is_zero $x), (is_denormal $x)),
                            (is_negative $x)>;
}

class SineMeaning<dag ofOthers> : Meaning<(int_amdgcn_sin $x),
    (select (any (is_nan $x), (is_infinite $x)), NaN,
    (select (is_zero $x), $x, ofOthers))>;

// It is odd, but for the sign of a zero.
defvar OtherSine =
    (select (is_zero (SomeFiniteNumber (Unknown<"sin"> (fabs $x))):$sine),
            (copysign PosZeroFP, (Unknown<"sign_of_sin"> $x)),
    (select (is_negative $x), (fneg $sine), $sine));

let Types = [llvm_bfloat_ty] in def : SineMeaning<OtherSine>;

// Quarter turns are exact, but before GFX9 only up to 256 turns.
let Types = [llvm_half_ty, llvm_float_ty], CheckedAgainst = GocCaptures in
def : SineMeaning<
    (select (any (is_denormal $x), (fcmp_ogt (fabs $x), FPValue<"256.0">),
                 (fcmp_une (fmul $x, FPValue<"4.0">):$quarters,
                           (floor $quarters))), OtherSine,
    (select (fcmp_oeq (fsub $x, (floor $x)):$turn, FPValue<"0.25">),
            FPValue<"1.0">,
    (select (fcmp_oeq $turn, FPValue<"0.75">), FPValue<"-1.0">, PosZeroFP)))>;

let Types = [llvm_half_ty, llvm_bfloat_ty, llvm_float_ty] in {
  def : Meaning<(int_amdgcn_cos $x),
      (select (any (is_nan $x), (is_infinite $x)), NaN,
              (SomeFiniteNumber (Unknown<"cos"> (fabs $x))))>;

  def : Meaning<(int_amdgcn_tanh $x),
      (select (is_nan $x), NaN,
      (select (is_zero $x), $x,
      (select (is_infinite $x), (copysign FPValue<"1.0">, $x),
              (SomeFiniteNumber (Unknown<"tanh"> $x)))))>;
}

// These differ from the plain ones in what they give in place of an infinity.
let Types = [llvm_half_ty, llvm_float_ty, llvm_double_ty] in {
  foreach Op = [int_amdgcn_rcp_legacy, int_amdgcn_rsq_legacy,
                int_amdgcn_rsq_clamp] in
    def : Meaning<(Op $x),
        (select (Unknown<!cast<string>(Op) # "_is_nan"> $x), NaN,
                (SomeFiniteNumber (Unknown<!cast<string>(Op)> $x)))>;
  def : Meaning<(int_amdgcn_log_clamp $x),
      (select (Unknown<"log_clamp_is_nan"> $x), NaN,
      (select (fcmp_oeq (SomeNumber (Unknown<"log_clamp"> $x)):$log,
                        FPValue<"-inf">), PosZeroFP, $log))>;
}

// No instruction takes a bfloat, so such a call compiles only if it is folded.
let Types = [llvm_half_ty, llvm_bfloat_ty, llvm_float_ty, llvm_double_ty] in
def : Meaning<(int_amdgcn_class $x, $mask),
              (icmp_ne (and (ClassBitOf $x), $mask), 0)>;

}

def NotFinite : Criterion<(elements APFloat:$X),
                          (any (is_nan $X), (is_infinite $X))>;

// The floor of a finite number, from its bits. With `floor` itself, the solver
// gives up on the fraction of a double.
defvar BitsOfExponent = (ctpop (to_bits (copysign FPValue<"inf">, (fabs $X))));
defvar BitsOfFraction = (lshr -1, (zext_or_trunc (add BitsOfExponent, $Size)));
def WholePart : Formula<llvm_anyfloat_ty, (elements APFloat:$X),
    (select (icmp_sgt (exponent $X):$Size, 0),
            (from_bits (and (xor (Use BitsOfFraction):$Mask, -1),
                            (add (to_bits $X),
                                 (select (is_negative $X), $Mask, 0)))),
    (select (fcmp_olt $X, PosZeroFP), FPValue<"-1.0">,
            (copysign PosZeroFP, $X)))>;
def FractionBelowOne : Formula<llvm_anyfloat_ty, (elements APFloat:$X),
    (select (NotFinite $X), NaN,
    (select (fcmp_oeq (fsub $X, (WholePart $X)):$Rest, FPValue<"1.0">),
            (from_bits (sub (to_bits $Rest), 1)), $Rest))>;
// The whole part is never a denormal, but the solver is slow to see that.
def HasSpecialFraction : Criterion<(elements APFloat:$X),
    (any (NotFinite $X), (is_denormal $X), (is_denormal (WholePart $X)),
         (all (fcmp_olt $X, PosZeroFP),
              (fcmp_oeq (fadd $X, FPValue<"1.0">), FPValue<"1.0">)))>;

// LLVM's backend works around what GFX6 gives for the `special` operands.
class MeaningAfterGFX6<Intrinsic op, dag special, dag term,
                       dag open = (canonicalize (Unknown<!cast<string>(op)> $x))>
    : Meaning<(op $x), (select (all special, (not IsGFX7Plus)), open, term),
              "LLVM's backend, and " # GocCaptures>;

// The compare takes a denormal for zero if the mode flushes operands.
let Types = [llvm_half_ty, llvm_float_ty, llvm_double_ty] in {
  def : MeaningAfterGFX6<int_amdgcn_fract, (HasSpecialFraction $x),
                         (FractionBelowOne $x)>;
  def : MeaningAfterGFX6<int_amdgcn_frexp_mant, (NotFinite $x),
      (select (fcmp_oeq $x, PosZeroFP), (copysign PosZeroFP, $x),
              (mantissa $x))>;
}
let Types = [llvm_i16_ty, llvm_i32_ty, llvm_half_ty, llvm_float_ty,
             llvm_double_ty] in
def : MeaningAfterGFX6<int_amdgcn_frexp_exp, (NotFinite $x),
    (select (fcmp_oeq $x, PosZeroFP), 0, (sext_or_trunc (exponent $x))),
    (Unknown<"frexp_exp"> $x)>;

def ZeroIfDenormal : Formula<llvm_anyfloat_ty, (elements APFloat:$X),
    (select (is_denormal $X), (copysign PosZeroFP, $X), $X)>;
def HasZeroFactor : Criterion<(elements APFloat:$A, APFloat:$B),
    (any (fcmp_oeq $A, PosZeroFP), (fcmp_oeq $B, PosZeroFP))>;
def LegacyMultiplyAdd : Formula<llvm_anyfloat_ty,
    (elements APFloat:$A, APFloat:$B, APFloat:$C),
    (select (HasZeroFactor $A, $B), (fadd $C, PosZeroFP), (fma $A, $B, $C))>;

let Types = [llvm_half_ty, llvm_float_ty] in
def : Meaning<(int_amdgcn_fmad_ftz $a, $b, $c),
    (ZeroIfDenormal
        (fadd (ZeroIfDenormal (fmul (ZeroIfDenormal $a), (ZeroIfDenormal $b))),
              (ZeroIfDenormal $c))),
    "LLVM's IntrinsicsAMDGPU.td">;

// A result that only rounding brings up to the least normal may be flushed too.
def MayBeFlushed : Criterion<(elements APFloat:$X),
    (all (not (is_zero $X)), (fcmp_ole (fabs $X), FPValue<"0x1p-126">))>;

let Source = "LLVM's IntrinsicsAMDGPU.td", CheckedAgainst = GocCaptures in {
  let FoldsIf = [(not (any (is_denormal $a), (is_denormal $b),
                           (MayBeFlushed (fmul $a, $b))))] in
  def : Meaning<(int_amdgcn_fmul_legacy $a, $b),
                (select (HasZeroFactor $a, $b), PosZeroFP, (fmul $a, $b))>;

  // GFX12 flushes denormals in every mode. Nothing was captured before it.
  let FoldsIf = [(not (any (is_denormal $a), (is_denormal $b), (is_denormal $c),
                           (MayBeFlushed (LegacyMultiplyAdd $a, $b, $c))))] in
  def : Meaning<(int_amdgcn_fma_legacy $a, $b, $c),
      (select (not (any (is_denormal $a), (is_denormal $b), (is_denormal $c),
                        (is_denormal (LegacyMultiplyAdd $a, $b, $c):$plain))),
              $plain,
      (select (any IsGFX12Plus, (Unknown<"fma_legacy_flushes">)),
              (ZeroIfDenormal (LegacyMultiplyAdd (ZeroIfDenormal $a),
                                                 (ZeroIfDenormal $b),
                                                 (ZeroIfDenormal $c))),
              $plain))>;
}

// Picks by the axis on which a direction is longest. The later axis wins a tie.
def ByMajorAxis : Formula<llvm_anyfloat_ty,
    (elements APFloat:$X, APFloat:$Y, APFloat:$Z, APFloat:$OnX, APFloat:$OnY,
           APFloat:$OnZ),
    (select (all (fcmp_oge (fabs $Z), (fabs $X)),
                 (fcmp_oge (fabs $Z), (fabs $Y))), $OnZ,
    (select (fcmp_oge (fabs $Y), (fabs $X)), $OnY, $OnX))>;

defvar MajorAxis = (ByMajorAxis $x, $y, $z, $x, $y, $z);

// Unlike AMD's guides, a gfx1201 compares a denormal as zero in every mode, and
// gives +0 for twice -0. So those cases are open.
class CubeMeaning<Intrinsic op, dag ahead, dag behind,
    dag open = (canonicalize (Unknown<!cast<string>(op)> $x, $y, $z))>
    : Meaning<(op $x, $y, $z),
        (select (any (is_denormal (Use MajorAxis):$major),
                     (is_denormal (select (fcmp_olt $major, PosZeroFP),
                                          behind, ahead):$result)),
                open, (canonicalize $result))>;

let Source = "AMD's instruction set guides", CheckedAgainst = GocCaptures,
    FoldsIf = [(not (is_denormal MajorAxis))] in {
  def : CubeMeaning<int_amdgcn_cubeid,
      (ByMajorAxis $x, $y, $z, PosZeroFP, FPValue<"2.0">, FPValue<"4.0">),
      (ByMajorAxis $x, $y, $z, FPValue<"1.0">, FPValue<"3.0">, FPValue<"5.0">),
      (uitofp (umin (i8 (Unknown<"cube_face"> $x, $y, $z)), 5))>;
  def : CubeMeaning<int_amdgcn_cubesc,
                    (ByMajorAxis $x, $y, $z, (fneg $z), $x, $x),
                    (ByMajorAxis $x, $y, $z, $z, $x, (fneg $x))>;
  def : CubeMeaning<int_amdgcn_cubetc,
      (ByMajorAxis $x, $y, $z, (fneg $y), $z, (fneg $y)),
      (ByMajorAxis $x, $y, $z, (fneg $y), (fneg $z), (fneg $y))>;
  def : Meaning<(int_amdgcn_cubema $x, $y, $z),
      (select (any (is_denormal (Use MajorAxis):$major),
                   (all (is_zero $major), (is_negative $major))),
              (canonicalize (Unknown<"cubema"> $x, $y, $z)),
              (fadd $major, $major))>;
}

def LeastOfThree : Formula<llvm_anyfloat_ty,
    (elements APFloat:$A, APFloat:$B, APFloat:$C),
    (LesserNumber (LesserNumber $A, $B), $C)>;

def OrderedMedian : Formula<llvm_anyfloat_ty,
    (elements APFloat:$A, APFloat:$B, APFloat:$C),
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
            (select (may_keep_nan), (select Undef, $x, $y),
                    (select (may_keep_nan), $z, NaN)),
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
