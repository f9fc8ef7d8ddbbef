; A fold neither adds undefined behaviour nor changes a result.

; RUN: %isem-opt -passes=isem-fold -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @replaced_operand(
; CHECK-NEXT: @llvm.amdgcn.update.dpp.i32(i32 inreg poison, i32 noundef %v,
define i32 @replaced_operand(i32 %old, i32 %v) {
  %r = call i32 @llvm.amdgcn.update.dpp(i32 inreg noundef range(i32 0, 9) %old, i32 noundef %v, i32 273, i32 15, i32 15, i1 true)
  ret i32 %r
}

declare void @use(...)

; CHECK-LABEL: @reciprocals(
; CHECK-NEXT: %float = call
; CHECK-NEXT: %double = call
; CHECK-NEXT: %half = call
; CHECK-NEXT: @use(float %float, double %double, half %half, float 2.500000e-01, float 0xFFF0000000000000, double 0.000000e+00)
define void @reciprocals() {
  %float = call float @llvm.amdgcn.rcp(float 7.0)
  %double = call double @llvm.amdgcn.rcp(double 7.0)
  %half = call half @llvm.amdgcn.rcp(half 3.0)
  %exact = call float @llvm.amdgcn.rcp(float 4.0)
  %zero = call float @llvm.amdgcn.rcp(float -0.0)
  %infinity = call double @llvm.amdgcn.rcp(double 0x7FF0000000000000)
  call void (...) @use(float %float, double %double, half %half, float %exact, float %zero, double %infinity)
  ret void
}
