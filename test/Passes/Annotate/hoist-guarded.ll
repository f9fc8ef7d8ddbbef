; What holds only under a guard must not move above it.

; RUN: %isem-opt -use-dereferenceable-at-point-semantics -passes=isem-annotate -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; The count is poison for 0, so the load cannot move either.
; CHECK-NOT: call noundef i32 @llvm.ctlz
; CHECK: guarded:
; CHECK: load i32
define internal void @guarded_count(i32 noundef %n, ptr addrspace(1) %out, i1 %again) {
entry:
  %packet = call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %next = getelementptr i8, ptr addrspace(4) %packet, i64 4
  %nonzero = icmp ne i32 %n, 0
  br label %loop
loop:
  br i1 %nonzero, label %guarded, label %latch
guarded:
  %zeros = call noundef i32 @llvm.ctlz(i32 %n, i1 true)
  %three = icmp eq i32 %zeros, 3
  %p = select i1 %three, ptr addrspace(4) %packet, ptr addrspace(4) %next
  %v = load i32, ptr addrspace(4) %p, align 4
  store volatile i32 %v, ptr addrspace(1) %out
  br label %latch
latch:
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
