//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of fmed3. In IEEE mode, a signaling NaN in either of its first two
// operands makes it give the third, so they cannot be moved or dropped freely.
//
//===----------------------------------------------------------------------===//

def QuietedNaN
    : Formula<llvm_anyfloat_ty, (elements APFloat:$X), (canonicalize $X)>;

def MedianOfNumbers : Formula<llvm_anyfloat_ty,
    (elements APFloat:$A, APFloat:$B, APFloat:$C), (Use $Median),
    domain = [(not (any (is_nan $A), (is_nan $B), (is_nan $C))),
              (not (all (is_zero (OrderedMedian $A, $B, $C):$Median),
                        (is_negative $Median)))]>;

let TriedInOrder = true in {

let Allow = [StrictFPCalls] in {
  def Fmed3OfPoison
      : Fold<(int_amdgcn_fmed3 (EitherOrder Poison, ?), ?), (Use Poison)>;
  def Fmed3OfPoisonLast : Fold<(int_amdgcn_fmed3 ?, ?, Poison), (Use Poison)>;
}

//===--- Two NaNs ---------------------------------------------------------===//

def Fmed3AfterTwoNaNs : Fold<(int_amdgcn_fmed3 NaN, NaN, $x), (Use $x),
                             where = [(keeps_denormals $x)]>;
def Fmed3BeforeTwoNaNs
    : Fold<(int_amdgcn_fmed3 (EitherOrder $x, NaN:$a), NaN:$b), (Use $x),
           where = [(keeps_denormals $x),
                    (not (any (is_signaling $a), (is_signaling $b)))]>;

//===--- Constants with a signaling NaN -----------------------------------===//

defvar OneSignals =
    (any (is_signaling $a), (is_signaling $b), (is_signaling $c));
defvar NoneIsDenormal =
    (not (any (is_denormal $a), (is_denormal $b), (is_denormal $c)));

def Fmed3OfSignalingInIEEEMode
    : Fold<(int_amdgcn_fmed3 Literal:$a, Literal:$b, Literal:$c),
           (QuietedNaN $c), when = (all IEEEModeIsOn),
           where = [OneSignals, NoneIsDenormal], sample = (example "snan":$b)>;
def Fmed3OfSignaling
    : Fold<(int_amdgcn_fmed3 Literal:$a, Literal:$b, Literal:$c),
           (LeastOfThree $a, $b, $c), when = (all IEEEModeIsOff),
           where = [OneSignals, NoneIsDenormal,
                    (not (all (is_nan $a), (is_nan $b), (is_nan $c)))],
           sample = (example "snan":$b)>;

// In IEEE mode, such a constant decides the result alone.
let When = (all IEEEModeIsOn) in {
  def Fmed3AfterSignaling
      : Fold<(int_amdgcn_fmed3 (EitherOrder Literal:$a, ?), $x), (Use $x),
             where = [(is_signaling $a), (never_nan $x), (keeps_denormals $x)],
             sample = (example "snan":$a, "nofpclass(nan)":$x)>;
  def Fmed3OfSignalingLast
      : Fold<(int_amdgcn_fmed3 ?, ?, Literal:$c), (QuietedNaN $c),
             where = [(is_signaling $c)], sample = (example "snan":$c)>;
}

// The meaning folds the constants that no mode would flush.
def Fmed3OfDenormals
    : Fold<(int_amdgcn_fmed3 Literal:$a, Literal:$b, Literal:$c),
           (MedianOfNumbers $a, $b, $c),
           where = [(keeps_denormals $a), (not NoneIsDenormal)],
           sample = (example "0x1p-140":$b)>;

//===--- To a minimum or a maximum ----------------------------------------===//

// With the constant $c in any place, the call is `extreme` of $x and $y.
multiclass Fmed3With<ConstantOperand constant, Intrinsic extreme,
                     dag when = (all), list<dag> where = [],
                     dag sample = (example)> {
  let When = when, Where = where, Example = sample in {
    def "" : Fold<(int_amdgcn_fmed3 (EitherOrder constant:$c, $x), $y),
                  (CopyFlags (extreme $x, $y))>;
    def Last : Fold<(int_amdgcn_fmed3 $x, $y, constant:$c),
                    (CopyFlags (extreme $x, $y))>;
  }
}

defvar NotBothConstants = (not (all (is_constant $x), (is_constant $y)));
defvar NeitherSignals = (all (never_signaling $x), (never_signaling $y));
defvar QuietSample = (example "nofpclass(snan)":$x, "nofpclass(snan)":$y);

// A NaN is ignored, and undef may be one.
defm Fmed3OfUndef
    : Fmed3With<Undef, int_minimumnum, when = (all IEEEModeIsOff)>;
defm Fmed3OfNaN : Fmed3With<NaN, int_minimumnum, when = (all IEEEModeIsOff),
                            where = [NotBothConstants]>;
defm QuietFmed3OfUndef : Fmed3With<Undef, int_minnum, where = [NeitherSignals],
                                   sample = QuietSample>;
defm QuietFmed3OfNaN : Fmed3With<NaN, int_minnum,
    where = [NotBothConstants, (not (is_signaling $c)), NeitherSignals],
    sample = QuietSample>;

def NoNaNsFmed3OfUndef
    : Fold<(HasFlags<[nnan]> (int_amdgcn_fmed3 (EitherOrder Undef, $x), $y)),
           (CopyFlags (int_minnum $x, $y))>;
def NoNaNsFmed3OfUndefLast
    : Fold<(HasFlags<[nnan]> (int_amdgcn_fmed3 $x, $y, Undef)),
           (CopyFlags (int_minnum $x, $y))>;

// Beside a NaN, an infinity would be one of the two numbers that are left.
defvar NeitherIsNaN = (all (never_nan $x), (never_nan $y));
defvar NumbersSample =
    (example "nofpclass(nan zero sub)":$x, "nofpclass(nan)":$y);

defm Fmed3OfInfinity : Fmed3With<FPValue<"inf">, int_maxnum,
    where = [NotBothConstants, NeitherIsNaN], sample = NumbersSample>;
defm Fmed3OfMinusInfinity : Fmed3With<FPValue<"-inf">, int_minnum,
    where = [NotBothConstants, NeitherIsNaN,
             (any (all (never_zero $x), (never_denormal $x)),
                  (all (never_zero $y), (never_denormal $y)))],
    sample = NumbersSample>;

//===--- Halves -----------------------------------------------------------===//

def Fmed3OfHalves
    : Fold<(f32 (int_amdgcn_fmed3 (OneUse (from_half $x)),
                                  (OneUse (from_half $y)),
                                  (OneUse (from_half $z)))),
           (CopyFlags (fpext (int_amdgcn_fmed3 $x, $y, $z))),
           when = (all IsGFX9Plus),
           where = [(any (keeps_denormals $x), (flushes_denormals $x)),
                    (not (all (is_constant $x), (is_constant $y),
                              (is_constant $z)))]>;

//===--- Constants to the right -------------------------------------------===//

// The order of two zeros matters only if no operand is above them.
defvar OrderIsFree =
    (any (all (never_zero $c), (never_denormal $c)),
         (all (never_zero $y), (never_denormal $y), (never_negative $y)));

def Fmed3ConstantFromFirst
    : Fold<(int_amdgcn_fmed3 Literal:$c, $x, $y),
           (CopyFlags (int_amdgcn_fmed3 $x, $c, $y)),
           where = [(not (is_constant $x)), OrderIsFree]>;
def Fmed3ConstantToLast
    : Fold<(int_amdgcn_fmed3 $y, Literal:$c, $x),
           (CopyFlags (int_amdgcn_fmed3 $y, $x, $c)),
           when = (all IEEEModeIsOff),
           where = [(not (is_constant $x)), OrderIsFree]>;
def QuietFmed3ConstantToLast
    : Fold<(int_amdgcn_fmed3 $y, Literal:$c, $x),
           (CopyFlags (int_amdgcn_fmed3 $y, $x, $c)),
           where = [(not (is_constant $x)), OrderIsFree, NeitherSignals,
                    (never_signaling $c)], sample = QuietSample>;

} // TriedInOrder
