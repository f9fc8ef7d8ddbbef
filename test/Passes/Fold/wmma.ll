; REQUIRES: llvm-22
; RUN: %isem-opt -passes=isem-fold -S %s | FileCheck %s
; RUN: opt -passes=instcombine -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK: f8f6f4.v8f32.v12i32.v8i32(i32 2, <12 x i32> %{{.*}}, i32 4, <8 x i32> %
define <8 x float> @f(<16 x i32> %a, <16 x i32> %b, <8 x float> %c) {
  %r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 2, <16 x i32> %a, i32 4, <16 x i32> %b, i16 0, <8 x float> %c)
  ret <8 x float> %r
}
