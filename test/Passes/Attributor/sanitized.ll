; Calls to the runtime are added later, so no promise can cover them.
; RUN: %isem-opt -mcpu=gfx90a -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: @checked: everything; agprs unset
; CHECK: @promises_anyway: everything; agprs unset
; CHECK: @caller: everything; agprs unset
; CHECK: @other_sanitizer: everything; agprs unset

target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global i32 poison
define amdgpu_kernel void @checked() sanitize_address {
  store i32 5, ptr addrspace(3) @tile
  ret void
}
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!1 = !{i32 4, !"nosanitize_address", i32 1}

define void @promises_anyway() sanitize_thread "amdgpu-no-hostcall-ptr" "amdgpu-agpr-alloc"="0" {
  ret void
}

define amdgpu_kernel void @caller() {
  call void @promises_anyway()
  ret void
}

define void @other_sanitizer() sanitize_realtime {
  ret void
}
