; REQUIRES: llvm-22
; RUN: %isem-opt -passes=isem-annotate -S < %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: %isem-opt -passes=isem-annotate -S < %t.ll | diff - %t.ll
; RUN: %isem-opt -passes='default<O2>' -S %s | FileCheck %s --check-prefix=O2
; RUN: opt -passes='default<O2>' -S %s | FileCheck %s --check-prefix=STOCK

target triple = "dxil-pc-shadermodel6.6-pixel"

; Each derivative gets the token that a front end would have given it.
; CHECK-LABEL: @tokens(
; CHECK: %first = {{.*}}(token %outer)
; CHECK: %in_region = {{.*}}(token %region)
; CHECK: %after_region = {{.*}}(token %outer)
; CHECK: %in_loop = {{.*}}(token %inner)
; CHECK: %on_break = {{.*}}(token %inner)
; CHECK: %after_loop = {{.*}}(token %outer)
; CHECK: [[ANCHOR:%.*]] = call token @llvm.experimental.convergence.anchor()
; CHECK-NEXT: %without_heart = {{.*}}(token [[ANCHOR]])
; CHECK: %called = call float @slope({{.*}}(token %outer)
define float @tokens(float %x, i1 %c) convergent {
entry:
  %first = call float @llvm.dx.ddx.coarse(float %x)
  %outer = call token @llvm.experimental.convergence.entry()
  %region = call token @llvm.experimental.convergence.anchor()
  %in_region = call float @llvm.dx.ddx.fine(float %first)
  %any = call i1 @llvm.dx.wave.any(i1 %c) ["convergencectrl"(token %region)]
  %after_region = call float @llvm.dx.ddx.fine(float %in_region)
  br label %loop
loop:
  %inner = call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %outer)]
  %in_loop = call float @llvm.dx.ddy.coarse(float %after_region)
  br i1 %c, label %break, label %latch
latch:
  br i1 %any, label %loop, label %after
break:
  %on_break = call float @llvm.dx.ddy.fine(float %in_loop)
  call i1 @llvm.dx.wave.any(i1 %c) ["convergencectrl"(token %inner)]
  br label %after
after:
  %after_loop = call float @llvm.dx.ddy.fine(float %in_loop)
  br label %spin
spin:
  %without_heart = call float @llvm.dx.ddy.fine(float %after_loop)
  br i1 %c, label %spin, label %done
done:
  %called = call float @slope(float %without_heart)
  ret float %called
}

define float @slope(float %x) noinline nounwind willreturn memory(none) {
  %d = call float @llvm.dx.ddx.coarse(float %x)
  ret float %d
}

define float @wrapper(float %x) noinline nounwind willreturn memory(none) {
  %d = call float @slope(float %x)
  ret float %d
}

declare void @use(float)

; O2-LABEL: @two_calls_away(
; O2-NEXT: entry:
; O2-NEXT: call float @wrapper
; STOCK: {{^}}edge:
; STOCK-NEXT: call float @wrapper
define void @two_calls_away(float %x, i1 %c) {
entry:
  %d = call float @wrapper(float %x)
  br i1 %c, label %edge, label %done
edge:
  call void @use(float %d)
  br label %done
done:
  ret void
}

@table = global ptr @wrapper

; CHECK: @two_calls_away(
; CHECK: Function Attrs: convergent
; CHECK-NEXT: @indirect(
define float @indirect(ptr %callee, float %x) {
  %d = call float %callee(float %x)
  ret float %d
}

; CHECK-NOT: Function Attrs
; CHECK: @unrelated(
define void @unrelated(float %x) {
  call void @use(float %x)
  ret void
}
