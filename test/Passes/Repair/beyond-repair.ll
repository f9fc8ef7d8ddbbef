; Each fault gets one error.
; RUN: not %isem-opt -passes=isem-repair -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error:

target triple = "dxil-pc-shadermodel6.6-library"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)
%Constants = type target("dx.CBuffer", <{ float, float }>)

@a = external global %Buffer
@b = external global %Buffer
@constants = external global %Constants

; CHECK: error: in function 'any_member', operand 1 of llvm.dx.resource.getpointer{{.*}} must be a constant, and is not chosen from a few known ones
define float @any_member(i32 %n) {
  %h = load %Constants, ptr @constants
  %p = call ptr addrspace(2) @llvm.dx.resource.getpointer(%Constants %h, i32 %n)
  %v = load float, ptr addrspace(2) %p
  ret float %v
}

; CHECK: error: in function 'within_a_row', this load {{.*}}: its offset within a row is not one of a few constants
define float @within_a_row(i1 %c, i32 %n) {
  %h = load %Constants, ptr @constants
  %first = call ptr addrspace(2) @llvm.dx.resource.getpointer(%Constants %h, i32 0)
  %any = getelementptr float, ptr addrspace(2) %first, i32 %n
  %p = select i1 %c, ptr addrspace(2) %first, ptr addrspace(2) %any
  %v = load float, ptr addrspace(2) %p
  %w = load float, ptr addrspace(2) %p
  ret float %w
}

declare void @shuffle(ptr)

; CHECK: error: in function 'array_escapes', this load may give any of several resource handles, and they cannot be followed through its memory
define void @array_escapes(i32 %n) {
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %list = alloca [2 x %Buffer]
  %second = getelementptr %Buffer, ptr %list, i32 1
  store %Buffer %a, ptr %list
  store %Buffer %b, ptr %second
  call void @shuffle(ptr %list)
  %slot = getelementptr %Buffer, ptr %list, i32 %n
  %h = load %Buffer, ptr %slot
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  store i32 1, ptr %p
  store i32 2, ptr %p
  ret void
}

; CHECK: error: in function 'vector', this extractelement {{.*}}: it is not a load, a store or a resource operation
define void @vector(<2 x i1> %c, <2 x i32> %n) {
  %a = load %Buffer, ptr @a
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %fields = getelementptr i8, ptr %p, <2 x i32> %n
  %chosen = select <2 x i1> %c, <2 x ptr> %fields, <2 x ptr> zeroinitializer
  %one = extractelement <2 x ptr> %chosen, i32 0
  store i32 1, ptr %one
  ret void
}
