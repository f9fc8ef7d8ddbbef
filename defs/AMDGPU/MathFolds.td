//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the intrinsics that compute within one lane. Each gives what stock
// InstCombine gives.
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

def RcpOfLiteral : Fold<(int_amdgcn_rcp (Scalar Literal:$c)), (Reciprocal $c)>;

// `contract` on both calls permits the single rounding of rsq.
class RcpOfRoot<dag root>
    : Fold<(HasFlags<[contract]>
               (int_amdgcn_rcp (OneUse (HasFlags<[contract]> root)):$root)),
           (CopyFlags (int_amdgcn_rsq $x), $root)>;

def RcpOfSqrt : RcpOfRoot<(int_amdgcn_sqrt $x)>;
def RcpOfHalfSqrt : RcpOfRoot<(int_sqrt (OfType<llvm_half_ty> (Scalar $x)))>;
def RcpOfApproximateSqrt : RcpOfRoot<
    (HasFlags<[afn]> (int_sqrt (OfType<llvm_float_ty> (Scalar $x))))>;

foreach Rule = [RcpOfSqrt, RcpOfHalfSqrt, RcpOfApproximateSqrt] in
  def : Waiver<Rule, "It changes how the result is approximated, which the "
                     "contract flag permits and no meaning can state.">;

def SqrtOfHalf : Fold<(int_amdgcn_sqrt (OfType<llvm_half_ty> (Scalar $x))),
                      (CopyFlags (int_sqrt $x)), after = [SqrtOfUndef],
                      reason = "At this width it is correctly rounded.">;

def LogOfZero
    : Fold<(int_amdgcn_log (Scalar AnyZeroFP)), (Use FPValue<"-inf">)>;
def Exp2OfZero
    : Fold<(int_amdgcn_exp2 (Scalar AnyZeroFP)), (Use FPValue<"1.0">)>;

def FrexpMantOfPoison : Fold<(int_amdgcn_frexp_mant Poison), (Use Poison)>;
def FrexpExpOfPoison : Fold<(int_amdgcn_frexp_exp Poison), (Use Poison)>;
def FrexpMantOfLiteral
    : Fold<(int_amdgcn_frexp_mant (Scalar Literal:$c)), (Mantissa $c)>;
def FrexpExpOfLiteral
    : Fold<(Scalar (int_amdgcn_frexp_exp (Scalar Literal:$c))), (Exponent $c)>;

def TrigPreopOfPoison : Fold<
    (int_amdgcn_trig_preop (OfType<llvm_double_ty> Poison), ?), (Use Poison)>;
def TrigPreopOfPoisonSegment : Fold<
    (int_amdgcn_trig_preop (OfType<llvm_double_ty> ?), Poison), (Use Poison)>;

def ClassOfPoison : Fold<(int_amdgcn_class Poison, ?), (Use Poison)>;
def ClassOfPoisonMask : Fold<(int_amdgcn_class ?, Poison), (Use Poison)>;
def ClassOfUndefMask : Fold<(int_amdgcn_class ?, Undef), (Use False),
                            after = [ClassOfPoison, ClassOfPoisonMask]>;
def ClassToIsFPClass
    : Fold<(int_amdgcn_class (Scalar $x), Literal:$mask),
           (int_is_fpclass $x, (ClassBits $mask)), after = [ClassOfPoison]>;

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
def FmaLegacyByZero
    : Fold<(int_amdgcn_fma_legacy (EitherOrder ?, AnyZeroFP), $c),
           (CopyFlags (fadd $c, PosZeroFP)),
           after = [FmaLegacyOfPoison, FmaLegacyOfPoisonAddend],
           reason = "The addition stays because it turns -0 into +0.">;

multiclass BitFieldExtract<Intrinsic op> {
  def OfPoison : Fold<(op Poison, ?, ?), (Use Poison)>;
  let After = [!cast<Fold>(NAME # "OfPoison")] in {
    def OfZeroWidth : Fold<(op ?, ?, Zero), (Use Zero)>;
    let Example = (example 32:$width) in
    def OfWrappedWidth
        : Fold<(op (OfType<llvm_i32_ty> ?), ?, Literal:$width), (Use Zero),
               where = [(LowFiveBitsClear $width)],
               reason = "The instruction reads five bits of the width.">;
  }
}

defm Ubfe : BitFieldExtract<int_amdgcn_ubfe>;
defm Sbfe : BitFieldExtract<int_amdgcn_sbfe>;

multiclass SegmentTest<Intrinsic op> {
  let Allow = [StrictFPCalls] in {
    def OfPoison : Fold<(op Poison), (Use Poison)>;
    def OfNull : Fold<(op NullPtr), (Use False)>;
  }
}

defm IsShared : SegmentTest<int_amdgcn_is_shared>;
defm IsPrivate : SegmentTest<int_amdgcn_is_private>;
