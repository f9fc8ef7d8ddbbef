// A pattern matches more than its text suggests, and a proof covers that too.
// RUN: not isem-prove %s -only='My*' | FileCheck %s

include "AMDGPUSemantics.td"

let TargetPrefix = "amdgcn" in {
  foreach Name = ["lax", "picky", "picky_too"] in
    def int_amdgcn_ # Name : DefaultAttrsIntrinsic<[llvm_i32_ty], [llvm_i32_ty],
        [IntrNoMem] # !if(!eq(Name, "lax"), []<IntrinsicProperty>,
                          [NoUndef<ArgIndex<0>>])>;
}
foreach Copy = [int_amdgcn_lax, int_amdgcn_picky, int_amdgcn_picky_too] in {
  def : Semantics<[Copy], [NeedsNothing]>;
  def : Meaning<(Copy $x), (Use $x), "This test">;
}

// CHECK: MyNoUndefKept: proved
def MyNoUndefKept : Fold<(int_amdgcn_picky_too $x), (int_amdgcn_picky $x)>;

// CHECK: MyFlagsMatter: proved
def MyFlagsMatter : Fold<(int_amdgcn_perm ?, (add ?, ?):$sum, 0x03020100), (Use $sum)>;

// CHECK: MyWholeWaveFits: proved
def MyWholeWaveFits : Fold<
    (int_amdgcn_ubfe (i32 (trunc (int_ctpop (i64 (int_amdgcn_ballot True))))):$n, 0, 7),
    (Use $n)>;

// CHECK: error: MyNoUndefAdded: refuted
// CHECK: $x = i32 poison
// CHECK: the result has undefined behavior
def MyNoUndefAdded : Fold<(int_amdgcn_lax $x), (int_amdgcn_picky $x)>;

// CHECK: error: MyOddWidth: refuted
// CHECK: $narrow = i25
def MyOddWidth : Fold<(i32 (Scalar (int_amdgcn_mul_u24 (zext $narrow):$x, 1))), (Use $x)>;

// CHECK: error: MyManyWidths: not proved (it matches more than 1024 sets of types
def MyManyWidths : Fold<(int_amdgcn_sad_u8 (zext ?), (zext ?), (zext ?)), (Use 0)>;

// CHECK: error: MyWholeWave: refuted
// CHECK: active in a wave of 64: lane 0, lane 1, {{.*}}, lane 63
def MyWholeWave : Fold<(int_amdgcn_kill (icmp_ne (i64 (int_amdgcn_ballot True)), -1)), (Erase),
                       allow = [RemovingSideEffects, RemovingConvergent]>;

// With nsw, the sum may be poison where the select does not pick it.
// CHECK: error: MyFlagsIgnored: refuted
// CHECK: a flag makes poison of {{add|sub}}({{.*}}) may be true
// CHECK: the result gives i32 poison
def MyFlagsIgnored : Fold<(int_amdgcn_sffbh (i32 (select ?, (sub (add $x, 1), 1):$same, $x))),
                          (int_amdgcn_sffbh $same)>;
