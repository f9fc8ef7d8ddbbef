; RUN: %isem-opt -mcpu=gfx90a -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: @four_wide: nothing; agprs 4
; CHECK: @clobbers_a17: nothing; agprs 18
; CHECK: @names_a9: nothing; agprs 10
; CHECK: @calls_both: nothing; agprs 18
; CHECK: @no_agprs: nothing; agprs 0

target triple = "amdgcn-amd-amdhsa"

define void @four_wide() {
  call void asm sideeffect "; $0", "a"(<4 x i32> zeroinitializer)
  ret void
}

define void @clobbers_a17() {
  call void asm sideeffect "", "~{a17}"()
  ret void
}

define void @names_a9() {
  call void @llvm.write_register.i32(metadata !{!"a9"}, i32 1)
  ret void
}

define amdgpu_kernel void @calls_both() {
  call void @four_wide()
  call void @clobbers_a17()
  ret void
}

define amdgpu_kernel void @no_agprs() {
  call void asm sideeffect "s_nop 0", ""()
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
