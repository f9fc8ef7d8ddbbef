// RUN: %tblgen -lint %s 2>&1 | FileCheck %s --check-prefixes=CHECK,QUIET --implicit-check-not=warning:
// RUN: %tblgen -lint-all %s 2>&1 | FileCheck %s --check-prefixes=CHECK,ALL
// RUN: not %tblgen -lint -DMISSPELT %s 2>&1 | FileCheck %s --check-prefix=MISSPELT

include "DirectXSemantics.td"

// The fork's findings come first, though the project's sort before them.
// CHECK: lint.td:[[@LINE+1]]:1: warning: Memory<[IntrNoMem]> is redundant for llvm.dx.frac
def : Override<[int_dx_frac], [Memory<[IntrNoMem]>]>;
// CHECK: IntrinsicsDirectX.td:{{[0-9]+}}:5: warning: llvm.dx.wave.any should not have IntrNoSync
// CHECK: lint.td:[[@LINE+1]]:1: note: Lacks<IntrNoSync>
def : Semantics<[int_dx_wave_any], [Lacks<IntrNoSync>]>;

// QUIET: DirectX/Effects.td: {{[1-9][0-9]*}} to fix in LLVM, {{[0-9]+}} redundant in the records (-lint-all lists them)

// ALL: IntrinsicsDirectX.td:{{[0-9]+}}:5: warning: llvm.dx.dot2 should not have Commutative
// ALL: Effects.td:{{[0-9]+}}:1: note: Lacks<Commutative>: The first two operands
// ALL: warning: llvm.dx.wave.get.lane.count is memory(readwrite) and should be memory(none)

// CHECK: DirectX: {{[1-9][0-9]*}} to fix in LLVM, {{[1-9]}} redundant in the records

// On the project's records there is only the summary, whose count is that of the
// full list.
// RUN: %tblgen -lint -Werror %defs/AMDGPUSemantics.td > %t 2>&1
// RUN: not grep -v 'to fix in LLVM' %t
// RUN: %tblgen -lint-all %defs/AMDGPUSemantics.td 2>&1 | tee %t.all | grep -c 'warning: .* should' >> %t
// RUN: FileCheck %s --check-prefix=COUNT < %t
// COUNT: AMDGPU: [[#FIXES:]] to fix in LLVM, 0 redundant in the records
// COUNT-NEXT: {{^}}[[#FIXES]]{{$}}
// RUN: grep 'IntrinsicsAMDGPU.td:.*llvm.amdgcn.s.sleep.var is a leaf and should have IntrNoCallback' %t.all

def : SemanticsIfExists<["int_dx_not_yet_invented"], [IsConvergent]>;

#ifdef MISSPELT
// MISSPELT: lint.td:[[@LINE+1]]:18: error: Variable not defined: 'int_dx_not_yet_invented'
def : Semantics<[int_dx_not_yet_invented], [IsConvergent]>;
#endif
