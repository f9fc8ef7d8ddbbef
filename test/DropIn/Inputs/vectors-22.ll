; What the scalarizer makes of LLVM 22's own DirectX intrinsics.
target triple = "dxil-pc-shadermodel6.5-pixel"

define <2 x i1> @f(<2 x i32> %v) {
  ; CHECK-COUNT-2: call i32 @llvm.dx.wave.reduce.umin.i32(
  %least = call <2 x i32> @llvm.dx.wave.reduce.umin(<2 x i32> %v)
  ; CHECK-COUNT-2: call float @llvm.dx.legacyf16tof32.i32(
  %wide = call <2 x float> @llvm.dx.legacyf16tof32(<2 x i32> %least)
  ; CHECK-COUNT-2: call float @llvm.dx.ddx.fine.f32(
  %slope = call <2 x float> @llvm.dx.ddx.fine(<2 x float> %wide)
  ; CHECK-COUNT-2: call i1 @llvm.dx.isnan.f32(
  %nan = call <2 x i1> @llvm.dx.isnan(<2 x float> %slope)
  ret <2 x i1> %nan
}
