; REQUIRES: llvm-22
; RUN: %isem-opt -mcpu=gfx1250 -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: @naps: nothing; agprs unset
; CHECK: @rank: nothing; agprs unset
; CHECK: @cluster_row: cluster-id-y; agprs unset

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @naps(i32 %ticks) {
  call void @llvm.amdgcn.s.sleep.var(i32 %ticks)
  ret void
}

define amdgpu_kernel void @rank(ptr addrspace(1) %out) {
  %r = call i32 @llvm.amdgcn.cluster.workgroup.flat.id()
  store i32 %r, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @cluster_row(ptr addrspace(1) %out) {
  %r = call i32 @llvm.amdgcn.cluster.id.y()
  store i32 %r, ptr addrspace(1) %out
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
