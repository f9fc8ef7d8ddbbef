; Discard turns lanes into helpers, which take no part in a wave operation.
; RUN: %isem-opt -passes='default<O2>' -S %s | FileCheck %s
; RUN: opt -passes='default<O2>' -S %s | FileCheck %s --check-prefix=STOCK

target triple = "dxil-pc-shadermodel6.6-pixel"

; CHECK-LABEL: @active_countbits(
; CHECK-NEXT: @llvm.dx.wave.active.countbits
; CHECK-NEXT: @llvm.dx.discard
; CHECK-NEXT: @llvm.dx.wave.active.countbits
; STOCK-LABEL: @active_countbits(
; STOCK-NEXT: @llvm.dx.discard
; STOCK-NEXT: ret
define i32 @active_countbits(i1 %c, i32 %x) convergent {
  %before = call i32 @llvm.dx.wave.active.countbits(i1 %c)
  call void @llvm.dx.discard(i1 %c)
  %after = call i32 @llvm.dx.wave.active.countbits(i1 %c)
  %change = xor i32 %before, %after
  ret i32 %change
}

; CHECK-LABEL: @any(
; CHECK-NEXT: @llvm.dx.wave.any
; CHECK-NEXT: @llvm.dx.discard
; CHECK-NEXT: @llvm.dx.wave.any
; STOCK-LABEL: @any(
; STOCK-NEXT: @llvm.dx.discard
; STOCK-NEXT: ret
define i1 @any(i1 %c, i32 %x) convergent {
  %before = call i1 @llvm.dx.wave.any(i1 %c)
  call void @llvm.dx.discard(i1 %c)
  %after = call i1 @llvm.dx.wave.any(i1 %c)
  %change = xor i1 %before, %after
  ret i1 %change
}

; CHECK-LABEL: @all(
; CHECK-NEXT: @llvm.dx.wave.all
; CHECK-NEXT: @llvm.dx.discard
; CHECK-NEXT: @llvm.dx.wave.all
; STOCK-LABEL: @all(
; STOCK-NEXT: @llvm.dx.discard
; STOCK-NEXT: ret
define i1 @all(i1 %c, i32 %x) convergent {
  %before = call i1 @llvm.dx.wave.all(i1 %c)
  call void @llvm.dx.discard(i1 %c)
  %after = call i1 @llvm.dx.wave.all(i1 %c)
  %change = xor i1 %before, %after
  ret i1 %change
}

; CHECK-LABEL: @readlane(
; CHECK-NEXT: @llvm.dx.wave.readlane
; CHECK-NEXT: @llvm.dx.discard
; CHECK-NEXT: @llvm.dx.wave.readlane
; STOCK-LABEL: @readlane(
; STOCK-NEXT: @llvm.dx.discard
; STOCK-NEXT: ret
define i32 @readlane(i1 %c, i32 %x) convergent {
  %before = call i32 @llvm.dx.wave.readlane(i32 %x, i32 0)
  call void @llvm.dx.discard(i1 %c)
  %after = call i32 @llvm.dx.wave.readlane(i32 %x, i32 0)
  %change = xor i32 %before, %after
  ret i32 %change
}

; CHECK-LABEL: @reduce_sum(
; CHECK-NEXT: @llvm.dx.wave.reduce.sum
; CHECK-NEXT: @llvm.dx.discard
; CHECK-NEXT: @llvm.dx.wave.reduce.sum
; STOCK-LABEL: @reduce_sum(
; STOCK-NEXT: @llvm.dx.discard
; STOCK-NEXT: ret
define i32 @reduce_sum(i1 %c, i32 %x) convergent {
  %before = call i32 @llvm.dx.wave.reduce.sum(i32 %x)
  call void @llvm.dx.discard(i1 %c)
  %after = call i32 @llvm.dx.wave.reduce.sum(i32 %x)
  %change = xor i32 %before, %after
  ret i32 %change
}

; CHECK-LABEL: @reduce_umax(
; CHECK-NEXT: @llvm.dx.wave.reduce.umax
; CHECK-NEXT: @llvm.dx.discard
; CHECK-NEXT: @llvm.dx.wave.reduce.umax
; STOCK-LABEL: @reduce_umax(
; STOCK-NEXT: @llvm.dx.discard
; STOCK-NEXT: ret
define i32 @reduce_umax(i1 %c, i32 %x) convergent {
  %before = call i32 @llvm.dx.wave.reduce.umax(i32 %x)
  call void @llvm.dx.discard(i1 %c)
  %after = call i32 @llvm.dx.wave.reduce.umax(i32 %x)
  %change = xor i32 %before, %after
  ret i32 %change
}

; CHECK-LABEL: @nothing_between(
; CHECK-NEXT: ret i32 0
define i32 @nothing_between(i1 %c) convergent {
  %before = call i32 @llvm.dx.wave.active.countbits(i1 %c)
  %after = call i32 @llvm.dx.wave.active.countbits(i1 %c)
  %change = xor i32 %before, %after
  ret i32 %change
}

; What was inferred from LLVM's attributes is taken back.
define i32 @count() convergent noinline nounwind willreturn memory(none) {
  %lanes = call i32 @llvm.dx.wave.active.countbits(i1 true)
  ret i32 %lanes
}

; CHECK-LABEL: @in_a_callee(
; CHECK-NEXT: @count
; CHECK-NEXT: @llvm.dx.discard
; CHECK-NEXT: @count
; STOCK-LABEL: @in_a_callee(
; STOCK-NEXT: @llvm.dx.discard
define i32 @in_a_callee(i1 %c) convergent {
  %before = call i32 @count() memory(none)
  call void @llvm.dx.discard(i1 %c)
  %after = call i32 @count() memory(none)
  %change = xor i32 %before, %after
  ret i32 %change
}
