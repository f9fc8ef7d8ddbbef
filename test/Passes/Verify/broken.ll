; RUN: not %isem-opt -passes=isem-verify -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error:

target triple = "amdgcn-amd-amdhsa"

define void @leaf() {
  call i32 @llvm.amdgcn.workitem.id.y()
  call void asm sideeffect "", "~{a5}"()
  ret void
}

define void @middle() {
  call void @leaf()
  ret void
}

; CHECK:      error: function 'top' breaks its promise "amdgpu-no-workitem-id-y":
; CHECK-NEXT:   'top' calls 'middle'
; CHECK-NEXT:   'middle' calls 'leaf'
; CHECK-NEXT:   'leaf' calls 'llvm.amdgcn.workitem.id.y'
; CHECK-NEXT:   record: AMDGPU/InputUses.td: Reads<WorkItemIdY>
; CHECK-NEXT: error: function 'top' breaks its promise "amdgpu-agpr-alloc"="4":
; CHECK-NEXT:   'top' calls 'middle'
; CHECK-NEXT:   'middle' calls 'leaf'
; CHECK-NEXT:   'leaf' asks for 6 registers
define amdgpu_kernel void @top() "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-agpr-alloc"="4" {
  call void @middle()
  ret void
}

; CHECK:      error: a call in 'site' breaks its promise "amdgpu-no-workitem-id-y":
; CHECK-NEXT:   'site' calls 'leaf'
; CHECK-NEXT:   'leaf' calls 'llvm.amdgcn.workitem.id.y'
define void @site() {
  call void @leaf() "amdgpu-no-workitem-id-y" "amdgpu-agpr-alloc"="6"
  ret void
}

; CHECK:      error: function 'hidden' breaks its promise "amdgpu-no-heap-ptr":
; CHECK-NEXT:   'hidden' calls 'llvm.amdgcn.implicitarg.ptr'
; CHECK-NEXT:   'hidden' reads the hidden argument at offset 96
define i8 @hidden() "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %base, i64 99
  %v = load i8, ptr addrspace(4) %at
  ret i8 %v
}

; CHECK: error: function 'x_in_helper' breaks its promise "amdgpu-no-workitem-id-x":
define void @x_in_helper() "amdgpu-no-workitem-id-x" {
  call i32 @llvm.amdgcn.workitem.id.x()
  ret void
}

; CHECK: error: a call in 'intrinsic_site' breaks its promise "amdgpu-no-dispatch-id":
define void @intrinsic_site() {
  call i64 @llvm.amdgcn.dispatch.id() "amdgpu-no-dispatch-id"
  ret void
}
