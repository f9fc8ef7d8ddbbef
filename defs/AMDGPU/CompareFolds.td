//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the compares that give a mask of lanes. Their last operand is a
// CmpInst::Predicate: 0 to 15 for floats, and 32 to 41 for integers.
//
//===----------------------------------------------------------------------===//

defvar CodeOfEQ = 32;
defvar CodeOfNE = 33;
defvar CodeOfUGT = 34;
defvar CodeOfSGT = 38;

// For floats, the code has a bit for greater and one for less.
def SwappedPredicate : Formula<llvm_i32_ty, (lanes APInt:$Code),
    (select (IsFloatPredicate $Code),
            (or (and $Code, 9), (or (shl (and $Code, 2), 1),
                                    (lshr (and $Code, 4), 1))),
    (select (icmp_ult $Code, CodeOfUGT), $Code,
            (add (xor (sub $Code, CodeOfUGT), 2), CodeOfUGT)))>;

// What asks whether the compare `Inner` is zero, or is not, as `Outer` says.
def CombinedPredicate
    : Formula<llvm_i32_ty, (lanes APInt:$Outer, APInt:$Inner),
        (select (icmp_eq (i32 $Outer), CodeOfNE), $Inner,
        (select (IsFloatPredicate $Inner), (xor $Inner, 15),
        (select (icmp_ult $Inner, CodeOfUGT), (xor $Inner, 1),
        (add (xor (sub $Inner, CodeOfUGT), 3), CodeOfUGT))))>;

def IsEquality : Criterion<(lanes APInt:$Code),
    (any (icmp_eq (i32 $Code), CodeOfEQ), (icmp_eq $Code, CodeOfNE))>;

//===--- Constants --------------------------------------------------------===//

class OfConstants<dag mask, dag result, list<dag> guards, dag operands,
                      list<Statement> earlier = [], dag holds = (all)>
    : Fold<mask, result, when = holds, where = guards,
           allow = MayRemoveLaneCall, after = earlier, sample = operands>;

defvar ConstantInts = (int_amdgcn_icmp (Scalar Literal:$a), Literal:$b, $code);
defvar IntsDiffer =
    [(IsIntPredicate $code), (not (compare_ints $a, $b, $code))];
defvar IntsAgree = [(compare_ints $a, $b, $code)];

// The function's mode may flush a denormal.
defvar ConstantFloats =
    (int_amdgcn_fcmp (Scalar Literal:$a), Literal:$b, $code);
defvar AreComparable = [(IsFloatPredicate $code),
                        (not (any (is_denormal $a), (is_denormal $b)))];
defvar FloatsDiffer = AreComparable # [(not (compare_floats $a, $b, $code))];
defvar FloatsAgree = AreComparable # [(compare_floats $a, $b, $code)];

// The backend takes a ballot of 32 bits only in a wave of that size.
defvar BallotOfActiveLanes = (int_amdgcn_ballot True);

def IcmpNeverHolds
    : OfConstants<ConstantInts, (Use Zero), IntsDiffer,
                    (example CodeOfNE:$code)>;
def IcmpAlwaysHolds
    : OfConstants<(Scalar (i64 ConstantInts)), BallotOfActiveLanes, IntsAgree,
                    (example CodeOfEQ:$code), [IcmpNeverHolds]>;
def IcmpAlwaysHoldsInWave32
    : OfConstants<(Scalar (i32 ConstantInts)), BallotOfActiveLanes, IntsAgree,
                    (example CodeOfEQ:$code), [IcmpAlwaysHolds],
                    (all IsWave32)>;

def FcmpNeverHolds
    : OfConstants<ConstantFloats, (Use Zero), FloatsDiffer,
                    (example 2:$code)>;
def FcmpAlwaysHolds
    : OfConstants<(Scalar (i64 ConstantFloats)), BallotOfActiveLanes,
                    FloatsAgree, (example 1:$code), [FcmpNeverHolds]>;
def FcmpAlwaysHoldsInWave32
    : OfConstants<(Scalar (i32 ConstantFloats)), BallotOfActiveLanes,
                    FloatsAgree,
                    (example 1:$code), [FcmpAlwaysHolds], (all IsWave32)>;

class ConstantToRight<Intrinsic op, Criterion isValid, int predicate,
                          Fold earlier>
    : Fold<(op AnyConstant:$c, $x, $code),
           (op $x, $c, (SwappedPredicate $code)),
           where = [(not (is_constant $x)), (isValid $code)],
           allow = MayRemoveLaneCall,
           after = [earlier], sample = (example predicate:$code)>;

def IcmpConstantToRight : ConstantToRight<
    int_amdgcn_icmp, IsIntPredicate, CodeOfSGT, IcmpAlwaysHoldsInWave32>;
def FcmpConstantToRight
    : ConstantToRight<int_amdgcn_fcmp, IsFloatPredicate, 4,
                        FcmpAlwaysHoldsInWave32>;

//===--- A vote on a truth ------------------------------------------------===//

class EqualsTrue<BuiltinOperator extend, ConstantOperand truth>
    : Fold<(int_amdgcn_icmp (extend (i1 ?)):$x, truth, CodeOfEQ),
           (int_amdgcn_icmp $x, Zero, CodeOfNE), allow = MayRemoveLaneCall>;

def IcmpZextToNotZero : EqualsTrue<zext, One>;
def IcmpSextToNotZero : EqualsTrue<sext, AllOnes>;

class OfCompare<BuiltinOperator extend, dag compare, dag result,
                    list<dag> guards, dag operands, Fold earlier>
    : Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
               (int_amdgcn_icmp (extend compare), Zero, $code))), result,
           where = [(IsEquality $code)] # guards, allow = MayRemoveLaneCall,
           after = [earlier],
           sample = !con((example CodeOfEQ:$code), operands)>;

class OfFloatCompare<BuiltinOperator extend, Fold earlier>
    : OfCompare<extend,
        (compare_floats (OfTypes<[llvm_float_ty, llvm_half_ty,
                                  llvm_double_ty]> $a),
                        $b, Literal:$inner),
        (int_amdgcn_fcmp $a, $b, (CombinedPredicate $code, $inner)),
        // The backend cannot select the predicates false and true.
        [(icmp_ult (sub $inner, 1), 14)], (example 4:$inner), earlier>;

// Integers of `narrowest` bits and up are widened to the legal `type`.
class OfIntCompare<BuiltinOperator extend, ValueType type, int narrowest,
                       BuiltinOperator widen, dag isOfSign, int predicate,
                       Fold earlier>
    : OfCompare<extend, (compare_ints $a, $b, Literal:$inner),
        (int_amdgcn_icmp (type (widen $a)), (widen $b),
                         (CombinedPredicate $code, $inner)),
        [(all (icmp_uge (width_of $a), narrowest),
              (icmp_ule (width_of $a), type.Size), (IsIntPredicate $inner),
              isOfSign)],
        (example predicate:$inner, type:$a), earlier>;

class OfUnsignedCompare<BuiltinOperator extend, ValueType type,
                            int narrowest, Fold earlier>
    : OfIntCompare<extend, type, narrowest, zext_or_trunc,
                       (icmp_ult $inner, CodeOfSGT), CodeOfUGT, earlier>;
class OfSignedCompare<BuiltinOperator extend, ValueType type, int narrowest,
                          Fold earlier>
    : OfIntCompare<extend, type, narrowest, sext_or_trunc,
                       (icmp_uge $inner, CodeOfSGT), CodeOfSGT, earlier>;

def IcmpOfZextUnsigned16
    : OfUnsignedCompare<zext, i16, 2, IcmpZextToNotZero>;
def IcmpOfZextSigned16
    : OfSignedCompare<zext, i16, 2, IcmpOfZextUnsigned16>;
def IcmpOfZextUnsigned32
    : OfUnsignedCompare<zext, i32, 17, IcmpOfZextSigned16>;
def IcmpOfZextSigned32
    : OfSignedCompare<zext, i32, 17, IcmpOfZextUnsigned32>;
def IcmpOfZextUnsigned64
    : OfUnsignedCompare<zext, i64, 33, IcmpOfZextSigned32>;
def IcmpOfZextSigned64
    : OfSignedCompare<zext, i64, 33, IcmpOfZextUnsigned64>;
def IcmpOfZextFloats : OfFloatCompare<zext, IcmpOfZextSigned64>;

def IcmpOfSextUnsigned16
    : OfUnsignedCompare<sext, i16, 2, IcmpSextToNotZero>;
def IcmpOfSextSigned16
    : OfSignedCompare<sext, i16, 2, IcmpOfSextUnsigned16>;
def IcmpOfSextUnsigned32
    : OfUnsignedCompare<sext, i32, 17, IcmpOfSextSigned16>;
def IcmpOfSextSigned32
    : OfSignedCompare<sext, i32, 17, IcmpOfSextUnsigned32>;
def IcmpOfSextUnsigned64
    : OfUnsignedCompare<sext, i64, 33, IcmpOfSextSigned32>;
def IcmpOfSextSigned64
    : OfSignedCompare<sext, i64, 33, IcmpOfSextUnsigned64>;
def IcmpOfSextFloats : OfFloatCompare<sext, IcmpOfSextSigned64>;
