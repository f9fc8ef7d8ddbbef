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
multiclass UndefinedSource<Intrinsic op> {
  def OfPoison : Fold<(op Poison), (Use Poison), allow = [StrictFPCalls]>;
  def OfUndef
      : Fold<(op Undef), (Use NaN), after = [!cast<Fold>(NAME # "OfPoison")]>;
}

defm Rcp : UndefinedSource<int_amdgcn_rcp>;
defm Rsq : UndefinedSource<int_amdgcn_rsq>;
defm Sqrt : UndefinedSource<int_amdgcn_sqrt>;
defm Log : UndefinedSource<int_amdgcn_log>;
defm Exp2 : UndefinedSource<int_amdgcn_exp2>;
defm Tanh : UndefinedSource<int_amdgcn_tanh>;

// The instruction only approximates a quotient that needs rounding, and may
// flush a denormal on its way in or out.
def Reciprocal : Formula<llvm_anyfloat_ty, (lanes APFloat:$X), (Use $Quotient),
    domain = [(any (is_nan $X), (is_infinite $X), (is_zero $X),
                   (fcmp_oeq (fabs (mantissa $X)), FPValue<"0.5">)),
              (not (any (is_denormal $X),
                        (is_denormal (fdiv FPValue<"1.0">, $X):$Quotient)))]>;

def RcpOfLiteral : Fold<(int_amdgcn_rcp (Scalar Literal:$c)), (Reciprocal $c)>;

// `contract` on both calls permits the single rounding of rsq.
class RcpOfRoot<dag root, list<dag> guards = []>
    : Fold<(HasFlags<[contract]>
               (int_amdgcn_rcp (OneUse (HasFlags<[contract]> root)):$root)),
           (CopyFlags (int_amdgcn_rsq $x), $root), where = guards>;

def RcpOfSqrt : RcpOfRoot<(int_amdgcn_sqrt $x)>;
def RcpOfHalfSqrt : RcpOfRoot<(int_sqrt (OfType<llvm_half_ty> (Scalar $x)))>;
def RcpOfApproximateSqrt : RcpOfRoot<
    (HasFlags<[afn]> (int_sqrt (OfType<llvm_float_ty> (Scalar $x))))>;

def RcpOfInexactSqrt
    : RcpOfRoot<(int_sqrt (OfType<llvm_float_ty> (Scalar $x))),
              [(icmp_uge (fpmath_ulps $root), 1)]>;

foreach Rule = [RcpOfSqrt, RcpOfHalfSqrt, RcpOfApproximateSqrt,
                RcpOfInexactSqrt] in
  def : Waiver<Rule, "It changes how the result is approximated, which the "
                     "contract flag permits and no meaning can state.">;

def SqrtOfHalf : Fold<(int_amdgcn_sqrt (OfType<llvm_half_ty> (Scalar $x))),
                      (CopyFlags (int_sqrt $x)), after = [SqrtOfUndef],
                      reason = "At this width it is correctly rounded.">;

def LogOfZero
    : Fold<(int_amdgcn_log (Scalar AnyZeroFP)), (Use FPValue<"-inf">)>;
def Exp2OfZero
    : Fold<(int_amdgcn_exp2 (Scalar AnyZeroFP)), (Use FPValue<"1.0">)>;

// An infinity is exact, and raises no exception.
class OfInfinityExactly<Intrinsic op, string operand,
                            ConstantOperand result>
    : Fold<(op (Scalar FPValue<operand>)), (Use result),
           allow = [StrictFPCalls]>;

def LogOfInfinity
    : OfInfinityExactly<int_amdgcn_log, "inf", FPValue<"inf">>;
def Exp2OfInfinity
    : OfInfinityExactly<int_amdgcn_exp2, "inf", FPValue<"inf">>;
def Exp2OfMinusInfinity
    : OfInfinityExactly<int_amdgcn_exp2, "-inf", PosZeroFP>;

def LogOfNegativeDenormal
    : Fold<(int_amdgcn_log (f16 (Scalar Literal:$c))), (Use NaN),
         where = [(all (is_denormal $c), (is_negative $c)),
                  (keeps_denormals $c)],
         after = [LogOfZero, LogOfInfinity], sample = (example "-1e-7":$c)>;

def SinOfZero : Fold<(int_amdgcn_sin (Scalar AnyZeroFP:$zero)), (Use $zero)>;

// These read only the size of their first operand.
class IgnoresSign<dag call, dag signed>
    : Fold<!setdagname(!setdagarg(call, 0, signed), 0, "signed"),
           (SetOperand $signed, $x)>;

def CosOfNegation : IgnoresSign<(int_amdgcn_cos ?), (fneg $x)>;
def CosOfFabs : IgnoresSign<(int_amdgcn_cos ?), (int_fabs $x)>;
def CosOfCopysign
    : IgnoresSign<(int_amdgcn_cos ?), (int_copysign $x, ?)>;

def FrexpMantOfPoison : Fold<(int_amdgcn_frexp_mant Poison), (Use Poison)>;
def FrexpExpOfPoison : Fold<(int_amdgcn_frexp_exp Poison), (Use Poison)>;

// GFX6 has a bug for the special operands, so those need a later processor.
defvar LiteralIsKept = (any (not (is_denormal $c)), (keeps_denormals $c));
class OfOrdinary<dag call, dag result, dag special>
    : Fold<call, result, where = [(not special), LiteralIsKept]> {
  dag Special = special;
}
class OfSpecial<OfOrdinary ordinary>
    : Fold<ordinary.Pattern, ordinary.Result, when = (all IsGFX7Plus),
           where = [ordinary.Special, LiteralIsKept], after = [ordinary],
           sample = (example "inf":$c)>;

def Mantissa : Formula<llvm_anyfloat_ty, (lanes APFloat:$X), (mantissa $X)>;
def Exponent : Formula<llvm_anyint_ty, (lanes APFloat:$X), (Use $Resized),
    domain = [(icmp_eq (exponent $X):$Exponent,
                       (sext_or_trunc (sext_or_trunc $Exponent):$Resized))]>;

def FrexpMantOfLiteral : OfOrdinary<
    (int_amdgcn_frexp_mant (Scalar Literal:$c)), (Mantissa $c), (NotFinite $c)>;
def FrexpExpOfLiteral : OfOrdinary<
    (Scalar (int_amdgcn_frexp_exp (Scalar Literal:$c))), (Exponent $c),
    (NotFinite $c)>;
def FractOfLiteral : OfOrdinary<
    (int_amdgcn_fract (Scalar Literal:$c)), (FractionBelowOne $c),
    (HasSpecialFraction $c)>;
def FrexpMantOfSpecial : OfSpecial<FrexpMantOfLiteral>;
def FrexpExpOfSpecial : OfSpecial<FrexpExpOfLiteral>;
def FractOfSpecial : OfSpecial<FractOfLiteral>;

def TrigPreopOfPoison : Fold<
    (int_amdgcn_trig_preop (OfType<llvm_double_ty> Poison), ?), (Use Poison)>;
def TrigPreopOfPoisonSegment : Fold<
    (int_amdgcn_trig_preop (OfType<llvm_double_ty> ?), Poison), (Use Poison)>;

def TrigPreopOfUndefSegment
    : Fold<(int_amdgcn_trig_preop (f64 ?), Undef), (Use PosZeroFP),
         after = [TrigPreopOfPoison, TrigPreopOfPoisonSegment],
         reason = "The last segment is past the end of the table.">;

defvar AnyTrigPreop = (int_amdgcn_trig_preop ?, ?);
def TrigPreopOfNegation : IgnoresSign<AnyTrigPreop, (fneg $x)>;
def TrigPreopOfFabs : IgnoresSign<AnyTrigPreop, (int_fabs $x)>;
def TrigPreopOfCopysign
    : IgnoresSign<AnyTrigPreop, (int_copysign $x, ?)>;
def : FoldOrder<[TrigPreopOfUndefSegment, TrigPreopOfNegation, TrigPreopOfFabs,
                 TrigPreopOfCopysign]>;

def ClassBits : Formula<llvm_anyint_ty, (lanes APInt:$Mask),
                        (zext_or_trunc (and $Mask, 0x3ff):$Known)>;

def ClassOfPoison : Fold<(int_amdgcn_class Poison, ?), (Use Poison)>;
def ClassOfPoisonMask : Fold<(int_amdgcn_class ?, Poison), (Use Poison)>;
def ClassOfUndefMask : Fold<(int_amdgcn_class ?, Undef), (Use False),
                            after = [ClassOfPoison, ClassOfPoisonMask]>;
def ClassToIsFPClass
    : Fold<(int_amdgcn_class (Scalar $x), Literal:$mask),
           (int_is_fpclass $x, (ClassBits $mask)), after = [ClassOfPoison],
           allow = [StrictFPCalls, StrictFPResult]>;

def FmulLegacyOfPoison
    : Fold<(int_amdgcn_fmul_legacy (EitherOrder ?, Poison)), (Use Poison)>;
def FmulLegacyByZero
    : Fold<(int_amdgcn_fmul_legacy (EitherOrder ?, AnyZeroFP)), (Use PosZeroFP),
           after = [FmulLegacyOfPoison],
           reason = "Either zero times anything, even NaN, is +0.">;

def FmaLegacyOfPoison
    : Fold<(int_amdgcn_fma_legacy (EitherOrder ?, Poison), ?), (Use Poison)>;
def FmaLegacyOfPoisonAddend
    : Fold<(int_amdgcn_fma_legacy ?, ?, Poison), (Use Poison)>;

// IRBuilder and LLVM's folder compute with constants as if nothing is flushed.
defvar FactorVaries = (not (all (is_constant $a), (is_constant $b)));

// The instruction may flush denormals in a function that keeps them.
def FmaLegacyByZero
    : Fold<(int_amdgcn_fma_legacy (EitherOrder ?, AnyZeroFP), $c),
           (CopyFlags (fadd $c, PosZeroFP)),
           where = [(any (never_denormal $c),
                         (all (flushes_denormals $c), (not (is_constant $c))))],
           after = [FmaLegacyOfPoison, FmaLegacyOfPoisonAddend],
           reason = "The addition stays because it turns -0 into +0.">;
defvar FmaModeFits = (all (flushes_denormals $a),
                          (any FactorVaries, (not (is_constant $c))));
defvar FmulModeFits = (any FactorVaries, (keeps_denormals $a));

// A product differs from the legacy one only if an operand counts as zero. It
// is then a zero of either sign, unless the other is a NaN or an infinity.
defvar AIsNotZero =
    (all (never_zero $a), (any (never_denormal $a), (keeps_denormals $a)));
defvar BIsNotZero =
    (all (never_zero $b), (any (never_denormal $b), (keeps_denormals $b)));
defvar AIsFinite = (all (never_nan $a), (never_infinite $a));
defvar BIsFinite = (all (never_nan $b), (never_infinite $b));

class LegacyOfNonZeros<dag call, dag plain, dag modeFits, Fold earlier>
    : Fold<call, (CopyFlags plain), after = [earlier],
           where = [modeFits, AIsNotZero, BIsNotZero],
           sample = (example "nofpclass(zero sub)":$a,
                             "nofpclass(zero sub)":$b)>;
class LegacyWithoutSignedZeros<LegacyOfNonZeros earlier>
    : Fold<(HasFlags<[nsz]> earlier.Pattern), earlier.Result, after = [earlier],
           where = [!head(earlier.Where), (any AIsNotZero, BIsFinite),
                    (any BIsNotZero, AIsFinite)],
           sample = (example "nofpclass(nan inf)":$a, "nofpclass(nan inf)":$b)>;

def FmulLegacyOfNonZeros : LegacyOfNonZeros<
    (int_amdgcn_fmul_legacy $a, $b), (fmul $a, $b), FmulModeFits,
    FmulLegacyByZero>;
def FmulLegacyWithoutSignedZeros
    : LegacyWithoutSignedZeros<FmulLegacyOfNonZeros>;
def FmaLegacyOfNonZeros : LegacyOfNonZeros<
    (int_amdgcn_fma_legacy $a, $b, $c), (int_fma $a, $b, $c), FmaModeFits,
    FmaLegacyByZero>;
def FmaLegacyWithoutSignedZeros
    : LegacyWithoutSignedZeros<FmaLegacyOfNonZeros>;
