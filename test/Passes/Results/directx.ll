; Only a fork that includes DirectX/Results.td gets the attributes.
; RUN: %fork-opt -S -passes=isem-results %s | FileCheck %s
; RUN: %isem-opt -S -passes=isem-results %s | FileCheck %s --check-prefix=STOCK

; STOCK-COUNT-5: = call {{(<[0-9]+ x i[0-9]+>|float)}} @llvm.dx.

target triple = "dxil-pc-shadermodel6.5-compute"

define void @f(<2 x i16> %x, <8 x i16> %long, float %y) {
  ; CHECK: call range(i32 -1, 2) <2 x i32> @llvm.dx.sign
  call <2 x i32> @llvm.dx.sign(<2 x i16> %x)
  ; CHECK-NEXT: call <8 x i32> @llvm.dx.sign
  call <8 x i32> @llvm.dx.sign(<8 x i16> %long)
  ; CHECK-NEXT: call range(i32 -1, 16) <2 x i32> @llvm.dx.firstbitlow
  call <2 x i32> @llvm.dx.firstbitlow(<2 x i16> %x)
  ; CHECK-NEXT: call range(i16 3, 10) <2 x i16> @llvm.dx.uclamp
  call <2 x i16> @llvm.dx.uclamp(<2 x i16> %x, <2 x i16> <i16 3, i16 4>, <2 x i16> splat (i16 9))
  ; CHECK-NEXT: call nofpclass(nan inf nsub nnorm) float @llvm.dx.saturate
  call float @llvm.dx.saturate(float %y)
  ret void
}
