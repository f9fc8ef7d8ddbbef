; What the scalarizer makes of DirectX calls, and which of them are WAVE operations.
target triple = "dxil-pc-shadermodel6.5-compute"

define void @f(<2 x i32> %v, <2 x half> %h, i32 %lane, ptr %p) {
  ; CHECK-COUNT-2: call i32 @llvm.dx.imad.i32(
  ; WAVE: ; llvm.dx.imad: follows
  %mad = call <2 x i32> @llvm.dx.imad(<2 x i32> %v, <2 x i32> %v, <2 x i32> %v)
  ; CHECK-COUNT-2: call i32 @llvm.dx.wave.readlane.i32(i32 %mad.i{{.}}, i32 %lane)
  %read = call <2 x i32> @llvm.dx.wave.readlane(<2 x i32> %mad, i32 %lane)
  store <2 x i32> %read, ptr %p
  ; CHECK-COUNT-2: call i1 @llvm.dx.isinf.f16(
  %infinite = call <2 x i1> @llvm.dx.isinf(<2 x half> %h)
  store <2 x i1> %infinite, ptr %p
  ; CHECK: call <2 x half> @llvm.dx.normalize
  %unit = call <2 x half> @llvm.dx.normalize(<2 x half> %h)
  ; WAVE: ; llvm.dx.wave.get.lane.count: follows, {{.*}}wave
  call i32 @llvm.dx.wave.get.lane.count()

  ; Only the mock's own tables have these two.
  ; CHECK-COUNT-2: call i32 @llvm.dx.sign.f16(
  %sign = call <2 x i32> @llvm.dx.sign(<2 x half> %unit)
  store <2 x i32> %sign, ptr %p
  ; WAVE: ; llvm.dx.group.id: follows, wave
  call i32 @llvm.dx.group.id(i32 0)
  ret void
}
