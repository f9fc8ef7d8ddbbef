; RUN: %isem-opt -mcpu=gfx90a -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines --check-prefix=TRUST
; RUN: %isem-opt -mcpu=gfx90a -passes='isem-attributor<recompute>,isem-verify' -S %s -o %t
; RUN: %needs < %t | FileCheck %s --match-full-lines
; RUN: FileCheck %s --check-prefix=SITE < %t

target triple = "amdgcn-amd-amdhsa"

; TRUST: @liar: nothing; agprs 2,3
; CHECK: @liar: workitem-id-y; agprs 5,5
define void @liar() "amdgpu-no-workitem-id-y" "amdgpu-agpr-alloc"="2,3" {
  call i32 @llvm.amdgcn.workitem.id.y()
  call void asm sideeffect "", "~{a4}"()
  ret void
}

; TRUST: @believer: nothing; agprs 5
; CHECK: @believer: workitem-id-y; agprs 5
; SITE: call void @liar(){{$}}
define amdgpu_kernel void @believer() {
  call void @liar() "amdgpu-no-workitem-id-y"
  ret void
}

; CHECK: @generous: nothing; agprs 64
define void @generous() "amdgpu-agpr-alloc"="64" {
  ret void
}

; The visible body of a replaceable function can contradict it too.
; TRUST: @replaceable: all but dispatch-id heap-ptr; agprs unset
; CHECK: @replaceable: all but heap-ptr; agprs unset
define weak void @replaceable() "amdgpu-no-heap-ptr" "amdgpu-no-dispatch-id" {
  call i64 @llvm.amdgcn.dispatch.id()
  ret void
}

; Of unseen code, only the call site can speak.
; TRUST: @indirect: all but dispatch-id heap-ptr; agprs unset
; CHECK: @indirect: all but heap-ptr; agprs unset
define void @indirect(ptr %fn) "amdgpu-no-dispatch-id" {
  call void %fn() "amdgpu-no-heap-ptr"
  ret void
}
