; The worked example of docs/own-plugin.md.
; RUN: %fork-opt -passes='isem-annotate,isem-fold,isem-attributor' -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK: Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
; CHECK-NEXT: Unknown intrinsic
; CHECK-NEXT: declare i32 @llvm.amdgcn.tile.id()
declare i32 @llvm.amdgcn.tile.id()

; CHECK: define i32 @uses_tile() [[USES:#[0-9]+]]
define i32 @uses_tile() {
  %tile = call i32 @llvm.amdgcn.tile.id()
  ret i32 %tile
}

; CHECK: define amdgpu_kernel void @kernel() [[USES]]
define amdgpu_kernel void @kernel() {
  call i32 @uses_tile()
  ret void
}

; CHECK: define void @plain() [[PLAIN:#[0-9]+]]
define void @plain() {
  ret void
}

; CHECK: define i32 @promised() [[PLAIN]]
; CHECK-NEXT: ret i32 poison
define i32 @promised() "amdgpu-no-tile-id" {
  %tile = call i32 @llvm.amdgcn.tile.id()
  ret i32 %tile
}

; CHECK: attributes [[USES]] = {{.*}} "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x"
; CHECK: attributes [[PLAIN]] = {{.*}} "amdgpu-no-queue-ptr" "amdgpu-no-tile-id"
