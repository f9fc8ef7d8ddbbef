; RUN lines in the folder above feed this to an outside project's plugin.
target triple = "amdgcn-amd-amdhsa"

declare i32 @llvm.amdgcn.tile.id()

; CHECK: ret i32 poison
define i32 @promised() "amdgpu-no-tile-id" {
  %tile = call i32 @llvm.amdgcn.tile.id()
  ret i32 %tile
}

define i32 @sleeps(i32 %ticks) {
  call void @llvm.amdgcn.s.sleep.var(i32 %ticks)
  ret i32 0
}
