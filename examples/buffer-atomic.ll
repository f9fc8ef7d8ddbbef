; Each lane subtracts in its turn, so each gets another old value.
target triple = "amdgcn-amd-amdpal"

define amdgpu_cs i32 @take(<4 x i32> inreg %buffer) "target-cpu"="gfx1200" {
  %old = call i32 @llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32(i32 1, <4 x i32> %buffer, i32 0, i32 0, i32 0)
  ret i32 %old
}
