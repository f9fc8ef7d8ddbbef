// A proof takes from a query what it promises, and no more.
// RUN: not isem-prove %s -only='Wrong*' | FileCheck %s
// RUN: isem-prove %s -only='Right*' | FileCheck %s --check-prefix=RIGHT

include "AMDGPUSemantics.td"

// RIGHT: 3 rules, 3 proved

defvar ByOne = (Scalar (i32 (int_amdgcn_mul_u24 $x, One)));
def RightKnownBits : Fold<ByOne, (Use $x),
    where = [(icmp_eq (lshr (known_zeros $x), 24), 255)]>;
def RightRange : Fold<ByOne, (Use $x), where = [(icmp_ult (known_umax $x), 1000)]>;
def RightDemand : Fold<(int_amdgcn_mul_i24 $x, ?), (DemandBits $x, 0xFFFFFF)>;

// CHECK: error: WrongKnownBits: refuted
def WrongKnownBits : Fold<ByOne, (Use $x),
    where = [(icmp_eq (lshr (known_zeros $x), 25), 127)]>;
// CHECK: error: WrongRange: refuted
def WrongRange : Fold<ByOne, (Use $x), where = [(icmp_ult (known_umin $x), 1000)]>;
// CHECK: error: WrongDemand: refuted
def WrongDemand : Fold<(int_amdgcn_mulhi_i24 $x, ?), (DemandBits $x, 0x7FFFFF)>;

// A value that is not known to be a NaN may still be one.
// CHECK: error: WrongDenial: refuted
def WrongDenial : Fold<(int_amdgcn_class $x, 3), (Use True),
                       where = [(not (never_nan $x))]>;

// CHECK: error: WrongDenormal: refuted
// CHECK: operands are flushed: true
def WrongDenormal
    : Fold<(int_amdgcn_fmul_legacy $a, $b), (fmul $a, $b),
           where = [(never_zero $a), (never_zero $b)]>;

let Allow = [RemovingConvergent] in {
// CHECK: error: WrongUniformity: refuted
def WrongUniformity
    : Fold<(int_amdgcn_readfirstlane (any_binary $x, $y):$op),
           (Again $op, (int_amdgcn_readfirstlane $x), $y)>;

// CHECK: error: WrongPredicate: refuted
def WrongPredicate
    : Fold<(int_amdgcn_icmp (zext (compare_ints (i32 $a), $b, Literal:$code)), Zero, 32),
           (int_amdgcn_icmp $a, $b, $code), where = [(IsIntPredicate $code)]>;
}

// CHECK: error: WrongMatrix: not proved {{.*}}it depends on Unknown<
def WrongMatrix : Fold<(ScaledMfmaMatrix (i32 $m), 2:$format),
                       (ScaledMfmaMatrix (FirstElements<4> $m), $format),
                       allow = [RewritingInACycle]>;
