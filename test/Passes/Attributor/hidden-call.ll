; The intrinsic lacks nocallback, and really calls @reads_row. The stock pass
; misses that, and <recompute> takes back what it promised.
; RUN: %isem-opt -mcpu=gfx90a -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines
; RUN: %isem-opt -mcpu=gfx90a -S %s \
; RUN:   -passes='amdgpu-attributor,isem-attributor<recompute>' | %needs \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: @through_statepoint: everything; agprs unset

target triple = "amdgcn-amd-amdhsa"

@row = addrspace(1) global i32 0
define void @reads_row() {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  store volatile i32 %y, ptr addrspace(1) @row
  ret void
}

define amdgpu_kernel void @through_statepoint() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 0, ptr elementtype(void ()) @reads_row, i32 0, i32 0, i32 0, i32 0)
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
