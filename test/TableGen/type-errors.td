// A type error points at the operand, shows both types and names the cure.
// RUN: not %tblgen -gen-folds %s 2>&1 | FileCheck %s --strict-whitespace --implicit-check-not=error:

include "AMDGPUSemantics.td"

// CHECK: :[[#@LINE+2]]:10: error: $X is a floating-point type elsewhere, but operand 0 of add takes an integer type; write (to_bits $X)
def Next : Formula<llvm_i32_ty, (elements APFloat:$X),
    (add $X, 1)>;

// CHECK: :[[#@LINE+2]]:14: error: $x is i64, but operand 1 of add takes i32; write (trunc $x)
def Wide : Fold<(int_amdgcn_mbcnt_lo $m, (trunc (i64 $x))),
    (add $m, $x)>;

// CHECK: :[[#@LINE+2]]:15: error: 2 is an integer type, but operand 1 of fmul takes float; write FPValue<"2.0">
def Whole : Fold<(int_amdgcn_rcp (f32 $x)),
    (fmul $x, 2)>;

// CHECK: :[[#@LINE+2]]:31: error: the rule can never fire: $x is float by the type around it, but operand 0 of llvm.amdgcn.mbcnt.lo takes i32; change or remove that type
def Wrapped : Fold<
    (int_amdgcn_mbcnt_lo (f32 $x), ?), (Use Zero)>;

// CHECK: :[[#@LINE+2]]:24: error: the operands of {{.*}}; write Literal:$x there, or ask a query
def NoLiteral : Fold<(int_amdgcn_mbcnt_hi $m, $x), (Use $x),
    where = [(icmp_ult $x, 3)]>;

// CHECK: :[[#@LINE+2]]:10: error: $a is float, but the value that it replaces is <2 x half>; no operator changes
def Shape : Fold<(int_amdgcn_cvt_pkrtz $a, $a),
    (Use $a)>;

// No call has the types that this result would need.
// CHECK: :[[#@LINE+2]]:10: error: $a is an integer type, but the value that it replaces is i32; {{.*}}write a cast
def Forgot : Fold<(int_amdgcn_mbcnt_lo (zext $a), 77),
    (Use $a)>;

// CHECK: isem-tblgen: 7 errors
