; RUN: %isem-opt -use-dereferenceable-at-point-semantics -S %s \
; RUN:   -passes='isem-annotate,function(loop-mssa(licm))' | FileCheck %s
; RUN: %isem-opt -S %s -passes='isem-annotate,function(loop-mssa(licm))' | FileCheck %s
; RUN: opt -use-dereferenceable-at-point-semantics -S %s \
; RUN:   -passes='function(loop-mssa(licm))' | FileCheck %s --check-prefix=STAYS

; Without the flag LICM needs no help, and the pass moves nothing.
; RUN: %isem-opt -S %s -passes=isem-annotate | FileCheck %s --check-prefix=STAYS

; CHECK: entry:
; CHECK-NEXT: %args = call {{.*}} @llvm.amdgcn.kernarg.segment.ptr()
; CHECK-NEXT: %v = load i32, ptr addrspace(4) %args

; STAYS: read:
; STAYS-NEXT: %v = load

target triple = "amdgcn-amd-amdhsa"

declare void @opaque()
define amdgpu_kernel void @poll(i32 %n, i1 %wanted, ptr addrspace(1) %out) {
entry:
  %args = call align 16 dereferenceable(16) ptr addrspace(4) @llvm.amdgcn.kernarg.segment.ptr()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  call void @opaque()
  br i1 %wanted, label %read, label %latch
read:
  %v = load i32, ptr addrspace(4) %args, !invariant.load !{}
  store volatile i32 %v, ptr addrspace(1) %out
  br label %latch
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
