// What the prover cannot see into is never reported as proved.
// RUN: not isem-prove %s -only='My*' | FileCheck %s
// RUN: %tblgen -gen-docs %s | FileCheck %s --check-prefix=DOCS

include "DirectXSemantics.td"

// CHECK: MyWaived: waived (It is "close" enough.)
// DOCS-DAG: MyWaived{{.*}} | Waived. It is "close" enough. |
def MyWaived : Fold<(int_dx_degrees (int_dx_radians $x)), (Use $x)>;
def : Waiver<MyWaived, "It is \"close\" enough.">;

// CHECK-DAG: [[@LINE+2]]: error: MyNoMeaning: not proved (llvm.dx.thread.id has no meaning)
// DOCS-DAG: MyNoMeaning{{.*}} | None: llvm.dx.thread.id has no meaning |
def MyNoMeaning : Fold<(int_dx_thread_id 3), (Use Zero)>;

def IsSeven : Predicate<(elements APInt:$X), [{ return X == 7; }]>;
// CHECK-DAG: [[@LINE+1]]: error: MyCxx: not proved (the helper IsSeven is C++)
def MyCxx : Fold<(int_dx_firstbitlow Literal:$x), (Use Zero), where = [(IsSeven $x)]>;

def udiv : BinaryInstruction<"UDiv", llvm_anyint_ty>;
// CHECK-DAG: error: MyInstruction: not proved (the instruction udiv has no meaning)
def MyInstruction : Fold<(int_dx_umad $a, 3, 3), (udiv $a, 1)>;

// CHECK-DAG: error: MyType: not proved (it matches none of the overloads that the meanings list)
def MyType : Fold<(int_dx_firstbituhigh (i8 0)), (Use -1)>;

// CHECK-DAG: error: MyResult: not proved (for double (double), llvm.dx.frac has no meaning for double (double))
def MyResult : Fold<(int_dx_saturate (f64 (fneg $x))), (int_dx_frac $x)>;

// A fork's meaning wins.
// CHECK-DAG: error: MyMeaning: refuted
let Types = [llvm_i32_ty] in
def : Meaning<(int_dx_firstbitshigh $x), (Use 1), "A fork's hardware">;
def MyMeaning : Fold<(int_dx_firstbitshigh 0), (Use -1)>;

// CHECK: 7 rules, 1 waived, 1 refuted, 5 not proved
