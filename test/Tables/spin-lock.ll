; Why s.sleep stays a clobber beside an atomic. Without it, LLVM reads what the
; lock protects through the scalar cache. If that ever ends, the answer
; "with_atomics" can become "never". DropIn/build.test tests the glue.
;
; RUN: llc -mcpu=gfx90a < %s | FileCheck %s --check-prefix=SLEEPS
; RUN: grep -v 'call void' %s | llc -mcpu=gfx90a | FileCheck %s --check-prefix=SPINS
; RUN: isem-query list -table=clobbers_memory=with_atomics | FileCheck %s --check-prefix=TABLE

; SLEEPS: global_atomic_swap
; SLEEPS: global_load_dword
; SPINS: global_atomic_swap
; SPINS: s_load_dword s{{[0-9]+}},
; SPINS-NOT: global_load_dword
; TABLE-DAG: llvm.amdgcn.s.nop
; TABLE-DAG: llvm.amdgcn.s.setprio
; TABLE-DAG: llvm.amdgcn.s.sleep

target triple = "amdgcn-amd-amdhsa"

@lock = addrspace(1) global i32 0
@count = addrspace(1) global i32 0

define amdgpu_kernel void @increment() {
entry:
  br label %wait
wait:
  call void @llvm.amdgcn.s.sleep(i32 1)
  %taken = atomicrmw xchg ptr addrspace(1) @lock, i32 1 acquire
  %free = icmp eq i32 %taken, 0
  br i1 %free, label %locked, label %wait
locked:
  %old = load i32, ptr addrspace(1) @count
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(1) @count
  store atomic i32 0, ptr addrspace(1) @lock release, align 4
  ret void
}
