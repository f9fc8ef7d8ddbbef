; Of the loads from objects that are never freed, the same ones leave the loop
; as without the flag.
; RUN: %isem-opt -use-dereferenceable-at-point-semantics -S %s \
; RUN:   -passes='isem-annotate,function(loop-mssa(licm))' \
; RUN:   | FileCheck %s --check-prefixes=CHECK,AT-POINT --implicit-check-not=inttoptr
; RUN: opt -passes='function(loop-mssa(licm))' -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

declare void @opaque()
declare void @use(...)

; CHECK-LABEL: @mixed(
; CHECK-DAG: %last = load
; CHECK-DAG: %hidden = load
; CHECK-DAG: %either = load
; CHECK: {{^}}outer:
; CHECK: {{^}}read:
; CHECK: %volatile = load
; CHECK: %past_end = load
; CHECK: %before_start = load
; CHECK: %overaligned = load
; CHECK: %indexed = load
; AT-POINT: %unmarked = load
define amdgpu_kernel void @mixed(i1 noundef %c, i1 %d, i1 %e, i1 %f, i64 %n) {
entry:
  %args = call align 16 dereferenceable(16) ptr addrspace(4) @llvm.amdgcn.kernarg.segment.ptr()
  %implicit = call dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %buffer = call dereferenceable(16) ptr addrspace(4) @llvm.amdgcn.implicit.buffer.ptr()
  br label %outer
outer:
  call void @opaque()
  br label %inner
inner:
  call void @opaque()
  br i1 %d, label %read, label %latch
read:
  %at12 = getelementptr i8, ptr addrspace(4) %args, i64 12
  %last = load i32, ptr addrspace(4) %at12
  %hidden = load i32, ptr addrspace(4) %implicit
  %chosen = select i1 %c, ptr addrspace(4) %args, ptr addrspace(4) %implicit
  %either = load i32, ptr addrspace(4) %chosen
  %volatile = load volatile i32, ptr addrspace(4) %args
  %past_end = load i64, ptr addrspace(4) %at12, align 4
  %before = getelementptr i8, ptr addrspace(4) %args, i64 -4
  %before_start = load i32, ptr addrspace(4) %before
  %overaligned = load i32, ptr addrspace(4) %args, align 32
  %atn = getelementptr i8, ptr addrspace(4) %args, i64 %n
  %indexed = load i8, ptr addrspace(4) %atn
  %unmarked = load i32, ptr addrspace(4) %buffer
  call void (...) @use(i32 %last, i32 %hidden, i32 %either, i64 %past_end, i32 %before_start, i32 %overaligned, i8 %indexed, i32 %unmarked)
  br label %latch
latch:
  br i1 %e, label %inner, label %outer.latch
outer.latch:
  br i1 %f, label %outer, label %exit
exit:
  ret void
}

; The size is promised only where the call runs.
; CHECK-LABEL: @promised_in_a_branch(
; CHECK: {{^}}read:
; CHECK: %v = load
define amdgpu_kernel void @promised_in_a_branch(i1 %c, i1 %d) {
entry:
  br label %loop
loop:
  call void @opaque()
  br i1 %c, label %read, label %latch
read:
  %args = call dereferenceable(16) ptr addrspace(4) @llvm.amdgcn.kernarg.segment.ptr()
  %v = load i32, ptr addrspace(4) %args
  call void (...) @use(i32 %v)
  br label %latch
latch:
  br i1 %d, label %loop, label %exit
exit:
  ret void
}
