; Rules of Inputs/Demanding.td that look through and build convergent calls.
; RUN: split-file %s %t
; DEFINE: %{fold} = %fork-opt -passes=isem-fold -S \
; DEFINE:   -isem-only-fold=LastLaneOfFirst,LeaderIsFirstLane,PongIsPermute
; RUN: %{fold} %t/plain.ll | FileCheck %t/plain.ll
; RUN: %{fold} %t/tokens.ll | FileCheck %t/tokens.ll

;--- plain.ll
target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @same_block(
; CHECK-NEXT: store
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x){{$}}
; CHECK-NEXT: ret i32 %r
define i32 @same_block(i32 %x, ptr %p) convergent {
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  store i32 %x, ptr %p
  %r = call i32 @llvm.amdgcn.readlane(i32 %first, i32 63)
  ret i32 %r
}

; Lanes leave the loop at different times, and meet again after it.
; CHECK-LABEL: @after_a_loop(
; CHECK: %r = call i32 @llvm.amdgcn.readlane.i32(i32 %first, i32 63)
define i32 @after_a_loop(i32 %x, ptr %p) convergent {
entry:
  br label %loop
loop:
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %done = load volatile i1, ptr %p
  br i1 %done, label %exit, label %loop
exit:
  %r = call i32 @llvm.amdgcn.readlane(i32 %first, i32 63)
  ret i32 %r
}

; CHECK-LABEL: @lanes_turned_off(
; CHECK: %r = call i32 @llvm.amdgcn.readlane.i32(i32 %first, i32 63)
define i32 @lanes_turned_off(i32 %x, i1 %keep) convergent {
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  call void @llvm.amdgcn.kill(i1 %keep)
  %r = call i32 @llvm.amdgcn.readlane(i32 %first, i32 63)
  ret i32 %r
}

; CHECK-LABEL: @unknown_bundle(
; CHECK: %r = call i32 @llvm.amdgcn.readlane.i32(i32 %first, i32 63) [ "other"() ]
define i32 @unknown_bundle(i32 %x) convergent {
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %r = call i32 @llvm.amdgcn.readlane(i32 %first, i32 63) [ "other"() ]
  ret i32 %r
}

; CHECK-LABEL: @convergent_only_to_llvm(
; CHECK: %r = call i32 @llvm.amdgcn.ds.permute(i32 1, i32 7){{$}}
define i32 @convergent_only_to_llvm() convergent {
  %r = call i32 @llvm.amdgcn.pong(i32 1)
  ret i32 %r
}

declare i32 @llvm.amdgcn.pong(i32)

;--- tokens.ll
target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @same_token(
; CHECK: %r = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x) [ "convergencectrl"(token %t) ], !note
; CHECK-NEXT: ret i32 %r
define i32 @same_token(i32 %x) convergent {
  %t = call token @llvm.experimental.convergence.entry()
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x) [ "convergencectrl"(token %t) ]
  %r = call i32 @llvm.amdgcn.readlane(i32 %first, i32 63) [ "convergencectrl"(token %t) ], !note !{}
  ret i32 %r
}

; CHECK-LABEL: @other_token(
; CHECK: %r = call i32 @llvm.amdgcn.readlane.i32(i32 %first, i32 63)
define i32 @other_token(i32 %x) convergent {
  %t = call token @llvm.experimental.convergence.entry()
  %u = call token @llvm.experimental.convergence.anchor()
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x) [ "convergencectrl"(token %u) ]
  %r = call i32 @llvm.amdgcn.readlane(i32 %first, i32 63) [ "convergencectrl"(token %t) ]
  ret i32 %r
}

; LLVM does not know that the old call is convergent, so it has no token to give.
; CHECK-LABEL: @no_token(
; CHECK: %r = call i32 @llvm.amdgcn.leader(i32 %x)
define i32 @no_token(i32 %x) convergent {
  %t = call token @llvm.experimental.convergence.entry()
  %r = call i32 @llvm.amdgcn.leader(i32 %x)
  ret i32 %r
}

; The records say that ds.permute needs no token, but LLVM's verifier wants one.
; CHECK-LABEL: @convergent_only_to_llvm(
; CHECK: %r = call i32 @llvm.amdgcn.pong(i32 1)
define i32 @convergent_only_to_llvm() convergent {
  %t = call token @llvm.experimental.convergence.entry()
  %r = call i32 @llvm.amdgcn.pong(i32 1)
  ret i32 %r
}

declare i32 @llvm.amdgcn.leader(i32)
declare i32 @llvm.amdgcn.pong(i32)
