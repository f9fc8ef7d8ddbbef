; Rules that ask an analysis, an attribute or metadata, and their near misses.

; RUN: %isem-opt -passes=isem-fold -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

declare void @use(...)

; CHECK-LABEL: @accuracy(
; CHECK-NEXT: %loose = call contract float @llvm.amdgcn.rsq.f32(float %x)
; CHECK-NEXT: %exact = call contract float @llvm.sqrt.f32
; CHECK-NEXT: %tight = call contract float @llvm.amdgcn.rcp.f32(float %exact)
define void @accuracy(float %x) {
  %inexact = call contract float @llvm.sqrt.f32(float %x), !fpmath !{float 2.5}
  %loose = call contract float @llvm.amdgcn.rcp.f32(float %inexact)
  %exact = call contract float @llvm.sqrt.f32(float %x), !fpmath !{float 0.75}
  %tight = call contract float @llvm.amdgcn.rcp.f32(float %exact)
  call void (...) @use(float %loose, float %tight)
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK-NEXT: @use(i32 %x)
define amdgpu_kernel void @kernel(i32 %x) {
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  call void (...) @use(i32 %r)
  ret void
}

; CHECK-LABEL: @shader(
; CHECK-NEXT: %varies = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %vector)
; CHECK-NEXT: @use(i32 %scalar, i32 %varies)
define amdgpu_ps void @shader(i32 inreg %scalar, i32 %vector) {
  %same = call i32 @llvm.amdgcn.readfirstlane(i32 %scalar)
  %varies = call i32 @llvm.amdgcn.readfirstlane(i32 %vector)
  call void (...) @use(i32 %same, i32 %varies)
  ret void
}

; Lanes leave the loop in different turns, each with that turn's value.
; CHECK-LABEL: @divergent_exit(
; CHECK: %after = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %turn)
define i32 @divergent_exit(i32 %limit) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %turn = call i32 @llvm.amdgcn.readfirstlane(i32 %i)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %limit
  br i1 %again, label %loop, label %exit
exit:
  %after = call i32 @llvm.amdgcn.readfirstlane(i32 %turn)
  ret i32 %after
}

; A lane that is not active may hold a zero, or a number that overflows.
; CHECK-LABEL: @hoisting(
; CHECK-NEXT: [[FIRST:%.*]] = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %a = add nsw i32 [[FIRST]], %u
; CHECK-NEXT: %sum = add nsw
; CHECK-NEXT: %b = call i32 @llvm.amdgcn.readlane.i32(i32 %sum, i32 3)
; CHECK-NEXT: %quotient = udiv
; CHECK-NEXT: %c = call i32 @llvm.amdgcn.readlane.i32(i32 %quotient, i32 3)
; CHECK-NEXT: [[LANE:%.*]] = call i32 @llvm.amdgcn.readlane.i32(i32 %x, i32 3)
; CHECK-NEXT: %d = sitofp i32 [[LANE]] to double
define void @hoisting(i32 %x, i32 inreg %u) {
  %first = add nsw i32 %x, %u
  %a = call i32 @llvm.amdgcn.readfirstlane(i32 %first)
  %sum = add nsw i32 %x, %u
  %b = call i32 @llvm.amdgcn.readlane(i32 %sum, i32 3)
  %quotient = udiv i32 %u, %x
  %c = call i32 @llvm.amdgcn.readlane(i32 %quotient, i32 3)
  %real = sitofp i32 %x to double
  %d = call double @llvm.amdgcn.readlane(double %real, i32 3)
  call void (...) @use(i32 %a, i32 %b, i32 %c, double %d)
  ret void
}

; CHECK-LABEL: @wave32(
; CHECK-NEXT: @llvm.amdgcn.readlane.i32(i32 %x, i32 %lane)
; CHECK-NEXT: @llvm.amdgcn.writelane.i32(i32 %a, i32 1, i32 %x)
define i32 @wave32(i32 %x, i32 %lane) "target-cpu"="gfx1100" "target-features"="+wavefrontsize32" {
  %masked = and i32 %lane, 31
  %a = call i32 @llvm.amdgcn.readlane(i32 %x, i32 noundef range(i32 0, 32) %masked)
  %b = call i32 @llvm.amdgcn.writelane(i32 %a, i32 97, i32 %x)
  ret i32 %b
}

; CHECK-LABEL: @any_wave(
; CHECK-NEXT: %masked = and
; CHECK-NEXT: @llvm.amdgcn.readlane.i32(i32 %x, i32 %masked)
; CHECK-NEXT: @llvm.amdgcn.writelane.i32(i32 %a, i32 33, i32 %x)
define i32 @any_wave(i32 %x, i32 %lane) {
  %masked = and i32 %lane, 31
  %a = call i32 @llvm.amdgcn.readlane(i32 %x, i32 %masked)
  %b = call i32 @llvm.amdgcn.writelane(i32 %a, i32 97, i32 %x)
  ret i32 %b
}

; CHECK-LABEL: @ieee_off(
; CHECK-NEXT: @llvm.minimumnum.f32(float %x, float %y)
define float @ieee_off(float %x, float %y) "amdgpu-ieee"="false" {
  %r = call float @llvm.amdgcn.fmed3(float %x, float %y, float 0x7FF8000000000000)
  ret float %r
}

; CHECK-LABEL: @ieee_on_in_shader(
; CHECK-NEXT: @llvm.amdgcn.fmed3.f32(float %x, float 1.000000e+00, float %y)
define amdgpu_ps float @ieee_on_in_shader(float %x, float %y) "amdgpu-ieee"="true" {
  %r = call float @llvm.amdgcn.fmed3(float %x, float 1.0, float %y)
  ret float %r
}

; CHECK-LABEL: @legacy(
; CHECK-NEXT: %zero = call float @llvm.amdgcn.fmul.legacy(float %x, float -2.000000e+00)
; CHECK-NEXT: %nsz = fmul nsz float %x, -2.000000e+00
; CHECK-NEXT: %flushed = call float @llvm.amdgcn.fmul.legacy(float %nonzero,
; CHECK-NEXT: %plain = fmul float %normal, -2.000000e+00
define void @legacy(float %x, float nofpclass(zero) %nonzero, float nofpclass(zero sub) %normal) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %zero = call float @llvm.amdgcn.fmul.legacy(float %x, float -2.0)
  %nsz = call nsz float @llvm.amdgcn.fmul.legacy(float %x, float -2.0)
  %flushed = call float @llvm.amdgcn.fmul.legacy(float %nonzero, float -2.0)
  %plain = call float @llvm.amdgcn.fmul.legacy(float %normal, float -2.0)
  call void (...) @use(float %zero, float %nsz, float %flushed, float %plain)
  ret void
}

; CHECK-LABEL: @strict_class(
; CHECK-NEXT: tail call i1 @llvm.is.fpclass.f32(float %x, i32 3) #[[#STRICT:]]
define i1 @strict_class(float %x) strictfp {
  %r = tail call i1 @llvm.amdgcn.class(float %x, i32 3) strictfp
  ret i1 %r
}

; CHECK: attributes #[[#STRICT]] = { strictfp }
