// A rule that cannot fire is not proved, however right its result is.
// RUN: not isem-prove %s -only='My*' | FileCheck %s

include "DirectXSemantics.td"

// CHECK: MyLongVector: proved (9 overloads)
def MyLongVector : Fold<(int_dx_udot $a, Zero), (Use Zero),
                        where = [(icmp_ugt (elements_of $a), 3)]>;

// CHECK: error: MyLongerVector: not proved (it can never fire:
def MyLongerVector : Fold<(int_dx_sdot $a, ?), (Use Zero),
                          where = [(icmp_ugt (elements_of $a), 4)]>;

// CHECK: error: MyGuards: not proved (it can never fire:
def MyGuards : Fold<(int_dx_firstbitlow Literal:$x), (Use Zero),
                    where = [(icmp_ult $x, 3), (icmp_ugt $x, 7)]>;

// Only poison has such bounds.
// CHECK: error: MyBounds: not proved (it can never fire:
def MyBounds : Fold<(int_dx_firstbituhigh $x), (Use Zero),
                    where = [(icmp_ugt (known_umin $x), (known_umax $x))]>;

// CHECK: error: MyClass: not proved (it can never fire:
def MyClass : Fold<(int_dx_frac NaN:$x), (Use PosZeroFP), where = [(never_nan $x)]>;

// CHECK: error: MyConstant: not proved (it can never fire:
def MyConstant : Fold<(int_dx_rsqrt Literal:$x), (Use $x), where = [(not (is_constant $x))]>;

// CHECK: error: MyDomain: not proved (it can never fire:
def Nowhere : Formula<llvm_anyint_ty, (elements APInt:$X), (Use $X), domain = [(icmp_ult $X, 0)]>;
def MyDomain : Fold<(int_dx_imad Literal:$x, ?, 9), (Nowhere $x)>;

// CHECK: error: MyPredicate: not proved (it can never fire:
def MyPredicate : Fold<(int_dx_wave_any (compare_ints (i32 ?), ?, 5)), (Use True),
                       allow = [RemovingConvergent]>;

// CHECK: error: MyWidth: not proved (it can never fire:
def MyWidth : Fold<(int_dx_firstbitshigh $x), (Use Zero), where = [(icmp_eq (width_of $x), 8)]>;

// CHECK: 9 rules, 1 proved, 8 not proved
