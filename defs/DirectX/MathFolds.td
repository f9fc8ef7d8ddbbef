//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the DirectX intrinsics that compute within one lane. A reason
// quotes the DXIL operation, or what the backend expands the intrinsic to.
//
//===----------------------------------------------------------------------===//

multiclass MultiplyAdd<Intrinsic op> {
  let Reason = "IMad and UMad are a * b + c, wrapping." in {
    def ByZero : Fold<(op (EitherOrder ?, Zero), $c), (Use $c)>;
    def ByOne : Fold<(op (EitherOrder $a, One), $c), (add $a, $c),
                     after = [!cast<Fold>(NAME # "ByZero")]>;
    def PlusZero : Fold<(op $a, $b, Zero), (mul $a, $b),
                        after = [!cast<Fold>(NAME # "ByOne")]>;
  }
}

defm Imad : MultiplyAdd<int_dx_imad>;
defm Umad : MultiplyAdd<int_dx_umad>;

def UnsignedAtLeast : Criterion<(lanes APInt:$A, APInt:$B), (icmp_uge $A, $B)>;
def SignedAtLeast : Criterion<(lanes APInt:$A, APInt:$B), (icmp_sge $A, $B)>;

multiclass Clamp<Intrinsic op, ConstantOperand min, ConstantOperand max,
                 Predicate atLeast> {
  let Reason = "A clamp is min(max(x, lo), hi)." in {
    def FullRange : Fold<(op $x, min, max), (Use $x)>;
    def EqualBounds : Fold<(op ?, $bound, $bound), (Use $bound)>;
    let Example = (example 8:$lo, 2:$hi) in
    def CrossedBounds : Fold<(op ?, Literal:$lo, Literal:$hi), (Use $hi),
                             where = [(atLeast $lo, $hi)]>;
    def Repeated : Fold<(op (op ?, $lo, $hi):$inner, $lo, $hi), (Use $inner)>;
  }
  def Order : FoldOrder<!foreach(Rule, ["FullRange", "EqualBounds",
                                        "CrossedBounds", "Repeated"],
                                 !cast<Fold>(NAME # Rule))>;
}

defm Uclamp : Clamp<int_dx_uclamp, Zero, AllOnes, UnsignedAtLeast>;
defm Sclamp : Clamp<int_dx_sclamp, SignedMin, SignedMax, SignedAtLeast>;

def Saturated : Formula<llvm_anyfloat_ty, (lanes APFloat:$X),
    (select (any (is_nan $X), (is_negative $X)), PosZeroFP,
    (select (fcmp_ogt $X, FPValue<"1.0">:$One), $One, $X)),
    domain = [(not (is_denormal $X)),
              (not (all (is_zero $X), (is_negative $X)))]>;

let Reason = "Saturate is min(1, max(0, x)), where max ignores a NaN." in {
  def SaturateRepeated
      : Fold<(int_dx_saturate (int_dx_saturate ?):$inner), (Use $inner),
             where = [(no_extra_nsz $inner)]>;
  def SaturateOfLiteral : Fold<(int_dx_saturate Literal:$c), (Saturated $c)>;
}

let Reason = "Every product in the sum is zero." in {
  def SdotWithZero : Fold<(int_dx_sdot (EitherOrder ?, Zero)), (Use Zero)>;
  def UdotWithZero : Fold<(int_dx_udot (EitherOrder ?, Zero)), (Use Zero)>;
  def SignedDot4AddWithZero : Fold<
      (int_dx_dot4add_i8packed $sum, (EitherOrder ?, Zero)), (Use $sum)>;
  def UnsignedDot4AddWithZero : Fold<
      (int_dx_dot4add_u8packed $sum, (EitherOrder ?, Zero)), (Use $sum)>;
}

multiclass Reduction<Intrinsic op> {
  let Reason = "With one component, it asks whether that one is not zero." in {
    def OfBool : Fold<(op (Scalar (OfType<llvm_i1_ty> $x))), (Use $x)>;
    def OfInteger
        : Fold<(op (Scalar (OfType<llvm_anyint_ty> $x))), (icmp_ne $x, Zero),
               after = [!cast<Fold>(NAME # "OfBool")]>;
    def OfFloat : Fold<(op (Scalar (OfType<llvm_anyfloat_ty> $x))),
                       (fcmp_une $x, PosZeroFP)>;
  }
}

defm Any : Reduction<int_dx_any>;
defm All : Reduction<int_dx_all>;

def IntSign : Formula<llvm_anyint_ty, (lanes APInt:$X),
    (select (icmp_slt $X, 0), -1, (select (icmp_eq $X, 0), 0, 1))>;
def FloatSign : Formula<llvm_anyint_ty, (lanes APFloat:$X),
    (select (any (is_nan $X), (is_zero $X)), 0,
    (select (is_negative $X), -1, 1)),
    domain = [(not (is_denormal $X))]>;

let Reason = "Sign is (0 < x) - (x < 0), with signed or ordered compares." in {
  def SignOfInteger
      : Fold<(int_dx_sign (OfType<llvm_anyint_ty> Literal:$c)), (IntSign $c)>;
  def SignOfFloat : Fold<(int_dx_sign (OfType<llvm_anyfloat_ty> Literal:$c)),
                         (FloatSign $c)>;
}

def IsNotANumber : Formula<llvm_i1_ty, (lanes APFloat:$X), (is_nan $X)>;
def IsInfinite : Formula<llvm_i1_ty, (lanes APFloat:$X), (is_infinite $X)>;

def IsinfOfLiteral : Fold<(int_dx_isinf Literal:$c), (IsInfinite $c),
                          reason = "IsInf is true of both infinities.">;
#ifdef LLVM_22_OR_LATER
def IsnanOfLiteral : Fold<(int_dx_isnan Literal:$c), (IsNotANumber $c),
                          reason = "IsNaN is true of every NaN.">;
#endif
