; No rule touches a call that has a bundle or is musttail, or looks through a bundle.
; RUN: split-file %s %t
; RUN: %isem-opt -passes=isem-fold -S %t/directx.ll | FileCheck %t/directx.ll
; RUN: %isem-opt -passes=isem-fold -S %t/amdgpu.ll | FileCheck %t/amdgpu.ll

;--- directx.ll
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: @plain(
; CHECK-NOT: @llvm.dx.all
; CHECK: ret i1
define i1 @plain(float %x) {
  %r = call i1 @llvm.dx.all.f32(float %x)
  ret i1 %r
}

; CHECK-LABEL: @bundle(
; CHECK-NEXT: %r = call i1 @llvm.dx.all.f32(float %x) [ "tag"() ]
; CHECK-NEXT: ret i1 %r
define i1 @bundle(float %x) {
  %r = call i1 @llvm.dx.all.f32(float %x) [ "tag"() ]
  ret i1 %r
}

;--- amdgpu.ll
target triple = "amdgcn-amd-amdpal"

; CHECK-LABEL: @inner_bundle(
; CHECK: %r = call contract float @llvm.amdgcn.rcp.f32(float %root)
define float @inner_bundle(float %x) {
  %root = call contract float @llvm.amdgcn.sqrt(float %x) [ "tag"() ]
  %r = call contract float @llvm.amdgcn.rcp(float %root)
  ret float %r
}

; CHECK-LABEL: @returned(
; CHECK-NEXT: %r = musttail call i32 @llvm.amdgcn.readfirstlane.i32(i32 inreg %x)
; CHECK-NEXT: ret i32 %r
define i32 @returned(i32 inreg %x) {
  %r = musttail call i32 @llvm.amdgcn.readfirstlane(i32 inreg %x)
  ret i32 %r
}

; CHECK-LABEL: @member_of_family(
; CHECK-NEXT: %r = musttail call float @llvm.amdgcn.image.load.mip.1d
define float @member_of_family(i32 %a, i32 %s, i32 %b, <8 x i32> %image, i32 %c, i32 %d) {
  %r = musttail call float @llvm.amdgcn.image.load.mip.1d(i32 1, i32 %s, i32 0, <8 x i32> %image, i32 0, i32 0)
  ret float %r
}
