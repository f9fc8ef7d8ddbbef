// RUN: not isem-prove %s -only='llvm.amdgcn.local.*' | FileCheck %s --implicit-check-not=error:

include "AMDGPUSemantics.td"

let TargetPrefix = "amdgcn" in {
  foreach Name = ["count", "masked"] in
    def int_amdgcn_local_ # Name : DefaultAttrsIntrinsic<
        [llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty], [IntrNoMem]>;
  foreach Name = ["add", "copy", "kept", "opaque"] in
    def int_amdgcn_local_ # Name : DefaultAttrsIntrinsic<
        [llvm_float_ty], [llvm_float_ty, llvm_float_ty], [IntrNoMem]>;
}

let Source = "A test" in {
  def : Meaning<(int_amdgcn_local_count $x, $sum), (add (ctpop $x), $sum)>;
  let PropagatesPoison = false in
  def : Meaning<(int_amdgcn_local_masked $x, $y),
                (select (icmp_eq $y, 0), 0, $x)>;
  def : Meaning<(int_amdgcn_local_add $a, $b), (fadd $a, $b)>;
  def : Meaning<(int_amdgcn_local_copy $a, ?),
                (select (is_nan $a), NaN, $a)>;
  def : Meaning<(int_amdgcn_local_kept $a, $b),
                (select (all (may_keep_nan), (is_nan $a)), $a, (fadd $a, $b))>;
}

// CHECK-DAG: local.count ResultIs<{{.*}} 32))>: proved (1 overload)
def : KnownResult<(int_amdgcn_local_count ?, $sum), (add $sum, (up_to 32))>;
// CHECK-DAG: :[[@LINE+1]]: error: llvm.amdgcn.local.count {{.*}}: refuted
def : KnownResult<(int_amdgcn_local_count ?, $sum), (add $sum, (up_to 31))>;
// CHECK-DAG: operand 0 = i32 -1
// CHECK-DAG: local.masked ResultIs<{{.*}}>: proved
def : KnownResult<(int_amdgcn_local_masked $x, ?), (up_to $x)>;

// CHECK-DAG: local.add ResultIsCanonical<>: proved
// CHECK-DAG: local.kept ResultIsCanonical<>: proved
def : Semantics<[int_amdgcn_local_add, int_amdgcn_local_kept],
                [ResultIsCanonical<>]>;
// It flushes no denormal.
// CHECK-DAG: :[[@LINE+2]]: error: llvm.amdgcn.local.copy ResultIsCanonical<>: refuted
// CHECK-DAG: local.copy ResultIsNever<[fcSNan]>: proved
def : Semantics<[int_amdgcn_local_copy],
                [ResultIsCanonical<>, ResultIsNever<[fcSNan]>]>;

// Two infinities can cancel.
// CHECK-DAG: :[[@LINE+1]]: error: llvm.amdgcn.local.add ResultIsNever<{{.*}}: refuted
def : Semantics<[int_amdgcn_local_add], [ResultIsNever<[fcNan],
    [OperandIsNever<0, [fcNan]>, OperandIsNever<1, [fcNan]>]>]>;
// CHECK-DAG: local.add ResultIsNever<{{.*}}[fcNan, fcInf]>]>: proved
def : Semantics<[int_amdgcn_local_add], [ResultIsNever<[fcNan],
    [OperandIsNever<0, [fcNan]>, OperandIsNever<1, [fcNan, fcInf]>]>]>;

// CHECK-DAG: local.opaque {{.*}}: waived (Our manual)
def : Semantics<[int_amdgcn_local_opaque],
                [ResultIsNever<[fcInf], waiver = "Our manual">]>;

// CHECK-DAG: {{^}}10 facts, 6 proved, 1 waived, 3 refuted
