; RUN: %isem-opt -mcpu=gfx90a -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: @byte_79: implicitarg-ptr; agprs 0
; CHECK: @byte_87: hostcall-ptr implicitarg-ptr; agprs 0
; CHECK: @straddle: hostcall-ptr implicitarg-ptr multigrid-sync-arg; agprs 0
; CHECK: @by_memcpy: hostcall-ptr implicitarg-ptr; agprs 0
; CHECK: @via_helper: hostcall-ptr implicitarg-ptr; agprs 0
; CHECK: @peek: nothing; agprs 0
; CHECK: @escapes: completion-action default-queue heap-ptr hostcall-ptr implicitarg-ptr multigrid-sync-arg queue-ptr; agprs 0
; CHECK: @bounded_index: implicitarg-ptr; agprs 0

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @byte_79(ptr addrspace(1) %out) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %base, i64 79
  %v = load i8, ptr addrspace(4) %at, align 1
  store i8 %v, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @byte_87(ptr addrspace(1) %out) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %base, i64 87
  %v = load i8, ptr addrspace(4) %at, align 1
  store i8 %v, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @straddle(ptr addrspace(1) %out) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %base, i64 84
  %v = load i64, ptr addrspace(4) %at, align 1
  store i64 %v, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @by_memcpy(ptr addrspace(1) %out) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %base, i64 72
  call void @llvm.memcpy.p1.p4.i64(ptr addrspace(1) %out, ptr addrspace(4) %at, i64 16, i1 false)
  ret void
}

define amdgpu_kernel void @via_helper(ptr addrspace(1) %out) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %base, i64 40
  call void @peek(ptr addrspace(4) %at, ptr addrspace(1) %out)
  ret void
}

define void @peek(ptr addrspace(4) %base, ptr addrspace(1) %out) noinline {
  %at = getelementptr i8, ptr addrspace(4) %base, i64 40
  %v = load i64, ptr addrspace(4) %at, align 1
  store i64 %v, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @escapes(ptr addrspace(1) %out) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  store ptr addrspace(4) %base, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @bounded_index(ptr addrspace(1) %out, i64 %n) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %off = and i64 %n, 4
  %at = getelementptr i8, ptr addrspace(4) %base, i64 %off
  %v = load i32, ptr addrspace(4) %at, align 1
  store i32 %v, ptr addrspace(1) %out
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
