; Lowering LDS adds reads of the kernel's id. Past an indirect call, it leaves
; an internal function's promise not to read it, so the caller would not pass it.

; RUN: %isem-opt -mcpu=gfx90a -passes='default<O0>' -S %s -o %t
; RUN: %needs < %t | FileCheck %s
; RUN: %isem-opt -passes=amdgpu-lower-module-lds -S %t | %needs | FileCheck %s --check-prefix=LOWERED
; RUN: %isem-opt -mcpu=gfx90a -passes='amdgpu-attributor,isem-attributor<correct>' -S %s \
; RUN:   | %needs | FileCheck %s
; RUN: not %isem-opt -mcpu=gfx90a -passes=amdgpu-attributor,isem-verify -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VERIFY
; RUN: %isem-opt -mcpu=gfx90a -passes='print<isem>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=WHY

target triple = "amdgcn-amd-amdhsa"

@tile = external addrspace(3) global [0 x i32]

; CHECK: @internal_user: implicitarg-ptr lds-kernel-id;
; LOWERED: @internal_user: implicitarg-ptr lds-kernel-id;
; VERIFY: function 'internal_user' breaks its promise "amdgpu-no-lds-kernel-id"
; WHY: 'internal_user' uses the address of a global below an indirect call
define internal void @internal_user() {
  store i32 1, ptr addrspace(3) @tile
  ret void
}

define void @external_user() {
  store i32 2, ptr addrspace(3) @tile
  ret void
}

; CHECK: @between: implicitarg-ptr lds-kernel-id;
; LOWERED: @between: implicitarg-ptr lds-kernel-id;
define internal void @between() {
  call void @external_user()
  ret void
}

; CHECK: @beside: implicitarg-ptr;
; LOWERED: @beside: implicitarg-ptr lds-kernel-id;
define void @beside() {
  store i32 3, ptr addrspace(3) @tile
  ret void
}

define void @target() noinline optnone {
  call void @internal_user()
  call void @between()
  call void @beside()
  ret void
}

define amdgpu_kernel void @indirect(i1 %which) {
  %callee = select i1 %which, ptr @target, ptr @beside
  call void %callee()
  ret void
}

; CHECK: @only_direct: implicitarg-ptr;
; LOWERED: @only_direct: implicitarg-ptr lds-kernel-id;
define internal void @only_direct() {
  store i32 4, ptr addrspace(3) @tile
  ret void
}

define amdgpu_kernel void @direct() {
  call void @only_direct()
  ret void
}
