; A rule fires only where the types are those that its result needs.
; RUN: %fork-opt -S -passes=isem-fold %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @same(
; CHECK: ret i64 %inner
define i64 @same(i64 %x) {
  %inner = call i64 @llvm.amdgcn.s.wqm(i64 %x)
  %outer = call i64 @llvm.amdgcn.s.wqm(i64 %inner)
  ret i64 %outer
}

; CHECK-LABEL: @other(
; CHECK: ret i32 %outer
define i32 @other(i64 %x) {
  %inner = call i64 @llvm.amdgcn.s.wqm(i64 %x)
  %outer = call i32 @llvm.amdgcn.s.wqm(i64 %inner)
  ret i32 %outer
}

; CHECK-LABEL: @vector(
; CHECK: call <2 x i32> @llvm.amdgcn.mul.u24
define <2 x i32> @vector(i32 range(i32 0, 9) %x) {
  %product = call <2 x i32> @llvm.amdgcn.mul.u24(i32 %x, i32 4)
  ret <2 x i32> %product
}

; CHECK-LABEL: @user(
; CHECK: ret i64 %both
define i64 @user(i8 %a, i32 %b) {
  %wide = zext i8 %a to i64
  %mask = call i64 @llvm.amdgcn.icmp(i32 %b, i32 0, i32 36)
  %both = and i64 %wide, %mask
  ret i64 %both
}

; CHECK-LABEL: @guarded(
; CHECK: ret i32 %product
define i32 @guarded(i128 range(i128 0, 1) %a, i64 %b) {
  %x = trunc i128 %a to i32
  %y = trunc i64 %b to i32
  %product = call i32 @llvm.amdgcn.mul.u24(i32 %x, i32 %y)
  ret i32 %product
}

; CHECK-LABEL: @listed(
; CHECK-NEXT: (i32 0,
; CHECK-NEXT: (float undef,
define void @listed(ptr addrspace(8) %buffer) {
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 undef, ptr addrspace(8) %buffer, i32 79, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store(float undef, ptr addrspace(8) %buffer, i32 79, i32 0, i32 0)
  ret void
}
