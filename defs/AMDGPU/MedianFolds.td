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

def Fmed3OfPoison
    : Fold<(int_amdgcn_fmed3 (EitherOrder Poison, ?), ?), (Use Poison),
         allow = [StrictFPCalls]>;
def Fmed3OfPoisonLast : Fold<(int_amdgcn_fmed3 ?, ?, Poison), (Use Poison),
                                allow = [StrictFPCalls],
                                after = [Fmed3OfPoison]>;

//===--- Two NaNs ---------------------------------------------------------===//

def Fmed3AfterTwoNaNs
    : Fold<(int_amdgcn_fmed3 NaN, NaN, $x), (Use $x),
         where = [(keeps_denormals $x)],
         after = [Fmed3OfPoisonLast]>;
def Fmed3BeforeTwoNaNs
    : Fold<(int_amdgcn_fmed3 (EitherOrder $x, NaN:$a), NaN:$b), (Use $x),
         where = [(keeps_denormals $x),
                  (not (any (is_signaling $a), (is_signaling $b)))],
         after = [Fmed3AfterTwoNaNs]>;

//===--- Constants with a signaling NaN -----------------------------------===//

class OfSignalingConstants<dag result, dag mode, list<dag> guards,
                               Fold earlier>
    : Fold<(int_amdgcn_fmed3 Literal:$a, Literal:$b, Literal:$c), result,
           when = mode, after = [earlier],
           where = [(any (is_signaling $a), (is_signaling $b),
                         (is_signaling $c)),
                    (not (any (is_denormal $a), (is_denormal $b),
                              (is_denormal $c)))] # guards,
           sample = (example "snan":$b)>;

def QuietedNaN
    : Formula<llvm_anyfloat_ty, (lanes APFloat:$X), (canonicalize $X)>;

def Fmed3OfSignalingInIEEEMode : OfSignalingConstants<
    (QuietedNaN $c), (all IEEEModeIsOn), [], Fmed3BeforeTwoNaNs>;
def Fmed3OfSignaling : OfSignalingConstants<
    (LeastOfThree $a, $b, $c), (all IEEEModeIsOff),
    [(not (all (is_nan $a), (is_nan $b), (is_nan $c)))],
    Fmed3OfSignalingInIEEEMode>;

//===--- To a minimum or a maximum ----------------------------------------===//

defvar QuietParameter = "nofpclass(snan)";
defvar NeitherSignals = (all (never_signaling $x), (never_signaling $y));
defvar NotBothConstants = (not (all (is_constant $x), (is_constant $y)));

class ToExtreme<dag call, Intrinsic extreme, list<dag> guards, Fold earlier,
                    dag mode = (all), dag operands = (example)>
    : Fold<call, (CopyFlags (extreme $x, $y)), when = mode, where = guards,
           after = [earlier], sample = operands>;

// A NaN is ignored, and undef may be one.
class ToMinimumNum<dag call, list<dag> guards, Fold earlier>
    : ToExtreme<call, int_minimumnum, guards, earlier, (all IEEEModeIsOff)>;
class ToMinNum<dag call, list<dag> guards, Fold earlier>
    : ToExtreme<call, int_minnum, guards # [NeitherSignals], earlier, (all),
                    (example QuietParameter:$x, QuietParameter:$y)>;

defvar WithUndef = (int_amdgcn_fmed3 (EitherOrder Undef, $x), $y);
defvar WithUndefLast = (int_amdgcn_fmed3 $x, $y, Undef);
defvar WithNaN = (int_amdgcn_fmed3 (EitherOrder NaN:$nan, $x), $y);
defvar WithNaNLast = (int_amdgcn_fmed3 $x, $y, NaN:$nan);
defvar NaNIsQuiet = [NotBothConstants, (not (is_signaling $nan))];

def Fmed3OfUndef : ToMinimumNum<WithUndef, [], Fmed3OfSignaling>;
def Fmed3OfUndefLast : ToMinimumNum<WithUndefLast, [], Fmed3OfUndef>;
def Fmed3OfNaN
    : ToMinimumNum<WithNaN, [NotBothConstants], Fmed3OfUndefLast>;
def Fmed3OfNaNLast
    : ToMinimumNum<WithNaNLast, [NotBothConstants], Fmed3OfNaN>;
def QuietFmed3OfUndef : ToMinNum<WithUndef, [], Fmed3OfNaNLast>;
def QuietFmed3OfUndefLast
    : ToMinNum<WithUndefLast, [], QuietFmed3OfUndef>;
def QuietFmed3OfNaN
    : ToMinNum<WithNaN, NaNIsQuiet, QuietFmed3OfUndefLast>;
def QuietFmed3OfNaNLast
    : ToMinNum<WithNaNLast, NaNIsQuiet, QuietFmed3OfNaN>;
def NoNaNsFmed3OfUndef
    : ToExtreme<(HasFlags<[nnan]> WithUndef), int_minnum, [],
                  QuietFmed3OfNaNLast>;
def NoNaNsFmed3OfUndefLast
    : ToExtreme<(HasFlags<[nnan]> WithUndefLast), int_minnum, [],
                  NoNaNsFmed3OfUndef>;

// Beside a NaN, an infinity would be one of the two numbers that are left.
class OfInfinity<dag call, Intrinsic extreme, list<dag> guards,
                     Fold earlier>
    : ToExtreme<call, extreme,
                    [NotBothConstants,
                     (all (never_nan $x), (never_nan $y))] # guards,
                    earlier, (all),
                    (example "nofpclass(nan zero sub)":$x,
                             "nofpclass(nan)":$y)>;

defvar NotBothZeros = [(any (all (never_zero $x), (never_denormal $x)),
                            (all (never_zero $y), (never_denormal $y)))];
def PlusInfinityFP : FPValue<"inf">;
def MinusInfinityFP : FPValue<"-inf">;

def Fmed3OfInfinity
    : OfInfinity<(int_amdgcn_fmed3 (EitherOrder PlusInfinityFP, $x), $y),
                   int_maxnum, [], NoNaNsFmed3OfUndefLast>;
def Fmed3OfInfinityLast
    : OfInfinity<(int_amdgcn_fmed3 $x, $y, PlusInfinityFP), int_maxnum, [],
                   Fmed3OfInfinity>;
def Fmed3OfMinusInfinity
    : OfInfinity<(int_amdgcn_fmed3 (EitherOrder MinusInfinityFP, $x), $y),
                   int_minnum, NotBothZeros, Fmed3OfInfinityLast>;
def Fmed3OfMinusInfinityLast
    : OfInfinity<(int_amdgcn_fmed3 $x, $y, MinusInfinityFP), int_minnum,
                   NotBothZeros, Fmed3OfMinusInfinity>;

//===--- Halves -----------------------------------------------------------===//

def Fmed3OfHalves
    : Fold<(f32 (int_amdgcn_fmed3 (OneUse (from_half $x)),
                                (OneUse (from_half $y)),
                                (OneUse (from_half $z)))),
         (CopyFlags (fpext (int_amdgcn_fmed3 $x, $y, $z))),
         when = (all IsGFX9Plus), after = [Fmed3OfMinusInfinityLast],
         where = [(keeps_denormals $x), (not (all (is_constant $x),
                                                  (is_constant $y),
                                                  (is_constant $z)))]>;

//===--- Constants to the right -------------------------------------------===//

// The order of two zeros matters only if no operand is above them.
class MoveConstant<dag call, dag result, list<dag> guards, Fold earlier,
                       dag mode = (all), dag operands = (example)>
    : Fold<call, (CopyFlags result), when = mode, after = [earlier],
           sample = operands, where = [(not (is_constant $x)),
                    (any (all (never_zero $c), (never_denormal $c)),
                         (all (never_zero $y), (never_denormal $y),
                              (never_negative $y)))] # guards>;

defvar ConstantInMiddle = (int_amdgcn_fmed3 $y, Literal:$c, $x);
defvar ConstantLast = (int_amdgcn_fmed3 $y, $x, $c);

def Fmed3ConstantFromFirst
    : MoveConstant<(int_amdgcn_fmed3 Literal:$c, $x, $y),
                     (int_amdgcn_fmed3 $x, $c, $y), [], Fmed3OfHalves>;
def Fmed3ConstantToLast
    : MoveConstant<ConstantInMiddle, ConstantLast, [],
                     Fmed3ConstantFromFirst, (all IEEEModeIsOff)>;
def QuietFmed3ConstantToLast
    : MoveConstant<ConstantInMiddle, ConstantLast,
                     [NeitherSignals, (never_signaling $c)],
                     Fmed3ConstantToLast,
                     (all), (example QuietParameter:$x, QuietParameter:$y)>;
