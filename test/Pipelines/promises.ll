; A pipeline keeps the promises that nothing visible contradicts.

; DEFINE: %{check} = -mcpu=gfx803 -S %s | %needs | FileCheck %s
; RUN: %isem-opt -passes='default<O0>' %{check}
; RUN: %isem-opt -passes='default<O2>' %{check}
; RUN: %isem-opt -passes='lto<O2>' %{check}
; RUN: %isem-opt -passes='thinlto<O2>' %{check}
; RUN: %isem-opt -passes='amdgpu-attributor,isem-attributor<correct>' %{check} --check-prefixes=CHECK,STOCK

target triple = "amdgcn-amd-amdhsa"

declare void @external()

; CHECK: @calls_declaration: all but heap-ptr implicitarg-ptr;
define amdgpu_kernel void @calls_declaration() #0 {
  call void @external()
  ret void
}

; CHECK: @calls_pointer: all but heap-ptr
define amdgpu_kernel void @calls_pointer(ptr %callee) #0 {
  call void %callee()
  ret void
}

; CHECK: @not_optimized: all but heap-ptr implicitarg-ptr;
define void @not_optimized() noinline optnone #0 {
  ret void
}

; The pointer is loaded, or LLVM would infer that it is global.
define internal void @wide_atomic(ptr %slot) noinline {
  %p = load volatile ptr, ptr %slot
  atomicrmw add ptr %p, i64 1 monotonic
  ret void
}

; CHECK: @contradicted: all but heap-ptr;
define amdgpu_kernel void @contradicted(ptr %p) #0 {
  call void @external()
  call void @wide_atomic(ptr %p)
  ret void
}

; The stock pass follows this pointer, and isem does not.
; STOCK: @through_memory: hostcall-ptr implicitarg-ptr;
define amdgpu_kernel void @through_memory(ptr addrspace(1) %out) {
  %slot = alloca ptr addrspace(4), addrspace(5)
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  store ptr addrspace(4) %base, ptr addrspace(5) %slot
  %copy = load ptr addrspace(4), ptr addrspace(5) %slot
  %at = getelementptr i8, ptr addrspace(4) %copy, i64 80
  %buffer = load i64, ptr addrspace(4) %at
  store i64 %buffer, ptr addrspace(1) %out
  ret void
}

; It follows this one too, to a function whose need it overlooks.
; STOCK: @applies: implicitarg-ptr;
define internal void @applies(ptr %callee, ptr %p) noinline {
  call void %callee(ptr %p)
  ret void
}

; STOCK: @through_argument: implicitarg-ptr;
define amdgpu_kernel void @through_argument(ptr %p) {
  call void @applies(ptr @wide_atomic, ptr %p)
  ret void
}

attributes #0 = { "amdgpu-no-heap-ptr" "amdgpu-no-implicitarg-ptr" }
