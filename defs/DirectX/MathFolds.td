//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the DirectX intrinsics that compute within one lane. A reason quotes
// the DXIL operation, or what the backend expands the intrinsic to. DXIL may
// flush denormals, so the formulas decline those.
//
//===----------------------------------------------------------------------===//

let TriedInOrder = true, Reason = "IMad and UMad are a * b + c, wrapping." in
multiclass MultiplyAdd<Intrinsic op> {
  def ByZero : Fold<(op (EitherOrder ?, Zero), $c), (Use $c)>;
  def ByOne : Fold<(op (EitherOrder $a, One), $c), (add $a, $c)>;
  def PlusZero : Fold<(op $a, $b, Zero), (mul $a, $b)>;
}

defm Imad : MultiplyAdd<int_dx_imad>;
defm Umad : MultiplyAdd<int_dx_umad>;

let Reason = "Every product in the sum is zero." in {
  def SdotWithZero : Fold<(int_dx_sdot (EitherOrder ?, Zero)), (Use Zero)>;
  def UdotWithZero : Fold<(int_dx_udot (EitherOrder ?, Zero)), (Use Zero)>;
  def SignedDot4AddWithZero : Fold<
      (int_dx_dot4add_i8packed $sum, (EitherOrder ?, Zero)), (Use $sum)>;
  def UnsignedDot4AddWithZero : Fold<
      (int_dx_dot4add_u8packed $sum, (EitherOrder ?, Zero)), (Use $sum)>;
}

let TriedInOrder = true,
    Reason = "With one component, it asks whether that one is not zero." in
multiclass Reduction<Intrinsic op> {
  def OfBool : Fold<(op (Scalar (i1 $x))), (Use $x)>;
  def OfInteger
      : Fold<(op (Scalar (OfType<llvm_anyint_ty> $x))), (icmp_ne $x, Zero)>;
  def OfFloat : Fold<(op (Scalar (OfType<llvm_anyfloat_ty> $x))),
                     (fcmp_une $x, PosZeroFP)>;
}

defm Any : Reduction<int_dx_any>;
defm All : Reduction<int_dx_all>;

def IntSign : Formula<llvm_anyint_ty, (elements APInt:$X),
    (select (icmp_slt $X, 0), -1, (select (icmp_eq $X, 0), 0, 1))>;
def FloatSign : Formula<llvm_anyint_ty, (elements APFloat:$X),
    (select (any (is_nan $X), (is_zero $X)), 0,
    (select (is_negative $X), -1, 1)),
    domain = [(not (is_denormal $X))]>;

let Reason = "Sign is (0 < x) - (x < 0), with signed or ordered compares." in {
  def SignOfInteger
      : Fold<(int_dx_sign (OfType<llvm_anyint_ty> Literal:$c)), (IntSign $c)>;
  def SignOfFloat : Fold<(int_dx_sign (OfType<llvm_anyfloat_ty> Literal:$c)),
                         (FloatSign $c)>;
}

def IsInfinite : Formula<llvm_i1_ty, (elements APFloat:$X), (is_infinite $X)>;
def IsinfOfLiteral : Fold<(int_dx_isinf Literal:$c), (IsInfinite $c),
                          reason = "IsInf is true of both infinities.">;

#ifdef LLVM_22_OR_LATER
def IsNotANumber : Formula<llvm_i1_ty, (elements APFloat:$X), (is_nan $X)>;
def IsnanOfLiteral : Fold<(int_dx_isnan Literal:$c), (IsNotANumber $c),
                          reason = "IsNaN is true of every NaN.">;
#endif
