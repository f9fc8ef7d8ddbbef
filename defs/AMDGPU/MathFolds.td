//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the floating-point intrinsics that compute within one lane.
//
//===----------------------------------------------------------------------===//

// Undef may be taken for a NaN, and these return a NaN for a NaN.
let TriedInOrder = true, Allow = [StrictFPCalls] in
multiclass UndefinedSource<Intrinsic op> {
  def OfPoison : Fold<(op Poison), (Use Poison)>;
  def OfUndef : Fold<(op Undef), (Use NaN)>;
}

defm Rcp : UndefinedSource<int_amdgcn_rcp>;
defm Rsq : UndefinedSource<int_amdgcn_rsq>;
defm Sqrt : UndefinedSource<int_amdgcn_sqrt>;
defm Log : UndefinedSource<int_amdgcn_log>;
defm Exp2 : UndefinedSource<int_amdgcn_exp2>;
defm Tanh : UndefinedSource<int_amdgcn_tanh>;

//===--- Reciprocals and roots --------------------------------------------===//

// The instruction only approximates a quotient that needs rounding, and may
// flush a denormal on its way in or out.
def Reciprocal : Formula<llvm_anyfloat_ty, (elements APFloat:$X), (Use $Quotient),
    domain = [(any (is_nan $X), (is_infinite $X), (is_zero $X),
                   (fcmp_oeq (fabs (mantissa $X)), FPValue<"0.5">)),
              (not (any (is_denormal $X),
                        (is_denormal (fdiv FPValue<"1.0">, $X):$Quotient)))]>;

def RcpOfLiteral : Fold<(int_amdgcn_rcp (Scalar Literal:$c)), (Reciprocal $c)>;

// `contract` on both calls permits the single rounding of rsq.
class RcpOfRoot<dag root, list<dag> where = []>
    : Fold<(HasFlags<[contract]>
               (int_amdgcn_rcp (OneUse (HasFlags<[contract]> root)):$root)),
           (CopyFlags (int_amdgcn_rsq $x), $root), where = where>;

def RcpOfSqrt : RcpOfRoot<(int_amdgcn_sqrt $x)>;
def RcpOfHalfSqrt : RcpOfRoot<(int_sqrt (f16 (Scalar $x)))>;
def RcpOfApproximateSqrt
    : RcpOfRoot<(HasFlags<[afn]> (int_sqrt (f32 (Scalar $x))))>;
def RcpOfInexactSqrt : RcpOfRoot<(int_sqrt (f32 (Scalar $x))),
                                 where = [(icmp_uge (fpmath_ulps $root), 1)]>;

foreach Rule = [RcpOfSqrt, RcpOfHalfSqrt, RcpOfApproximateSqrt,
                RcpOfInexactSqrt] in
  def : Waiver<Rule, "It changes how the result is approximated, which the "
                     "contract flag permits and no meaning can state.">;

let TriedInOrder = true in
def SqrtOfHalf
    : Fold<(int_amdgcn_sqrt (f16 (Scalar $x))), (CopyFlags (int_sqrt $x)),
           reason = "At this width it is correctly rounded.">;

//===--- Logarithms and powers --------------------------------------------===//

let TriedInOrder = true in {
  def LogOfZero
      : Fold<(int_amdgcn_log (Scalar AnyZeroFP)), (Use FPValue<"-inf">)>;
  def Exp2OfZero
      : Fold<(int_amdgcn_exp2 (Scalar AnyZeroFP)), (Use FPValue<"1.0">)>;

  // An infinity is exact, and raises no exception.
  let Allow = [StrictFPCalls] in {
    def LogOfInfinity
        : Fold<(int_amdgcn_log (Scalar FPValue<"inf">)), (Use FPValue<"inf">)>;
    def Exp2OfInfinity
        : Fold<(int_amdgcn_exp2 (Scalar FPValue<"inf">)), (Use FPValue<"inf">)>;
    def Exp2OfMinusInfinity
        : Fold<(int_amdgcn_exp2 (Scalar FPValue<"-inf">)), (Use PosZeroFP)>;
  }

  def LogOfNegativeDenormal
      : Fold<(int_amdgcn_log (f16 (Scalar Literal:$c))), (Use NaN),
             where = [(all (is_denormal $c), (is_negative $c)),
                      (keeps_denormals $c)], sample = (example "-1e-7":$c)>;
}

//===--- Trigonometry -----------------------------------------------------===//

def SinOfZero : Fold<(int_amdgcn_sin (Scalar AnyZeroFP:$zero)), (Use $zero)>;

// Half a turn gives +0.0 either way round.
def SinOfNegation
    : Fold<(HasFlags<[nsz]> (int_amdgcn_sin (OneUse (fneg $x)))),
           (CopyFlags (fneg (int_amdgcn_sin $x)))>;

// Neither cos nor trig.preop reads the sign of its first operand.
let Allow = [StrictFPCalls] in {
  def CosOfNegation
      : Fold<(int_amdgcn_cos (fneg $x):$signed), (SetOperand $signed, $x)>;
  def CosOfFabs
      : Fold<(int_amdgcn_cos (int_fabs $x):$signed), (SetOperand $signed, $x)>;
  def CosOfCopysign : Fold<(int_amdgcn_cos (int_copysign $x, ?):$signed),
                           (SetOperand $signed, $x)>;
}

let TriedInOrder = true, Allow = [StrictFPCalls] in {
  def TrigPreopOfPoison
      : Fold<(int_amdgcn_trig_preop (f64 Poison), ?), (Use Poison)>;
  def TrigPreopOfPoisonSegment
      : Fold<(int_amdgcn_trig_preop (f64 ?), Poison), (Use Poison)>;
  def TrigPreopOfUndefSegment
      : Fold<(int_amdgcn_trig_preop (f64 ?), Undef), (Use PosZeroFP),
             reason = "The last segment is past the end of the table.">;
  def TrigPreopOfNegation : Fold<(int_amdgcn_trig_preop (fneg $x):$signed, ?),
                                 (SetOperand $signed, $x)>;
  def TrigPreopOfFabs : Fold<(int_amdgcn_trig_preop (int_fabs $x):$signed, ?),
                             (SetOperand $signed, $x)>;
  def TrigPreopOfCopysign
      : Fold<(int_amdgcn_trig_preop (int_copysign $x, ?):$signed, ?),
             (SetOperand $signed, $x)>;
}

//===--- The parts of a number --------------------------------------------===//

let Allow = [StrictFPCalls] in {
  def FrexpMantOfPoison : Fold<(int_amdgcn_frexp_mant Poison), (Use Poison)>;
  def FrexpExpOfPoison : Fold<(int_amdgcn_frexp_exp Poison), (Use Poison)>;
}

def Mantissa : Formula<llvm_anyfloat_ty, (elements APFloat:$X), (mantissa $X)>;
def Exponent : Formula<llvm_anyint_ty, (elements APFloat:$X), (Use $Resized),
    domain = [(icmp_eq (exponent $X):$Exponent,
                       (sext_or_trunc (sext_or_trunc $Exponent):$Resized))]>;

// GFX6 has a bug for the special operands, so those need a later processor.
let TriedInOrder = true in
multiclass PartOfLiteral<dag call, dag result, Criterion isSpecial,
                         list<Permission> allow = [StrictFPCalls]> {
  defvar IsKept = (any (not (is_denormal $c)), (keeps_denormals $c));
  def OfLiteral : Fold<call, result, where = [(not (isSpecial $c)), IsKept],
                       allow = allow>;
  def OfSpecial
      : Fold<call, result, when = (all IsGFX7Plus),
             where = [(isSpecial $c), IsKept], sample = (example "inf":$c)>;
}

defm FrexpMant : PartOfLiteral<(int_amdgcn_frexp_mant (Scalar Literal:$c)),
                               (Mantissa $c), NotFinite>;
defm FrexpExp
    : PartOfLiteral<(Scalar (int_amdgcn_frexp_exp (Scalar Literal:$c))),
                    (Exponent $c), NotFinite>;
defm Fract : PartOfLiteral<(int_amdgcn_fract (Scalar Literal:$c)),
                           (FractionBelowOne $c), HasSpecialFraction, []>;

def ClassBits : Formula<llvm_anyint_ty, (elements APInt:$Mask),
                        (zext_or_trunc (and $Mask, 0x3ff):$Known)>;

let TriedInOrder = true, Allow = [StrictFPCalls, StrictFPResult] in {
  def ClassOfPoison : Fold<(int_amdgcn_class Poison, ?), (Use Poison)>;
  def ClassOfPoisonMask : Fold<(int_amdgcn_class ?, Poison), (Use Poison)>;
  def ClassOfUndefMask : Fold<(int_amdgcn_class ?, Undef), (Use False)>;
  def ClassToIsFPClass : Fold<(int_amdgcn_class (Scalar $x), Literal:$mask),
                              (int_is_fpclass $x, (ClassBits $mask))>;
}

//===--- Legacy multiplies ------------------------------------------------===//

let TriedInOrder = true in {
  // A product differs from the legacy one only if an operand counts as zero. It
  // is then a zero of either sign, unless the other is a NaN or an infinity.
  multiclass LegacyToPlain<dag legacy, dag plain, dag modeFits> {
    defvar AIsNotZero =
        (all (never_zero $a), (any (never_denormal $a), (keeps_denormals $a)));
    defvar BIsNotZero =
        (all (never_zero $b), (any (never_denormal $b), (keeps_denormals $b)));
    def OfNonZeros : Fold<legacy, (CopyFlags plain),
        where = [modeFits, AIsNotZero, BIsNotZero],
        sample = (example "nofpclass(zero sub)":$a, "nofpclass(zero sub)":$b)>;
    def WithoutSignedZeros : Fold<(HasFlags<[nsz]> legacy), (CopyFlags plain),
        where = [modeFits,
                 (any AIsNotZero, (all (never_nan $b), (never_infinite $b))),
                 (any BIsNotZero, (all (never_nan $a), (never_infinite $a)))],
        sample = (example "nofpclass(nan inf)":$a, "nofpclass(nan inf)":$b)>;
  }

  // IRBuilder and LLVM's folder compute constants as if nothing is flushed.
  defvar FactorVaries = (not (all (is_constant $a), (is_constant $b)));

  let Allow = [StrictFPCalls] in {
    def FmulLegacyOfPoison
        : Fold<(int_amdgcn_fmul_legacy (EitherOrder ?, Poison)), (Use Poison)>;
    def FmaLegacyOfPoison : Fold<
        (int_amdgcn_fma_legacy (EitherOrder ?, Poison), ?), (Use Poison)>;
    def FmaLegacyOfPoisonAddend
        : Fold<(int_amdgcn_fma_legacy ?, ?, Poison), (Use Poison)>;
  }

  def FmulLegacyByZero : Fold<
      (int_amdgcn_fmul_legacy (EitherOrder ?, AnyZeroFP)), (Use PosZeroFP),
      reason = "Either zero times anything, even NaN, is +0.">;
  defm FmulLegacy : LegacyToPlain<
      (int_amdgcn_fmul_legacy $a, $b), (fmul $a, $b),
      modeFits = (any FactorVaries, (keeps_denormals $a))>;

  // The instruction may flush denormals in a function that keeps them.
  def FmaLegacyByZero : Fold<
      (int_amdgcn_fma_legacy (EitherOrder ?, AnyZeroFP), $c),
      (CopyFlags (fadd $c, PosZeroFP)),
      where = [(any (never_denormal $c),
                    (all (flushes_denormals $c), (not (is_constant $c))))],
      reason = "The addition stays because it turns -0 into +0.">;
  defm FmaLegacy : LegacyToPlain<
      (int_amdgcn_fma_legacy $a, $b, $c), (int_fma $a, $b, $c),
      modeFits = (all (flushes_denormals $a),
                      (any FactorVaries, (not (is_constant $c))))>;
}
