; A member of a family keeps all but the operands that its rule changes.

; RUN: %isem-opt -passes=isem-fold -S %s | FileCheck %s

target triple = "amdgcn-amd-amdpal"

; CHECK-LABEL: @keeps_the_rest(
; CHECK: %r = tail call nnan <4 x float> @llvm.amdgcn.image.sample.1d.v4f32.f32.v8i32.v4i32(i32 15, float noundef %s, <8 x i32> inreg %image, <4 x i32> %sampler, i1 false, i32 0, i32 0) #[[#]] [ "convergencectrl"(token %token) ], !invariant.load
define <4 x float> @keeps_the_rest(float %s, <8 x i32> %image, <4 x i32> %sampler) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  %r = tail call nnan <4 x float> @llvm.amdgcn.image.sample.b.o.1d(i32 15, i32 range(i32 0, 1) 0, float nofpclass(nan) -0.0, float noundef %s, <8 x i32> inreg %image, <4 x i32> %sampler, i1 false, i32 0, i32 0) nomerge [ "convergencectrl"(token %token) ], !invariant.load !{}
  ret <4 x float> %r
}

; CHECK-LABEL: @status_word(
; CHECK-NEXT: %r = call { float, i32 } @llvm.amdgcn.image.load.2d.sl_f32i32s.i16.v8i32(i32 1, i16 -1, i16 7,
define { float, i32 } @status_word(<8 x i32> %image) "target-cpu"="gfx1030" {
  %r = call { float, i32 } @llvm.amdgcn.image.load.mip.2d(i32 1, i32 65535, i32 7, i32 0, <8 x i32> %image, i32 1, i32 0)
  ret { float, i32 } %r
}

; CHECK-LABEL: @too_wide(
; CHECK-NEXT: @llvm.amdgcn.image.load.2d.f32.i32.v8i32(i32 1, i32 65536, i32 7,
define float @too_wide(<8 x i32> %image) "target-cpu"="gfx1030" {
  %r = call float @llvm.amdgcn.image.load.2d(i32 1, i32 65536, i32 7, <8 x i32> %image, i32 0, i32 0)
  ret float %r
}

; The sampler's bias may bring the level above zero, and the processor may lack A16.
; CHECK-LABEL: @negative_level(
; CHECK-NEXT: @llvm.amdgcn.image.sample.l.1d.f32.f32.v8i32.v4i32(i32 1, float 5.000000e-01, float -2.000000e+00,
define float @negative_level(<8 x i32> %image, <4 x i32> %sampler) {
  %r = call float @llvm.amdgcn.image.sample.l.1d(i32 1, float 0.5, float -2.0, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %r
}

; CHECK-LABEL: @matrices(
; CHECK-NEXT: [[B:%.*]] = shufflevector <8 x i32> %b, <8 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
; CHECK-NEXT: [[A:%.*]] = shufflevector <8 x i32> %a, <8 x i32> poison, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
; CHECK-NEXT: %r = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v6i32.v4i32(<6 x i32> [[A]], <4 x i32> [[B]], <4 x float> %c, i32 3, i32 4,
; CHECK-NEXT: f8f6f4.v8i32.v8i32(<8 x i32> %a, <8 x i32> %b, <4 x float> %r, i32 0, i32 1,
define <4 x float> @matrices(<8 x i32> %a, <8 x i32> %b, <4 x float> %c, i32 %scale) {
  %r = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<8 x i32> %a, <8 x i32> %b, <4 x float> %c, i32 3, i32 4, i32 0, i32 %scale, i32 0, i32 %scale)
  %full = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<8 x i32> %a, <8 x i32> %b, <4 x float> %r, i32 0, i32 1, i32 0, i32 %scale, i32 0, i32 %scale)
  ret <4 x float> %full
}
