; A gather that takes derivatives must stay where all lanes of its quad run.
; RUN: %isem-opt -S -passes='isem-annotate,function(instcombine)' %s | FileCheck %s
; RUN: opt -S -passes=instcombine %s | FileCheck %s --check-prefix=STOCK

target triple = "amdgcn-amd-amdpal"

; CHECK-LABEL: @implicit_level(
; CHECK: call {{.*}} @llvm.amdgcn.image.gather4.2d
; CHECK: br i1
; STOCK-LABEL: @implicit_level(
; STOCK: br i1
; STOCK: call {{.*}} @llvm.amdgcn.image.gather4.2d
define amdgpu_ps <4 x float> @implicit_level(<8 x i32> inreg %t, <4 x i32> inreg %s, float %u, float %v) {
  %g = call <4 x float> @llvm.amdgcn.image.gather4.2d.v4f32.f32(i32 1, float %u, float %v, <8 x i32> %t, <4 x i32> %s, i1 false, i32 0, i32 0)
  %c = fcmp ogt float %u, 0.5
  br i1 %c, label %some, label %rest
some:
  ret <4 x float> %g
rest:
  ret <4 x float> zeroinitializer
}

; LLVM's table of instructions does not ask for whole quads for this one.
; CHECK-LABEL: @bias_clamp_offset(
; CHECK: call {{.*}} @llvm.amdgcn.image.gather4.b.cl.o.2d
; CHECK: br i1
define amdgpu_ps <4 x float> @bias_clamp_offset(<8 x i32> inreg %t, <4 x i32> inreg %s, i32 %o, float %u, i1 %c) {
  %g = call <4 x float> @llvm.amdgcn.image.gather4.b.cl.o.2d.v4f32.f32.f32(i32 1, i32 %o, float %u, float %u, float %u, float %u, <8 x i32> %t, <4 x i32> %s, i1 false, i32 0, i32 0)
  br i1 %c, label %some, label %rest
some:
  ret <4 x float> %g
rest:
  ret <4 x float> zeroinitializer
}

; With a given level there are no derivatives, so it may sink.
; CHECK-LABEL: @level_zero(
; CHECK: br i1
; CHECK: call {{.*}} @llvm.amdgcn.image.gather4.lz.2d
define amdgpu_ps <4 x float> @level_zero(<8 x i32> inreg %t, <4 x i32> inreg %s, float %u, i1 %c) {
  %g = call <4 x float> @llvm.amdgcn.image.gather4.lz.2d.v4f32.f32(i32 1, float %u, float %u, <8 x i32> %t, <4 x i32> %s, i1 false, i32 0, i32 0)
  br i1 %c, label %some, label %rest
some:
  ret <4 x float> %g
rest:
  ret <4 x float> zeroinitializer
}
