; RUN: %isem-opt -mcpu=gfx90a -passes='print<isem>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --match-full-lines

target triple = "amdgcn-amd-amdhsa"

declare void @external()

; CHECK: function 'peek' needs no input
define i64 @peek(ptr addrspace(4) %p) {
  %at = getelementptr i8, ptr addrspace(4) %p, i64 80
  %v = load i64, ptr addrspace(4) %at
  ret i64 %v
}

define void @printf() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  call i64 @peek(ptr addrspace(4) %base)
  ret void
}

define void @detour() {
  call void @printf()
  ret void
}

; The path is the shorter of the two.
; CHECK:      function 'kernel' needs
; CHECK-NEXT:   implicitarg-ptr:
; CHECK-NEXT:     'kernel' calls 'printf'
; CHECK-NEXT:     'printf' calls 'llvm.amdgcn.implicitarg.ptr'
; CHECK-NEXT:     record: AMDGPU/InputUses.td: Reads<ImplicitArgPtr>
; CHECK-NEXT:   hostcall-ptr:
; CHECK-NEXT:     'kernel' calls 'printf'
; CHECK-NEXT:     'printf' calls 'llvm.amdgcn.implicitarg.ptr'
; CHECK-NEXT:     'printf' passes that pointer to 'peek'
; CHECK-NEXT:     'peek' reads the hidden argument at offset 80
; CHECK-NEXT:     record: AMDGPU/Inputs.td: HiddenArgument<HostcallPtr, [5, 6], 80>
define amdgpu_kernel void @kernel() {
  call void @detour()
  call void @printf()
  ret void
}

; CHECK:      function 'indirect' needs
; CHECK-NEXT:   every input:
; CHECK-NEXT:     'indirect' calls an unknown callee
define void @indirect(ptr %fn) {
  call void %fn()
  ret void
}

; CHECK:      function 'calls_out' needs
; CHECK-NEXT:   every input:
; CHECK-NEXT:     'calls_out' calls 'external'
; CHECK-NEXT:     'external' is only declared
define void @calls_out() {
  call void @external()
  ret void
}

; CHECK:      function 'escapes' needs
; CHECK:          'escapes' uses it in a 'store', which may read offset 200
define void @escapes(ptr %out) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  store ptr addrspace(4) %base, ptr %out
  ret void
}
