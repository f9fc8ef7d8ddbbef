// A rule is refused if generated code could not compute its formula.
// RUN: not %tblgen -gen-folds %s 2>&1 | FileCheck %s --implicit-check-not=error:

include "DirectXSemantics.td"

def Root : Formula<llvm_anyfloat_ty, (elements APFloat:$X), (fsqrt $X)>;
def NearRoot : Formula<llvm_anyfloat_ty, (elements APFloat:$X), (fneg (Root $X))>;
// CHECK-DAG: :[[@LINE+1]]:5: error: a rule cannot use NearRoot: generated code cannot compute fsqrt
def OfRoot : Fold<(int_dx_rsqrt Literal:$x), (NearRoot $x)>;

let TargetPrefix = "dx" in
foreach Name = ["pick", "count", "reuse"] in
  def int_dx_ # Name : DefaultAttrsIntrinsic<[llvm_i32_ty],
                                             [llvm_v2i32_ty, llvm_i32_ty], [IntrNoMem]>;

let CheckedAgainst = "A test", Source = "A test" in {
// CHECK-DAG: :[[@LINE+1]]:1: error: a rule cannot use the meaning of llvm.dx.pick: generated code cannot compute this element
def : Meaning<(int_dx_pick $v, $i), (element $v, $i)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a rule cannot use the meaning of llvm.dx.count: generated code cannot compute this lane_id
def : Meaning<(int_dx_count $v, $i), (add (lane_id), $i)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a rule cannot use the meaning of llvm.dx.reuse: $next is used for more than one element
def : Meaning<(int_dx_reuse $v, $i), (sub (element (add $v, 1):$next, 0), (element $next, 1))>;
}
