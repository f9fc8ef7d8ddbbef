; Loads of constant memory escape `memory(none)`, and may be folded late.

; RUN: %isem-opt -mcpu=gfx803 -passes='cgscc(function-attrs),isem-attributor' -S %s -o %t
; RUN: %needs < %t | FileCheck %s
; RUN: %isem-opt -mcpu=gfx803 -S %s \
; RUN:   -passes='cgscc(function-attrs),amdgpu-attributor,isem-attributor<correct>' | %needs | FileCheck %s
; RUN: llc %t -o - | FileCheck %s --check-prefix=ASM

target triple = "amdgcn-amd-amdhsa"

@tile = addrspace(3) global i32 poison
@table = available_externally addrspace(4) constant ptr addrspacecast (ptr addrspace(3) @tile to ptr)
@first = available_externally addrspace(4) constant { ptr addrspace(4), ptr addrspace(4) } { ptr addrspace(4) @second, ptr addrspace(4) @table }
@second = available_externally addrspace(4) constant ptr addrspace(4) @first

declare i64 @unseen(ptr addrspace(4) captures(none)) memory(none) "amdgpu-no-hostcall-ptr"

define i64 @get(ptr addrspace(4) %p) noinline {
  %at = getelementptr i8, ptr addrspace(4) %p, i64 24
  %value = load i64, ptr addrspace(4) %at
  ret i64 %value
}

define i64 @forward(ptr addrspace(4) %p) noinline {
  %value = call i64 @get(ptr addrspace(4) %p)
  ret i64 %value
}

; CHECK: @pure_callee: hostcall-ptr implicitarg-ptr;
; ASM: .value_kind: hidden_hostcall_buffer
; ASM: .name: pure_callee
define amdgpu_kernel void @pure_callee(ptr addrspace(1) %out) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %value = call i64 @forward(ptr addrspace(4) %base)
  store i64 %value, ptr addrspace(1) %out
  ret void
}

; The callee does not ask for the buffer itself, but may read it all the same.
; CHECK: @pure_declaration: everything;
define i64 @pure_declaration() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %value = call i64 @unseen(ptr addrspace(4) %base)
  ret i64 %value
}

; CHECK: @folded_load: queue-ptr;
define amdgpu_kernel void @folded_load(ptr addrspace(1) %out) {
  %p = load ptr, ptr addrspace(4) @table
  store ptr %p, ptr addrspace(1) %out
  ret void
}

; CHECK: @enters_cycle: queue-ptr;
define amdgpu_kernel void @enters_cycle(ptr addrspace(1) %out) {
  %p = load ptr addrspace(4), ptr addrspace(4) @first
  store ptr addrspace(4) %p, ptr addrspace(1) %out
  ret void
}

; CHECK: @within_cycle: queue-ptr;
define amdgpu_kernel void @within_cycle(ptr addrspace(1) %out) {
  %p = load ptr addrspace(4), ptr addrspace(4) @second
  store ptr addrspace(4) %p, ptr addrspace(1) %out
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 400}
