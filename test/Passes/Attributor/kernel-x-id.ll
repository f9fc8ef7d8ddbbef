; The hardware always gives a kernel its X ids, so it promises not to need them
; while it reads them. Folding those calls would break every 1-D kernel.
; RUN: %isem-opt -mcpu=gfx90a -passes='isem-attributor,function(isem-fold)' -S %s -o %t
; RUN: %needs < %t | FileCheck %s --match-full-lines
; RUN: FileCheck %s --check-prefix=KEPT --implicit-check-not=poison < %t

; CHECK: @lane_in_kernel: nothing; agprs 0
; CHECK: @lane_in_helper: workitem-id-x; agprs 0
; CHECK: @broken_promise: nothing; agprs 0

; KEPT: %lane = call i32 @llvm.amdgcn.workitem.id.x()
; KEPT: %group = call i32 @llvm.amdgcn.workgroup.id.x()
; KEPT: %lane = call i32 @llvm.amdgcn.workitem.id.x()
; KEPT: %row = call i32 @llvm.amdgcn.workitem.id.y()

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @lane_in_kernel(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %sum = add i32 %lane, %group
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define i32 @lane_in_helper() {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  ret i32 %lane
}

define amdgpu_kernel void @broken_promise(ptr addrspace(1) %out) "amdgpu-no-workitem-id-y" {
  %row = call i32 @llvm.amdgcn.workitem.id.y()
  store i32 %row, ptr addrspace(1) %out
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
