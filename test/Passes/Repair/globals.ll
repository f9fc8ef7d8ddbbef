; Handles of two bindings that meet in a global cannot be repaired.
; RUN: %cat-bindings %s > %t.ll
; RUN: not %isem-opt -passes=isem-repair -disable-output %t.ll 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error:
; RUN: not %isem-opt -passes=isem-verify -disable-output %t.ll 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error:

target datalayout = "p:32:32"
target triple = "dxil-pc-shadermodel6.6-library"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)

@either = internal global %Buffer poison
@list = internal global [2 x %Buffer] poison

define void @bind() {
  %a = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  store %Buffer %a, ptr @either
  store %Buffer %a, ptr @list
  store %Buffer %b, ptr getelementptr (%Buffer, ptr @list, i32 1)
  ret void
}

define void @bind_again() {
  %b = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  store %Buffer %b, ptr @either
  store %Buffer %b, ptr getelementptr (%Buffer, ptr @list, i32 1)
  ret void
}

; CHECK: error: in function 'reassigned', this load may give any of several resource handles
define void @reassigned() {
  %h = load %Buffer, ptr @either
  call i32 @llvm.dx.resource.updatecounter(%Buffer %h, i8 1)
  ret void
}

; CHECK: error: in function 'any_element', this load may give any of several resource handles
define void @any_element(i32 %n) {
  %slot = getelementptr %Buffer, ptr @list, i32 %n
  %h = load %Buffer, ptr %slot
  call i32 @llvm.dx.resource.updatecounter(%Buffer %h, i8 1)
  ret void
}

define void @one_element() {
  %h = load %Buffer, ptr getelementptr (%Buffer, ptr @list, i32 1)
  call i32 @llvm.dx.resource.updatecounter(%Buffer %h, i8 1)
  ret void
}
