; None of these may change.
; RUN: opt -S %s -o %t
; RUN: %isem-opt -passes=isem-fold -S %s | diff %t -

target triple = "dxil-pc-shadermodel6.5-compute"

declare void @use(...)

define void @f(<2 x float> %v, float %x, <2 x i32> %n, i32 %i) {
  ; Zero times infinity is a NaN.
  %fdot = call float @llvm.dx.fdot(<2 x float> %v, <2 x float> zeroinitializer)
  ; The fraction of infinity is a NaN, which saturates to zero.
  %frac = call float @llvm.dx.frac(float %x)
  %saturated = call float @llvm.dx.saturate(float %frac)
  ; The sum counts the lanes.
  %sum = call i32 @llvm.dx.wave.reduce.sum(i32 3)
  ; There may be no lane that takes part.
  %any = call i1 @llvm.dx.wave.any(i1 true)
  %all = call i1 @llvm.dx.wave.all(i1 false)
  ; The hardware decides these.
  %minus_zero = call float @llvm.dx.saturate(float -0.0)
  %denormal = call i32 @llvm.dx.sign(float 0x36A0000000000000)
  ; Only one lane's bounds cross.
  %half_crossed = call <2 x i32> @llvm.dx.uclamp(<2 x i32> %n, <2 x i32> <i32 8, i32 1>, <2 x i32> splat (i32 2))
  ; These bounds cross only if they are signed.
  %unsigned = call i32 @llvm.dx.uclamp(i32 %i, i32 1, i32 -2)
  ; The backend could not lower what these would become.
  %one_bound = call i32 @llvm.dx.uclamp(i32 %i, i32 0, i32 9)
  %vector_unit = call <2 x float> @llvm.dx.nclamp(<2 x float> %v, <2 x float> zeroinitializer, <2 x float> splat (float 1.0))
  %vector_any = call i1 @llvm.dx.any(<2 x i32> %n)
  ; The sum is the first operand, not a factor.
  %packed = call i32 @llvm.dx.dot4add.i8packed(i32 0, i32 %i, i32 %i)
  call void @llvm.dx.discard(i1 true)
  call void (...) @use(float %fdot, float %saturated, i32 %sum, i1 %any, i1 %all, float %minus_zero, i32 %denormal, <2 x i32> %half_crossed, i32 %unsigned, i32 %one_bound, <2 x float> %vector_unit, i1 %vector_any, i32 %packed)
  ret void
}
