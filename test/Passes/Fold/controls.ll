; RUN: %isem-opt -passes=isem-fold -pass-remarks=isem-fold -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefixes=RCP,CHECK --implicit-check-not=remark:
; RUN: %isem-opt -passes=isem-fold -pass-remarks=isem-fold -disable-output %s \
; RUN:   -isem-disable-fold=RcpOfLiteral 2>&1 | FileCheck %s --implicit-check-not=remark:
; RUN: not %isem-opt -passes=isem-fold -isem-disable-fold=RcpOfLitteral %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=TYPO

; TYPO: no rule is named 'RcpOfLitteral'

target triple = "amdgcn-amd-amdhsa"

; RCP: remark: {{.*}} folded llvm.amdgcn.rcp.f32 by rule RcpOfLiteral
; CHECK: remark: {{.*}} by rule WavefrontSize64
define i32 @wave64(ptr %out) "target-cpu"="gfx1100" "target-features"="+wavefrontsize64" {
  %half = call float @llvm.amdgcn.rcp(float 2.0)
  store float %half, ptr %out
  %n = call i32 @llvm.amdgcn.wavefrontsize()
  ret i32 %n
}

; CHECK: remark: {{.*}} by rule WavefrontSize64
define i32 @oldest() "target-cpu"="gfx700" {
  %n = call i32 @llvm.amdgcn.wavefrontsize()
  ret i32 %n
}

define i32 @generic_with_features() "target-cpu"="generic" "target-features"="+dpp" {
  %n = call i32 @llvm.amdgcn.wavefrontsize()
  ret i32 %n
}

; A library function may be compiled for either size later.
define i32 @any_size(i32 %mask) {
  %n = call i32 @llvm.amdgcn.wavefrontsize()
  %count = call i32 @llvm.amdgcn.mbcnt.hi(i32 %mask, i32 %n)
  ret i32 %count
}

; The instruction may flush these.
define void @denormals(ptr %out) {
  %in = call float @llvm.amdgcn.rcp(float 0x3800000000000000)
  store volatile float %in, ptr %out
  %result = call float @llvm.amdgcn.rcp(float 0x47E0000000000000)
  store volatile float %result, ptr %out
  ret void
}

; Shaders are entry functions too.
define amdgpu_cs i32 @shader() "amdgpu-no-workgroup-id-y" {
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  ret i32 %y
}
