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
