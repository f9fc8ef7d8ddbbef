; The counts are those of the stock pass, where it counts.
; RUN: %isem-opt -mcpu=gfx942 -passes=isem-attributor -S %s | %needs > %t
; RUN: FileCheck %s --match-full-lines < %t
; RUN: %if llvm-22 %{ opt -mcpu=gfx942 -passes=amdgpu-attributor -S %s | %needs | diff %t - %}

target triple = "amdgcn-amd-amdhsa"

; CHECK: @aligned_tuple: nothing; agprs 8
define void @aligned_tuple() {
  call void asm sideeffect "", "a,a"(i32 0, <4 x i32> zeroinitializer)
  ret void
}

; CHECK: @early_clobber: nothing; agprs 6
define void @early_clobber() {
  call { i32, i64 } asm sideeffect "", "=a,=&a,a"(<3 x i32> zeroinitializer)
  ret void
}

; CHECK: @named_and_free: nothing; agprs 9
define void @named_and_free() {
  call void asm sideeffect "", "{a[4:7]},a"(<4 x i32> zeroinitializer, i16 0)
  ret void
}

; CHECK: @tied: nothing; agprs 1
define void @tied() {
  call i32 asm sideeffect "", "=a,0"(i32 0)
  ret void
}

; CHECK: @either_file: nothing; agprs 0
define void @either_file() {
  call void asm sideeffect "", "^VA,~{v9}"(i32 0)
  ret void
}

; CHECK: @whole_file: nothing; agprs 256
define void @whole_file() {
  call void asm sideeffect "", "a,~{a255}"(i32 0)
  ret void
}

; CHECK: @reads_pair: nothing; agprs 4
define void @reads_pair() {
  call i64 @llvm.read_volatile_register.i64(metadata !{!"a[2:3]"})
  ret void
}
