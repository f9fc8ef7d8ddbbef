; RUN: %isem-opt -mcpu=gfx90a -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: @reads_row: workitem-id-y; agprs 0
; CHECK: @replaceable: everything; agprs unset
; CHECK: @templated: everything; agprs unset
; CHECK: @calls_weak: everything; agprs unset
; CHECK: @calls_odr: everything; agprs unset
; CHECK: @calls_alias: workitem-id-y; agprs 0
; CHECK: @unknown: everything; agprs unset
; CHECK: @listed: workitem-id-y; agprs 0
; CHECK: @marked_site: all but dispatch-ptr; agprs unset

target triple = "amdgcn-amd-amdhsa"

@row = addrspace(1) global i32 0
@second_name = alias void (), ptr @reads_row
define void @reads_row() {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  store volatile i32 %y, ptr addrspace(1) @row
  ret void
}

define weak void @replaceable() { ret void }

define linkonce_odr void @templated() { ret void }

define amdgpu_kernel void @calls_weak() {
  call void @replaceable()
  ret void
}

define amdgpu_kernel void @calls_odr() {
  call void @templated()
  ret void
}

define amdgpu_kernel void @calls_alias() {
  call void @second_name()
  ret void
}

define amdgpu_kernel void @unknown(ptr %fn) {
  call void %fn()
  ret void
}

define amdgpu_kernel void @listed(ptr %fn) {
  call void %fn(), !callees !{ptr @reads_row}
  ret void
}

define amdgpu_kernel void @marked_site(ptr %fn) {
  call void %fn() "amdgpu-no-dispatch-ptr"
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
