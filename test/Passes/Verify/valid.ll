; A promise about code that cannot be seen may well be true.
; RUN: %if llvm-21 %{ grep -v -F cluster.id.x %s %} %else %{ cat %s %} > %t.ll
; RUN: grep -q @reads_x %t.ll
; RUN: %isem-opt -passes=isem-verify -disable-output %t.ll 2>&1 | count 0
; RUN: %if libclc %{ %isem-opt -passes=isem-verify -disable-output %libclc 2>&1 | count 0 %}
; RUN: %if rocm %{ %isem-opt -passes=isem-verify -disable-output %rocm/ockl.bc 2>&1 | count 0 %}

target triple = "amdgcn-amd-amdhsa"

declare void @external(ptr addrspace(4))

define amdgpu_kernel void @reads_x() "amdgpu-no-workitem-id-x" "amdgpu-no-workgroup-id-x" "amdgpu-no-cluster-id-x" {
  call i32 @llvm.amdgcn.workitem.id.x()
  call i32 @llvm.amdgcn.workgroup.id.x()
  call i32 @llvm.amdgcn.cluster.id.x()
  ret void
}

define void @calls_unseen(ptr %fn, i64 %n) "amdgpu-no-heap-ptr" "amdgpu-agpr-alloc"="0" {
  call void %fn() "amdgpu-no-dispatch-ptr"
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  call void @external(ptr addrspace(4) %base)
  %at = getelementptr i8, ptr addrspace(4) %base, i64 %n
  load i8, ptr addrspace(4) %at
  ret void
}
