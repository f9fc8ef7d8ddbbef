; RUN: %isem-opt -passes='default<O2>' -S %s | FileCheck %s

; CHECK-LABEL: @lanes_twice(
; CHECK-NEXT: ret i32 0
; CHECK-LABEL: @twice_saturated(
; CHECK-NEXT: [[ONCE:%.*]] = tail call {{.*}}float @llvm.dx.saturate.f32(float %x)
; CHECK-NEXT: ret float [[ONCE]]
; CHECK-LABEL: @times_zero(
; CHECK-NEXT: ret i32 %c
; CHECK-LABEL: @full_range(
; CHECK-NEXT: ret i32 %x
; CHECK-LABEL: @crossed_bounds(
; CHECK-NEXT: ret i32 2

; LLVM marks dot2 Commutative, but swapping these operands changes its value.
; CHECK-LABEL: @dot_order(
; CHECK-NEXT: @llvm.dx.dot2.f32(float 2.000000e+00, float %a1, float %b0, float %b1)

target triple = "dxil-pc-shadermodel6.5-compute"

define i32 @lanes_twice() {
  %a = call i32 @llvm.dx.wave.get.lane.count()
  %b = call i32 @llvm.dx.wave.get.lane.count()
  %d = sub i32 %a, %b
  ret i32 %d
}

define float @twice_saturated(float %x) {
  %a = call float @llvm.dx.saturate.f32(float %x)
  %b = call float @llvm.dx.saturate.f32(float %a)
  ret float %b
}

define i32 @times_zero(i32 %x, i32 %c) {
  %r = call i32 @llvm.dx.imad.i32(i32 %x, i32 0, i32 %c)
  ret i32 %r
}

define i32 @full_range(i32 %x) {
  %r = call i32 @llvm.dx.uclamp.i32(i32 %x, i32 0, i32 -1)
  ret i32 %r
}

define i32 @crossed_bounds(i32 %x) {
  %r = call i32 @llvm.dx.sclamp.i32(i32 %x, i32 8, i32 2)
  ret i32 %r
}

define float @dot_order(float %a1, float %b0, float %b1) {
  %r = call float @llvm.dx.dot2.f32(float 2.0, float %a1, float %b0, float %b1)
  ret float %r
}
