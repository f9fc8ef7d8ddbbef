; What a function does not say of its subtarget, or a module of its code object
; version, the compiler's options do.

; REQUIRES: clang
; DEFINE: %{compile} = %clang -O2 -target amdgcn-amd-amdhsa -nogpulib -S -o - %s
; RUN: %{compile} -mcpu=gfx1030 -mwavefrontsize64 -mcode-object-version=4 > %t.stock
; RUN: %{compile} -mcpu=gfx1030 -mwavefrontsize64 -mcode-object-version=4 -fpass-plugin=%plugin > %t
; RUN: FileCheck %s < %t
; RUN: diff %t.stock %t
; RUN: %{compile} -mcpu=gfx942 > %t.stock
; RUN: %{compile} -mcpu=gfx942 -fpass-plugin=%plugin | diff %t.stock -

; By name, nothing is known of the options but the code object version.
; RUN: %isem-opt -passes=isem-fold,isem-attributor -amdhsa-code-object-version=4 -S %s -o %t
; RUN: FileCheck %s --check-prefix=IR < %t
; RUN: %needs < %t | FileCheck %s --check-prefix=NEEDS

target triple = "amdgcn-amd-amdhsa"

; CHECK: v_mbcnt_hi
; IR: call i32 @llvm.amdgcn.mbcnt.hi
define i32 @lane() {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  ret i32 %lane
}

; CHECK: v_mbcnt_hi
; IR: call i32 @llvm.amdgcn.mbcnt.hi
define i32 @lane_on_named_processor() "target-cpu"="gfx1030" {
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 0)
  ret i32 %lane
}

; NEEDS: @hostcall: hostcall-ptr implicitarg-ptr;
; CHECK: .value_kind: hidden_hostcall_buffer
define amdgpu_kernel void @hostcall(ptr addrspace(1) %out) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %base, i64 24
  %buffer = load i64, ptr addrspace(4) %at
  store i64 %buffer, ptr addrspace(1) %out
  ret void
}

; The stock pass knows that these processors need nothing here.
; NEEDS: @old_processors_need_more: queue-ptr;
define amdgpu_kernel void @old_processors_need_more(ptr addrspace(3) %local, ptr addrspace(1) %out) {
  %flat = addrspacecast ptr addrspace(3) %local to ptr
  store ptr %flat, ptr addrspace(1) %out
  call void @llvm.debugtrap()
  ret void
}
