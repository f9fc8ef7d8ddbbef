; RUN: %isem-opt -mcpu=gfx90a -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines
; RUN: %isem-opt -mcpu=gfx803 -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines --check-prefix=GFX8

; CHECK: @plain_stop: nothing; agprs 0
; CHECK: @named_handler: everything; agprs unset
; CHECK: @harmless_handler: nothing; agprs 0
; CHECK: @both: everything; agprs unset

; GFX8: @plain_stop: implicitarg-ptr queue-ptr; agprs unset
; GFX8: @named_handler: everything; agprs unset
; GFX8: @harmless_handler: implicitarg-ptr queue-ptr; agprs unset

target triple = "amdgcn-amd-amdhsa"

@where = addrspace(1) global i32 0
define void @on_stop() {
  %z = call i32 @llvm.amdgcn.workitem.id.z()
  store volatile i32 %z, ptr addrspace(1) @where
  ret void
}

define amdgpu_kernel void @plain_stop() {
  call void @llvm.trap()
  unreachable
}

define amdgpu_kernel void @named_handler() {
  call void @llvm.trap() "trap-func-name"="on_stop"
  unreachable
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}

define amdgpu_kernel void @harmless_handler() {
  call void @llvm.trap() nocallback "trap-func-name"="elsewhere"
  unreachable
}

define amdgpu_kernel void @both() {
  call void @llvm.ubsantrap(i8 1) "trap-func-name"="on_stop"
  call void @llvm.ubsantrap(i8 2)
  unreachable
}
