; RUN: %isem-opt -passes=isem-fold -S %s | FileCheck %s

target triple = "dxil-pc-shadermodel6.5-compute"

; CHECK-LABEL: @mad(
; CHECK-NEXT: %r = add <3 x i16> %x, %c
define <3 x i16> @mad(<3 x i16> %x, <3 x i16> %c) {
  %r = call <3 x i16> @llvm.dx.umad(<3 x i16> splat (i16 1), <3 x i16> %x, <3 x i16> %c)
  ret <3 x i16> %r
}

; CHECK-LABEL: @saturate(
; CHECK-NEXT: ret <4 x float> <float 0.000000e+00, float 1.000000e+00, float 5.000000e-01, float 0.000000e+00>
define <4 x float> @saturate() {
  %r = call <4 x float> @llvm.dx.saturate(<4 x float> <float 0x7FF8000000000000, float 7.0, float 0.5, float -2.0>)
  ret <4 x float> %r
}

; CHECK-LABEL: @sign(
; CHECK-NEXT: ret <3 x i32> <i32 -1, i32 0, i32 1>
define <3 x i32> @sign() {
  %r = call <3 x i32> @llvm.dx.sign(<3 x i64> <i64 -9, i64 0, i64 9>)
  ret <3 x i32> %r
}

; CHECK-LABEL: @crossed(
; CHECK-NEXT: ret <2 x i32> <i32 2, i32 -5>
define <2 x i32> @crossed(<2 x i32> %x) {
  %r = call <2 x i32> @llvm.dx.sclamp(<2 x i32> %x, <2 x i32> <i32 8, i32 -5>, <2 x i32> <i32 2, i32 -5>)
  ret <2 x i32> %r
}

; One fold enables the next, and what is left unused goes.
; CHECK-LABEL: @fixed_point(
; CHECK-NEXT: ret void
define void @fixed_point(<2 x i32> %x, i32 %y) {
  %square = mul i32 %y, %y
  %dot = call i32 @llvm.dx.udot(<2 x i32> %x, <2 x i32> zeroinitializer)
  %mad = call i32 @llvm.dx.imad(i32 %square, i32 %dot, i32 0)
  %any = call i1 @llvm.dx.any(i32 %mad)
  call void @llvm.dx.discard(i1 %any)
  ret void
}
