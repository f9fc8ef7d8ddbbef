; Needs that appear only when the code generator expands an instruction.

; RUN: %isem-opt -passes=isem-attributor -mcpu=gfx803 -S %s -o %t
; RUN: %needs < %t | FileCheck %s -DAPERTURE=implicitarg-ptr --check-prefixes=CHECK,OLD
; RUN: %isem-opt -passes=isem-attributor -mcpu=gfx803 -amdhsa-code-object-version=4 -S %s \
; RUN:   | %needs | FileCheck %s -DAPERTURE=queue-ptr --check-prefixes=CHECK,OLD
; RUN: %isem-opt -passes=isem-attributor -mcpu=gfx900 -S %s \
; RUN:   | %needs | FileCheck %s -DAPERTURE=nothing --check-prefixes=CHECK,NEW

; The pipelines take back what the stock pass promised, from the callers too.
; RUN: %isem-opt -passes='amdgpu-attributor,isem-attributor<correct>' -mcpu=gfx803 -S %s \
; RUN:   | %needs | FileCheck %s -DAPERTURE=implicitarg-ptr --check-prefixes=CHECK,OLD

target triple = "amdgcn-amd-amdhsa"

; CHECK: @wide_add: [[APERTURE]];
define void @wide_add(ptr %p) {
  atomicrmw add ptr %p, i64 1 monotonic
  ret void
}

; CHECK: @caller: [[APERTURE]];
define amdgpu_kernel void @caller(ptr %p) {
  call void @wide_add(ptr %p)
  ret void
}

; CHECK: @exchange_pointer: [[APERTURE]];
define void @exchange_pointer(ptr %p) {
  cmpxchg ptr %p, ptr null, ptr %p monotonic monotonic
  ret void
}

; CHECK: @exchange_pointer_not_private: [[APERTURE]];
define void @exchange_pointer_not_private(ptr %p) {
  cmpxchg ptr %p, ptr null, ptr %p seq_cst seq_cst, !noalias.addrspace !{i32 5, i32 6}
  ret void
}

; CHECK: @late_zero: [[APERTURE]];
define void @late_zero(ptr %p, i32 %x) {
  %known = call i1 @llvm.is.constant.i32(i32 %x)
  %zero = zext i1 %known to i32
  atomicrmw or ptr %p, i32 %zero seq_cst
  ret void
}

; CHECK: @not_local: [[APERTURE]];
define void @not_local(ptr %p) {
  atomicrmw fadd ptr %p, double 1.0 monotonic, !noalias.addrspace !{i32 3, i32 4}
  ret void
}

; CHECK: @or_zero: [[APERTURE]];
define i32 @or_zero(ptr %p) {
  %old = atomicrmw or ptr %p, i32 0 seq_cst
  ret i32 %old
}

; LLVM 21 leaves a narrower scope than the system's alone.
; RUN: %needs < %t | FileCheck %s --check-prefix=SCOPE \
; RUN:   -DAPERTURE=%if llvm-21 %{nothing%} %else %{implicitarg-ptr%}
; SCOPE: @subtract_zero_on_agent: [[APERTURE]];
define i16 @subtract_zero_on_agent(ptr %p) {
  %old = atomicrmw sub ptr %p, i16 0 syncscope("agent") release
  ret i16 %old
}

; CHECK: @other_atomics: nothing;
define void @other_atomics(ptr %p, ptr addrspace(1) %global, i32 %bits) {
  atomicrmw add ptr %p, i32 1 monotonic
  atomicrmw or ptr %p, i32 %bits monotonic
  atomicrmw or ptr %p, i32 0 acquire
  atomicrmw or ptr %p, i32 0 syncscope("agent") seq_cst, !amdgpu.no.remote.memory !{}
  atomicrmw add ptr addrspace(1) %global, i64 1 monotonic
  atomicrmw add ptr %p, i64 1 monotonic, !noalias.addrspace !{i32 5, i32 6}
  store atomic i64 0, ptr %p monotonic, align 8
  ret void
}

; CHECK: @move_to_local: [[APERTURE]];
define void @move_to_local(ptr addrspace(3) %to, ptr %from, i32 %n) {
  call void @llvm.memmove(ptr addrspace(3) %to, ptr %from, i32 %n, i1 false)
  ret void
}

; CHECK: @long_move: [[APERTURE]];
define void @long_move(ptr addrspace(5) %to, ptr %from) {
  call void @llvm.memmove(ptr addrspace(5) %to, ptr %from, i64 1025, i1 false)
  ret void
}

; CHECK: @other_copies: nothing;
define void @other_copies(ptr addrspace(3) %local, ptr addrspace(1) %global, ptr %flat, i32 %n) {
  call void @llvm.memcpy(ptr addrspace(3) %local, ptr %flat, i32 %n, i1 false)
  call void @llvm.memmove(ptr addrspace(3) %local, ptr addrspace(1) %global, i32 %n, i1 false)
  call void @llvm.memmove(ptr addrspace(1) %global, ptr %flat, i32 %n, i1 false)
  call void @llvm.memmove(ptr addrspace(3) %local, ptr %flat, i32 1024, i1 false)
  ret void
}

; CHECK: @variadic: nothing;
define void @variadic(...) {
  ret void
}

; OLD: @variadic_call: flat-scratch-init [[APERTURE]];
; NEW: @variadic_call: flat-scratch-init;
define amdgpu_kernel void @variadic_call() {
  call void (...) @variadic(i32 1)
  ret void
}

; CHECK: @hooked: everything;
define void @hooked() "instrument-function-exit-inlined"="__cyg_profile_func_exit" {
  ret void
}

; CHECK: @calls_hooked: everything;
define amdgpu_kernel void @calls_hooked() {
  call void @hooked()
  ret void
}
