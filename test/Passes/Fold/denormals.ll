; No fold keeps a denormal that the instruction may flush.
; RUN: %isem-opt -passes=isem-fold -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

declare void @use(...)

; fma.legacy flushes even here, where llvm.fma and fadd do not.
; CHECK-LABEL: @legacy_kept(
; CHECK-NEXT: %nonzero = call float @llvm.amdgcn.fma.legacy(
; CHECK-NEXT: %finite = call nsz float @llvm.amdgcn.fma.legacy(
; CHECK-NEXT: %zero = call float @llvm.amdgcn.fma.legacy(
; CHECK-NEXT: %normal = fadd float %a, 0.0
; CHECK-NEXT: %operand = call float @llvm.amdgcn.fma.legacy(
; CHECK-NEXT: %result = call float @llvm.amdgcn.fma.legacy(
; CHECK-NEXT: @use({{.*}}, float 7.000000e+00, float 0x36B0000000000000)
define void @legacy_kept(float nofpclass(zero sub nan inf) %a, float %c) #0 {
  %nonzero = call float @llvm.amdgcn.fma.legacy(float %a, float %a, float %c)
  %finite = call nsz float @llvm.amdgcn.fma.legacy(float %a, float 2.0, float %c)
  %zero = call float @llvm.amdgcn.fma.legacy(float %a, float 0.0, float %c)
  %normal = call float @llvm.amdgcn.fma.legacy(float %c, float 0.0, float %a)
  %operand = call float @llvm.amdgcn.fma.legacy(float 0x36A0000000000000, float 0x7FF0000000000000, float 1.0)
  %result = call float @llvm.amdgcn.fma.legacy(float 0x3810000000000000, float 0.5, float 0.0)
  %plain = call float @llvm.amdgcn.fma.legacy(float 2.0, float 3.0, float 1.0)
  %product = call float @llvm.amdgcn.fmul.legacy(float 0x36A0000000000000, float 2.0)
  call void (...) @use(float %nonzero, float %finite, float %zero, float %normal, float %operand, float %result, float %plain, float %product)
  ret void
}

; CHECK-LABEL: @legacy_flushed(
; CHECK-NEXT: %nonzero = call float @llvm.fma.f32(float %a, float %a, float %c)
; CHECK-NEXT: %zero = fadd float %c, 0.0
; CHECK-NEXT: %addend = call float @llvm.amdgcn.fma.legacy(
; CHECK-NEXT: %operand = call nsz float @llvm.amdgcn.fmul.legacy(
; CHECK-NEXT: %result = call float @llvm.amdgcn.fmul.legacy(
; CHECK-NEXT: @use({{.*}}, float 6.000000e+00)
define void @legacy_flushed(float nofpclass(zero sub) %a, float %c) #1 {
  %nonzero = call float @llvm.amdgcn.fma.legacy(float %a, float %a, float %c)
  %zero = call float @llvm.amdgcn.fma.legacy(float %a, float 0.0, float %c)
  %addend = call float @llvm.amdgcn.fma.legacy(float %a, float 0.0, float 0x36A0000000000000)
  %operand = call nsz float @llvm.amdgcn.fmul.legacy(float 0x36A0000000000000, float 0x4630000000000000)
  %result = call float @llvm.amdgcn.fmul.legacy(float 0x3810000000000000, float 0.5)
  %plain = call float @llvm.amdgcn.fmul.legacy(float 2.0, float 3.0)
  call void (...) @use(float %nonzero, float %zero, float %addend, float %operand, float %result, float %plain)
  ret void
}

; CHECK-LABEL: @dynamic(
; CHECK-NEXT: call float @llvm.amdgcn.fma.legacy(
; CHECK-NEXT: call float @llvm.amdgcn.frexp.mant.f32(
; CHECK-NEXT: call half @llvm.amdgcn.frexp.mant.f16(
; CHECK-NEXT: call i32 @llvm.amdgcn.frexp.exp.i32.f64(
define void @dynamic(float nofpclass(zero sub) %a) #2 {
  %legacy = call float @llvm.amdgcn.fma.legacy(float %a, float %a, float %a)
  %float = call float @llvm.amdgcn.frexp.mant.f32(float 0x36A0000000000000)
  %half = call half @llvm.amdgcn.frexp.mant.f16(half 0xH0001)
  %double = call i32 @llvm.amdgcn.frexp.exp.i32.f64(double 0x1)
  call void (...) @use(float %legacy, float %float, half %half, i32 %double)
  ret void
}

; CHECK-LABEL: @parts_kept(
; CHECK-NEXT: @use(float 5.000000e-01, i32 -148, float 0x3FEFFFFFE0000000, float 0x7FF0000000000000)
define void @parts_kept() #0 {
  %mantissa = call float @llvm.amdgcn.frexp.mant.f32(float 0x36A0000000000000)
  %exponent = call i32 @llvm.amdgcn.frexp.exp.i32.f32(float 0x36A0000000000000)
  %fraction = call float @llvm.amdgcn.fract.f32(float 0xB6A0000000000000)
  %infinite = call float @llvm.amdgcn.frexp.mant.f32(float 0x7FF0000000000000)
  call void (...) @use(float %mantissa, i32 %exponent, float %fraction, float %infinite)
  ret void
}

; The mode for floats is not that for halves.
; CHECK-LABEL: @parts_flushed(
; CHECK-NEXT: %mantissa = call
; CHECK-NEXT: %exponent = call
; CHECK-NEXT: %fraction = call
; CHECK-NEXT: @use({{.*}}, half 0xH3800)
define void @parts_flushed() #1 {
  %mantissa = call float @llvm.amdgcn.frexp.mant.f32(float 0x36A0000000000000)
  %exponent = call i32 @llvm.amdgcn.frexp.exp.i32.f32(float 0x36A0000000000000)
  %fraction = call float @llvm.amdgcn.fract.f32(float 0xB6A0000000000000)
  %half = call half @llvm.amdgcn.frexp.mant.f16(half 0xH0001)
  call void (...) @use(float %mantissa, i32 %exponent, float %fraction, half %half)
  ret void
}

; CHECK-LABEL: @parts_on_gfx6(
; CHECK-NEXT: %infinite = call
; CHECK-NEXT: @use({{.*}}, double 7.500000e-01)
define void @parts_on_gfx6() "target-cpu"="gfx600" {
  %infinite = call float @llvm.amdgcn.frexp.mant.f32(float 0x7FF0000000000000)
  %fraction = call double @llvm.amdgcn.fract.f64(double -1.25)
  call void (...) @use(float %infinite, double %fraction)
  ret void
}

; LLVM's folder gives 5 and -0 for the first two, and a gfx1201 gives 4 and +0.
; CHECK-LABEL: @cube(
; CHECK-NEXT: %face = call
; CHECK-NEXT: %axis = call
; CHECK-NEXT: @use({{.*}}, float 1.000000e+00)
define void @cube() #0 {
  %face = call float @llvm.amdgcn.cubeid(float 0.0, float 0.0, float 0xB6A0000000000000)
  %axis = call float @llvm.amdgcn.cubema(float -0.0, float -0.0, float -0.0)
  %beside = call float @llvm.amdgcn.cubeid(float -1.0, float 0.0, float 0xB6A0000000000000)
  call void (...) @use(float %face, float %axis, float %beside)
  ret void
}

attributes #0 = { "target-cpu"="gfx1201" }
attributes #1 = { "target-cpu"="gfx1201" "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
attributes #2 = { "target-cpu"="gfx1201" "denormal-fp-math"="dynamic,dynamic" }
