; A rule fires only at the types for which it is proved.
; RUN: split-file %s %t
; RUN: %isem-opt -S -passes=isem-fold %t/directx.ll | FileCheck %t/directx.ll
; RUN: %isem-opt -S -passes=isem-fold %t/amdgpu.ll | FileCheck %t/amdgpu.ll

;--- directx.ll
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: @listed(
; CHECK-NEXT: ret <4 x i16> %c
define <4 x i16> @listed(<4 x i16> %a, <4 x i16> %c) {
  %r = call <4 x i16> @llvm.dx.imad(<4 x i16> %a, <4 x i16> zeroinitializer, <4 x i16> %c)
  ret <4 x i16> %r
}

; An approximation of a saturated value need not be saturated.
; CHECK-LABEL: @looser_inside(
; CHECK-COUNT-2: call {{.*}}@llvm.dx.saturate
define float @looser_inside(float %x) {
  %inner = call afn float @llvm.dx.saturate(float %x)
  %r = call float @llvm.dx.saturate(float %inner)
  ret float %r
}

; CHECK-LABEL: @equally_loose(
; CHECK: ret float %inner
define float @equally_loose(float %x) {
  %inner = call afn float @llvm.dx.saturate(float %x)
  %r = call afn float @llvm.dx.saturate(float %inner)
  ret float %r
}

; CHECK-LABEL: @unlisted(
; CHECK-COUNT-5: call {{.*}}@llvm.dx.
define void @unlisted(i8 %a, <5 x i32> %b, <1 x i32> %c, <vscale x 2 x i32> %d, ptr %out) {
  %narrow = call i8 @llvm.dx.imad(i8 %a, i8 0, i8 %a)
  store volatile i8 %narrow, ptr %out
  %long = call i32 @llvm.dx.sdot(<5 x i32> %b, <5 x i32> zeroinitializer)
  store volatile i32 %long, ptr %out
  %single = call <1 x i32> @llvm.dx.imad(<1 x i32> %c, <1 x i32> zeroinitializer, <1 x i32> %c)
  store volatile <1 x i32> %single, ptr %out
  %scalable = call <vscale x 2 x i32> @llvm.dx.uclamp(<vscale x 2 x i32> %d, <vscale x 2 x i32> %d, <vscale x 2 x i32> %d)
  store volatile <vscale x 2 x i32> %scalable, ptr %out
  %constants = call i32 @llvm.dx.udot(<5 x i32> splat (i32 1), <5 x i32> splat (i32 1))
  store volatile i32 %constants, ptr %out
  ret void
}

; With nsz only on the inner call, the result could become -0.
; CHECK-LABEL: @signed_zero(
; CHECK-NEXT: %inner = call nsz float @llvm.dx.saturate
; CHECK-NEXT: %strict = call float @llvm.dx.saturate.f32(float %inner)
; CHECK-NEXT: fadd float %strict, %inner
define float @signed_zero(float %x) {
  %inner = call nsz float @llvm.dx.saturate(float %x)
  %strict = call float @llvm.dx.saturate(float %inner)
  %lax = call nsz float @llvm.dx.saturate(float %inner)
  %r = fadd float %strict, %lax
  ret float %r
}

;--- amdgpu.ll
target triple = "amdgcn-amd-amdhsa"

; These only move values, and so fold at any type.
; CHECK-LABEL: @moves(
; CHECK-NEXT: store volatile <3 x i8> %v
; CHECK-NEXT: store volatile ptr addrspace(3) %p
; CHECK-NEXT: update.dpp.v2bf16(<2 x bfloat> poison,
; CHECK: permlane16.p1(ptr addrspace(1) poison,
define void @moves(<3 x i8> inreg %v, ptr addrspace(3) inreg %p, <2 x bfloat> %b, ptr addrspace(1) %g, i32 %n) {
  %first = call <3 x i8> @llvm.amdgcn.readfirstlane(<3 x i8> %v)
  store volatile <3 x i8> %first, ptr addrspace(1) %g
  %lane = call ptr addrspace(3) @llvm.amdgcn.readlane(ptr addrspace(3) %p, i32 %n)
  store volatile ptr addrspace(3) %lane, ptr addrspace(1) %g
  %dpp = call <2 x bfloat> @llvm.amdgcn.update.dpp(<2 x bfloat> %b, <2 x bfloat> %b, i32 1, i32 15, i32 15, i1 true)
  store volatile <2 x bfloat> %dpp, ptr addrspace(1) %g
  %row = call ptr addrspace(1) @llvm.amdgcn.permlane16(ptr addrspace(1) %g, ptr addrspace(1) %g, i32 %n, i32 %n, i1 true, i1 false)
  store volatile ptr addrspace(1) %row, ptr addrspace(1) %g
  ret void
}

; With nnan or ninf, the poison operand would make the result poison.
; CHECK-LABEL: @poison_operand(
; CHECK-NEXT: call nsz float @llvm.amdgcn.update.dpp.f32(float poison,
define float @poison_operand(float %old, float %x) {
  %r = call nnan ninf nsz float @llvm.amdgcn.update.dpp(float %old, float %x, i32 1, i32 15, i32 15, i1 true)
  ret float %r
}

; The mode makes the addend zero, so no fold may return it.
; CHECK-LABEL: @flushed_constant(
; CHECK-NOT: ret float 0x36A0000000000000
; CHECK: }
define float @flushed_constant(float %x) "denormal-fp-math-f32"="preserve-sign" {
  %r = call float @llvm.amdgcn.fma.legacy(float %x, float 0.0, float 0x36A0000000000000)
  ret float %r
}

; The code generator has no instruction for this.
; CHECK-LABEL: @class_of_bfloat(
; CHECK-NEXT: call i1 @llvm.is.fpclass.bf16
define i1 @class_of_bfloat(bfloat %x) {
  %r = call i1 @llvm.amdgcn.class(bfloat %x, i32 3)
  ret i1 %r
}

; A subtraction is not just a change of sign.
; CHECK-LABEL: @subtraction(
; CHECK: @llvm.amdgcn.cos.f32(float %minus)
define float @subtraction(float %x) {
  %minus = fsub float -0.0, %x
  %r = call float @llvm.amdgcn.cos(float %minus)
  ret float %r
}
