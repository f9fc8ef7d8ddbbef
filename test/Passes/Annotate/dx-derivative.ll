; A derivative reads the other lanes of its quad, which may not enter %edge.
; REQUIRES: llvm-22
; RUN: %isem-opt -passes='isem-annotate,function(instcombine)' -S %s | FileCheck %s
; RUN: %isem-opt -passes=isem-annotate %s | opt -passes=instcombine -S | FileCheck %s
; RUN: opt -passes=instcombine -S %s | FileCheck %s --check-prefix=STOCK

; CHECK-LABEL: @slope(
; CHECK-NEXT: entry:
; CHECK-NEXT: @llvm.dx.ddx.coarse
; CHECK-LABEL: @slope_pinned(
; CHECK-NEXT: entry:
; CHECK-NEXT: @llvm.dx.ddx.coarse

; STOCK: edge:
; STOCK-NEXT: @llvm.dx.ddx.coarse

target triple = "dxil-pc-shadermodel6.5-compute"

define float @slope(float %u, i1 %on_edge) {
entry:
  %du = call float @llvm.dx.ddx.coarse.f32(float %u)
  br i1 %on_edge, label %edge, label %flat
edge:
  %r = fmul float %du, 3.0
  ret float %r
flat:
  ret float 0.0
}

define float @slope_pinned(float %u, i1 %on_edge) {
entry:
  %du = call float @llvm.dx.ddx.coarse.f32(float %u) convergent
  br i1 %on_edge, label %edge, label %flat
edge:
  %r = fmul float %du, 3.0
  ret float %r
flat:
  ret float 0.0
}
