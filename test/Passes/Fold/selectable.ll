; What the code generator takes before the folds, it takes after them.

; RUN: %isem-opt -passes=isem-fold -mcpu=gfx700 -S %s | tee %t | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: llc < %t > %t.s
; RUN: %isem-opt -passes=isem-fold -mcpu=gfx900 -S %s | tee %t | FileCheck %s --check-prefixes=CHECK,NEW
; RUN: llc < %t > %t.s

target triple = "amdgcn-amd-amdhsa"

; OLD: readfirstlane.i32(i32 %wide)
; NEW: readfirstlane.i16(i16 %x)
define i32 @narrow(i16 %x) {
  %wide = zext i16 %x to i32
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %wide)
  ret i32 %r
}

; CHECK: @llvm.amdgcn.icmp.i64.i32(i32 %wide, i32 0, i32 33)
define i64 @never(float %x, float %y) {
  %false = fcmp false float %x, %y
  %wide = zext i1 %false to i32
  %r = call i64 @llvm.amdgcn.icmp(i32 %wide, i32 0, i32 33)
  ret i64 %r
}
