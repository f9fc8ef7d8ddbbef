; A lane read also moves its value to a scalar register, so it goes only where
; the stock code generator would keep the value in one.
; RUN: %isem-opt -mcpu=gfx90a -passes='default<O2>' -S %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc -filetype=obj %t.ll -o %t.o

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @of_reduction(
; CHECK: %first = {{.*}}@llvm.amdgcn.readfirstlane.i32(i32 %most)
define i32 @of_reduction(i32 %x) convergent {
  %most = call i32 @llvm.amdgcn.wave.reduce.umax(i32 %x, i32 0)
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %most)
  %more = mul i32 %first, 3
  %r = call i32 asm sideeffect "s_bcnt1_i32_b32 $0, $1", "=s,s,~{scc}"(i32 %more)
  ret i32 %r
}
