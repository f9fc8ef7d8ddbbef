; Intrinsics that only Inputs/Demanding.td defines.
; RUN: split-file %s %t
; RUN: %fork-opt -passes=isem-annotate,isem-fold -S %t/good.ll | FileCheck %t/good.ll
; RUN: %fork-opt -passes=isem-annotate,isem-fold,isem-attributor -S %t/wrong.ll -o %t/wrong.out
; RUN: FileCheck %t/wrong.ll --implicit-check-not=nocallback < %t/wrong.out
; RUN: not %fork-opt -passes=isem-fold -disable-output %t/endless.ll 2>&1 | FileCheck %t/endless.ll

;--- good.ll
target triple = "amdgcn-amd-amdhsa"

; CHECK: Function Attrs: nocallback nofree nounwind memory(argmem: read)
; CHECK-NEXT: Unknown intrinsic
; CHECK-NEXT: declare align 16 dereferenceable(64) ptr addrspace(1) @llvm.amdgcn.arena(ptr nofree captures(none))
declare ptr addrspace(1) @llvm.amdgcn.arena(ptr)
declare <2 x i8> @llvm.amdgcn.mix.v2i8(<2 x i8>, <2 x i8>)

; CHECK-LABEL: @overloaded(
; CHECK-NEXT: %r = call <2 x i8> @llvm.amdgcn.mix.self.v2i8(<2 x i8> %x)
define <2 x i8> @overloaded(<2 x i8> %x) {
  %r = call <2 x i8> @llvm.amdgcn.mix.v2i8(<2 x i8> %x, <2 x i8> %x)
  ret <2 x i8> %r
}

; CHECK-LABEL: @withdrawn_rule(
; CHECK-NEXT: call void @llvm.amdgcn.kill(i1 true)
define void @withdrawn_rule() {
  call void @llvm.amdgcn.kill(i1 true)
  ret void
}

;--- wrong.ll
; A known name with another signature is just an unknown function.
target triple = "amdgcn-amd-amdhsa"

declare float @llvm.amdgcn.tile.id()
declare i32 @llvm.amdgcn.mix.i32(i32)
declare i32 @llvm.amdgcn.mix.uneven(i32, i64)
declare i32 @llvm.amdgcn.mixture(i32, i32)
declare float @llvm.amdgcn.blend.f32(<2 x i1>, float, float)

; CHECK: define float @f(i32 %x) #0
; CHECK-COUNT-5: call
; CHECK-NEXT: ret float %tile
; CHECK: attributes #0 = { "amdgpu-no-tile-id" }
define float @f(i32 %x) "amdgpu-no-tile-id" {
  %tile = call float @llvm.amdgcn.tile.id()
  call i32 @llvm.amdgcn.mix.i32(i32 %x)
  call i32 @llvm.amdgcn.mix.uneven(i32 %x, i64 0)
  call i32 @llvm.amdgcn.mixture(i32 %x, i32 %x)
  call float @llvm.amdgcn.blend.f32(<2 x i1> poison, float %tile, float 0xFFF0000000000000)
  ret float %tile
}

;--- endless.ll
target triple = "amdgcn-amd-amdhsa"

declare i32 @llvm.amdgcn.ping(i32)

; CHECK: error: the fold rules do not reach a fixed point in 'f'; the last to fire was P
define i32 @f() {
  %r = call i32 @llvm.amdgcn.ping(i32 9)
  ret i32 %r
}
