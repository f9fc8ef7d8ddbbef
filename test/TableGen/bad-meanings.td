// RUN: not %tblgen -gen-folds %s 2>&1 | FileCheck %s --implicit-check-not=error:

include "AMDGPUSemantics.td"

let Source = "A test" in {
// CHECK-DAG: :[[@LINE+1]]:1: error: a meaning starts with a call, as in (int_foo $x, ?)
def : Meaning<(int_amdgcn_perm 1, $b, $c), (Use $b)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.perm takes 3 operands, not 1
def : Meaning<(int_amdgcn_perm $a), (Use $a)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: $d is not bound here
def : Meaning<(int_amdgcn_perm $a, $b, $c), (add $a, $d)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: two values are named $a
def : Meaning<(int_amdgcn_perm $a, $b, ?), (add (ctpop $b):$a, $a)>;
// CHECK-DAG: :[[@LINE+1]]:45: error: the result of icmp_eq is i1, but its place takes i32; write (zext ...)
def : Meaning<(int_amdgcn_perm $a, $b, ?), (icmp_eq $a, $b)>;
// CHECK-DAG: :[[@LINE+1]]:51: error: nothing says what type the result of zext has; write it as in (i32 ...)
def : Meaning<(int_amdgcn_perm $a, ?, ?), (trunc (zext $a))>;
// CHECK-DAG: :[[@LINE+1]]:1: error: zext cannot make i32 of i32
def : Meaning<(int_amdgcn_perm $a, ?, ?), (zext $a)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: 'int_ctpop' cannot be an operator here in a meaning
def : Meaning<(int_amdgcn_perm $a, ?, ?), (int_ctpop $a)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.sin is overloaded, and none of the meaning's Types and Elements fits it
def : Meaning<(int_amdgcn_sin $x), (Unknown<"sin"> $x)>;
let Types = [llvm_i32_ty, llvm_i64_ty] in
// CHECK-DAG: :[[@LINE+1]]:1: error: the term does not fit the overload i64 (i64, i32, i32)
def : Meaning<(int_amdgcn_ubfe $x, $offset, ?), (lshr $x, $offset)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a meaning is for at most one result
def : Meaning<(int_amdgcn_div_scale $a, ?, ?), (Use $a)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: Reciprocal may decline, so it cannot stand in a meaning
def : Meaning<(int_amdgcn_rcp_legacy $x), (Reciprocal $x)>;
}
// CHECK-DAG: :[[@LINE+1]]:1: error: a meaning must cite its source
def : Meaning<(int_amdgcn_perm $a, ?, ?), (Use $a)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a waiver must give its reason
def : Waiver<KillOfTrue, " ">;

// CHECK-DAG: :[[@LINE+1]]:5: error: 'Endless' cannot be an operator here in a formula
def Endless : Criterion<(elements APInt:$X), (Endless $X)>;

// Each doubles the last.
def Twice0 : Formula<llvm_i32_ty, (elements APInt:$X), (add $X, $X)>;
foreach N = 1...10 in {
  defvar Last = !cast<Formula>("Twice" # !sub(N, 1));
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: with its helpers, the term has more operands than the limit of 4096
  def Twice # N : Formula<llvm_i32_ty, (elements APInt:$X), (Last (Last $X))>;
}

// CHECK-DAG: :[[@LINE+1]]:1: error: a rule cannot use (icmp_eq (Unknown<"f"> $x), $x): the compiler cannot know f
def : Fold<(int_amdgcn_sffbh Literal:$x), (Use 0), where = [(icmp_eq (Unknown<"f"> $x), $x)]>;
// CHECK-DAG: :[[@LINE+1]]:62: error: the operands of {{.*}} must be names that the pattern binds to a Literal
def : Fold<(int_amdgcn_sffbh $x), (Use 0), where = [(icmp_eq $x, 0)]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: 'umin' cannot be an operator here in a result
def : Fold<(int_amdgcn_sffbh $x), (umin $x, 1)>;
// CHECK-DAG: :[[@LINE+1]]:50: error: zext may not be able to make an integer type of i32
def : Fold<(Scalar (int_amdgcn_mul_u24 $x, 1)), (zext $x)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: the rule can never fire: zext cannot make i32 of i64
def : Fold<(int_amdgcn_mulhi_u24 (zext (i64 ?)), ?), (Use 0)>;
