// RUN: %tblgen -lint %s 2>&1 | FileCheck %s
// RUN: %tblgen -lint %defs/AMDGPU.td 2>&1 | FileCheck %s --check-prefix=AMDGPU
// RUN: not %tblgen -lint -DMISSPELT %s 2>&1 | FileCheck %s --check-prefix=MISSPELT

include "DirectX.td"

// CHECK: IntrinsicsDirectX.td:{{[0-9]+}}:5: warning: llvm.dx.ddx.coarse should have IntrConvergent
// CHECK: Effects.td:{{[0-9]+}}:1: note: IsConvergent: A derivative reads the other lanes
// CHECK: IntrinsicsDirectX.td:{{[0-9]+}}:5: warning: llvm.dx.dot2 should not have Commutative

// CHECK: lint.td:[[@LINE+1]]:1: warning: Memory<[IntrNoMem]> is redundant for llvm.dx.frac
def : Override<[int_dx_frac], [Memory<[IntrNoMem]>]>;

// CHECK: warning: llvm.dx.wave.get.lane.count is memory(readwrite) and should be memory(none)
// CHECK: DirectX: 20 to fix in LLVM, 2 redundant in the records

// AMDGPU: IntrinsicsAMDGPU.td:{{[0-9]+}}:5: warning: llvm.amdgcn.s.sleep.var is a leaf and should have IntrNoCallback
// AMDGPU: AMDGPU: 34 to fix in LLVM, 0 redundant in the records

def : SemanticsIfExists<["int_dx_not_yet_invented"], [IsConvergent]>;

#ifdef MISSPELT
// MISSPELT: lint.td:[[@LINE+1]]:18: error: Variable not defined: 'int_dx_not_yet_invented'
def : Semantics<[int_dx_not_yet_invented], [IsConvergent]>;
#endif
