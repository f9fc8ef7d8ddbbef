// Records in the forms and with the names that the manual and the references of
// a0f92e9 show. That release gives the same lines for them.

// RUN: %tblgen -Werror -gen-json %s -o %t.json
// RUN: %python %S/Inputs/show.py %t.json | FileCheck %s --implicit-check-not=ReadlaneOfShl

include "AMDGPUSemantics.td"

// CHECK-DAG: llvm.amdgcn.is.shared NeedsNothing
def : Override<[int_amdgcn_is_shared], [NeedsNothing]>;
// CHECK-DAG: llvm.amdgcn.s.nop Needs<[HeapPtr], when = (all V5, IsWave32)>
def : SemanticsIfExists<["int_amdgcn_s_nop"], [Needs<[HeapPtr], when = (all V5, IsWave32)>]>;
def : Semantics<[int_amdgcn_lerp], [ResultIsDivergent<>]>;

// The project's rules can be withdrawn by name.
def : Without<[ReadlaneOfShl]>;

// A fork's rule can wait for them, and use their helpers.
// CHECK: {{^}}IcmpOfZextSigned16
// CHECK-NEXT: {{^}}Mirror Fold<
// CHECK-NEXT: {{^}}IcmpOfZextUnsigned32
let Example = (example 38:$code) in
def Mirror : Fold<(int_amdgcn_icmp (add $x, 1):$sum, (sub $y, 1):$rest, $code),
                  (int_amdgcn_icmp $rest, $sum, (SwappedPredicate $code)),
                  where = [(IsIntPredicate $code)], allow = [RemovingConvergent],
                  after = [IcmpOfZextSigned16]>;

// CHECK: {{^}}UbfeMaskOffset
// CHECK-NEXT: {{^}}LowByte Fold<(int_amdgcn_ubfe $x, 0, 8), (and $x, 255)>
// CHECK-NEXT: {{^}}UbfeToShift Fold<
def LowByte : Fold<(int_amdgcn_ubfe $x, 0, 8), (and $x, 255)>;
def : FoldOrder<[UbfeMaskOffset, LowByte, UbfeToShift]>;
