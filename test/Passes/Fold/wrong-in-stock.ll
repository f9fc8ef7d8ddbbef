; The rules stop where stock InstCombine goes on to a wrong fold.
; RUN: %isem-opt -passes=isem-fold -mcpu=gfx1100 -mattr=+wavefrontsize32 -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @inactive_lane(
; CHECK: readlane.i32(i32 %by_zero,
; CHECK: readlane.i32(i32 %overflows,
; CHECK: readlane.i32(i32 %inexact,
; CHECK: readlane.i32(i32 %too_far,
define void @inactive_lane(i32 %x, i32 inreg %u, ptr %out) {
  %by_zero = udiv i32 %u, %x
  %a = call i32 @llvm.amdgcn.readlane(i32 %by_zero, i32 3)
  store volatile i32 %a, ptr %out
  %overflows = sdiv i32 %x, %u
  %b = call i32 @llvm.amdgcn.readlane(i32 %overflows, i32 3)
  store volatile i32 %b, ptr %out
  %inexact = udiv exact i32 %x, %u
  %c = call i32 @llvm.amdgcn.readlane(i32 %inexact, i32 3)
  store volatile i32 %c, ptr %out
  %too_far = shl i32 %u, %x
  %d = call i32 @llvm.amdgcn.readlane(i32 %too_far, i32 3)
  store volatile i32 %d, ptr %out
  ret void
}

; CHECK-LABEL: @private_to_flat(
; CHECK: readfirstlane.p0(ptr %flat)
define ptr @private_to_flat(ptr addrspace(5) %x) {
  %flat = addrspacecast ptr addrspace(5) %x to ptr
  %r = call ptr @llvm.amdgcn.readfirstlane(ptr %flat)
  ret ptr %r
}

; CHECK-LABEL: @sine(
; CHECK: %signed = call float @llvm.amdgcn.sin.f32(float %minus_x)
; CHECK: [[SINE:%.+]] = call nsz float @llvm.amdgcn.sin.f32(float %y)
; CHECK: fneg nsz float [[SINE]]
define float @sine(float %x, float %y) {
  %minus_x = fneg float %x
  %signed = call float @llvm.amdgcn.sin(float %minus_x)
  %minus_y = fneg float %y
  %unsigned = call nsz float @llvm.amdgcn.sin(float %minus_y)
  %r = fadd float %signed, %unsigned
  ret float %r
}

; CHECK-LABEL: @flushed_half(
; CHECK: call <2 x half> @llvm.amdgcn.cvt.pkrtz(
; CHECK: call float @llvm.amdgcn.fmed3.f32(
define float @flushed_half(half %a, half %b, half %c, ptr %out) "denormal-fp-math"="preserve-sign" {
  %x = fpext half %a to float
  %pair = call <2 x half> @llvm.amdgcn.cvt.pkrtz(float %x, float 1.0)
  store <2 x half> %pair, ptr %out
  %y = fpext half %b to float
  %z = fpext half %c to float
  %r = call float @llvm.amdgcn.fmed3(float %y, float %z, float 0x3E70000000000000)
  ret float %r
}

; CHECK-LABEL: @denormal_is_not_zero(
; CHECK-NEXT: ret i64 0
define i64 @denormal_is_not_zero() {
  %r = call i64 @llvm.amdgcn.fcmp(float 0x36A0000000000000, float 0.0, i32 1)
  ret i64 %r
}

; CHECK-LABEL: @strict(
; CHECK: call i32 @llvm.amdgcn.ballot.i32(i1 %p) [[STRICT:#[0-9]+]]
; CHECK: call zeroext i1 @llvm.is.fpclass.f32(float %x, i32 3) [[STRICT]]
; CHECK: call float @llvm.amdgcn.cos.f32(float %x) [[STRICT]]
; CHECK: call nsz float @llvm.amdgcn.fmul.legacy(
; CHECK: attributes [[STRICT]] = { strictfp }
define float @strict(i1 %p, float %x, ptr %out) strictfp {
  %mask = call i64 @llvm.amdgcn.ballot(i1 %p) strictfp
  store volatile i64 %mask, ptr %out
  %nan = call zeroext i1 @llvm.amdgcn.class(float %x, i32 3) strictfp
  store volatile i1 %nan, ptr %out
  %size = call float @llvm.fabs(float %x) strictfp
  %cosine = call float @llvm.amdgcn.cos(float %size) strictfp
  %r = call nsz float @llvm.amdgcn.fmul.legacy(float %cosine, float 2.0) strictfp
  ret float %r
}
