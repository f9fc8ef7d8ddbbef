; Rules of Inputs/Demanding.td that start at a user of the call.
; RUN: split-file %s %t
; DEFINE: %{fold} = %fork-opt -passes=isem-fold -S -isem-only-fold
; RUN: %{fold}=UserSum,UserCompare,LaneNegated %t/places.ll | FileCheck %t/places.ll

; Many users are no cycle, but two rules that undo each other are.
; RUN: %python %t/many.py | %{fold}=UserMask | FileCheck %s --check-prefix=MANY
; MANY-COUNT-300: store volatile i32 %sad
; RUN: not %{fold}=PingIsSum,SumIsPing %t/cycle.ll 2>&1 | FileCheck %s --check-prefix=CYCLE
; CYCLE: the fold rules do not reach a fixed point

;--- places.ll
target triple = "amdgcn-amd-amdhsa"

; The range was that of the old call, and the other user still needs that call.
; CHECK-LABEL: @late_operand(
; CHECK-NEXT: %sad = call range
; CHECK-NEXT: store i32 %sad
; CHECK: %c = load
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.sad.u16(i32 %a, i32 %b, i32 %c){{$}}
; CHECK-NEXT: ret i32 %r
define i32 @late_operand(i32 %a, i32 %b, ptr %p) {
  %sad = call range(i32 0, 131072) i32 @llvm.amdgcn.sad.u16(i32 %a, i32 %b, i32 0), !note !{}
  store i32 %sad, ptr %p
  br label %next
next:
  %c = load volatile i32, ptr %p
  %r = add nuw i32 %sad, %c
  ret i32 %r
}

; CHECK-LABEL: @two_uses_away(
; CHECK-NEXT: ret i1 true
define i1 @two_uses_away(i32 %a, i32 %b) {
  %sad = call i32 @llvm.amdgcn.sad.u8(i32 %a, i32 %b, i32 0)
  %wide = zext i32 %sad to i64
  %r = icmp ult i64 %wide, 1024
  ret i1 %r
}

; CHECK-LABEL: @unreachable_user(
; CHECK: %r = add i32 %sad, %r
define i32 @unreachable_user(i32 %a, i32 %b) {
  %sad = call i32 @llvm.amdgcn.sad.u16(i32 %a, i32 %b, i32 0)
  ret i32 %sad
dead:
  %r = add i32 %sad, %r
  br label %dead
}

; CHECK-LABEL: @token(
; CHECK: %r = call float @llvm.amdgcn.permlane64.f32(float %1) [ "convergencectrl"(token %t) ]
define float @token(float %x) convergent {
  %t = call token @llvm.experimental.convergence.entry()
  %other = call float @llvm.amdgcn.permlane64(float %x) [ "convergencectrl"(token %t) ]
  %r = fneg float %other
  ret float %r
}

; CHECK-LABEL: @fewer_lanes(
; CHECK: %in_branch = fneg float %other
; CHECK: %after_kill = fneg float %other
define float @fewer_lanes(float %x, i1 %c) convergent {
entry:
  br label %start
then:
  %in_branch = fneg float %other
  ret float %in_branch
start:
  %other = call float @llvm.amdgcn.permlane64(float %x)
  call void @llvm.amdgcn.kill(i1 %c)
  %after_kill = fneg float %other
  br i1 %c, label %then, label %end
end:
  ret float %after_kill
}

;--- many.py
print('target triple = "amdgcn-amd-amdhsa"')
print("define void @f(i32 %a, i32 %b, ptr %p) {")
print("%sad = call i32 @llvm.amdgcn.sad.u8(i32 %a, i32 %b, i32 0)")
for n in range(300):
    print(f"%m{n} = and i32 %sad, 1023\nstore volatile i32 %m{n}, ptr %p")
print("ret void }")

;--- cycle.ll
target triple = "amdgcn-amd-amdhsa"

define i32 @f() {
  %r = call i32 @llvm.amdgcn.ping(i32 20)
  ret i32 %r
}

declare i32 @llvm.amdgcn.ping(i32) nounwind willreturn memory(none)
