; The gather takes derivatives from the other pixels of its quad, so it must run
; before the branch, while all of them are active.
target triple = "amdgcn-amd-amdpal"

define amdgpu_ps <4 x float> @shade(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %u, float %v) {
  %texels = call <4 x float> @llvm.amdgcn.image.gather4.2d(i32 1, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %lit = fcmp ogt float %u, 0.5
  br i1 %lit, label %light, label %dark
light:
  ret <4 x float> %texels
dark:
  ret <4 x float> zeroinitializer
}
