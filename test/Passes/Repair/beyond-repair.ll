; Each fault gets one error.
; RUN: not %isem-opt -passes=isem-repair -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error:
; A link may still inline or remove what is at fault.
; RUN: %isem-opt -passes='lto-pre-link<O0>' -disable-output %s
; RUN: %isem-opt -passes='thinlto-pre-link<O2>' -disable-output %s
; RUN: not %isem-opt -passes='lto<O2>' -disable-output %s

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

declare void @take(ptr)
declare void @take_constant(ptr addrspace(2))
declare { %Buffer, i32 } @give()
@member = external addrspace(2) global i32

; CHECK: error: in function 'unmerged', the backend cannot follow a resource pointer through this store
; CHECK: error: in function 'unmerged', the backend cannot follow a resource pointer through this call
; CHECK: error: in function 'unmerged', the backend cannot follow a resource pointer through this call
define void @unmerged(ptr %out) {
  %a = load %Buffer, ptr @a
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  store ptr %p, ptr %out
  call void @take(ptr %p)
  call void @take_constant(ptr addrspace(2) @member)
  ret void
}

; CHECK: error: in function 'wrapped', the backend cannot follow a resource handle in a struct or array through this extractvalue
define void @wrapped() {
  %pair = call { %Buffer, i32 } @give()
  %h = extractvalue { %Buffer, i32 } %pair, 0
  call i32 @llvm.dx.resource.updatecounter(%Buffer %h, i8 1)
  ret void
}

; CHECK: error: in function 'any_length', this call copies or fills a resource
define void @any_length(i32 %n) {
  %a = load %Buffer, ptr @a
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  call void @llvm.memset(ptr %p, i8 0, i32 %n, i1 false)
  ret void
}

%Scalar = type target("dx.TypedBuffer", i64, 1, 0, 0)
@scalar = external global %Scalar

; Another thread may be storing to the other bytes.
; CHECK-COUNT-2: error: in function 'would_race', this store has a type or an offset that the backend cannot store
define void @would_race() {
  %a = load %Buffer, ptr @a
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  store i8 1, ptr %p
  %s = load %Scalar, ptr @scalar
  %q = call ptr @llvm.dx.resource.getpointer(%Scalar %s, i32 0)
  store i32 1, ptr %q
  ret void
}

; Nothing calls it, so it is no error, and the IR must stay valid.
define hidden void @uncalled(i1 %c, ptr %slot) {
entry:
  %variable = alloca %Buffer
  %a = load %Buffer, ptr @a
  store %Buffer %a, ptr %variable
  br i1 %c, label %other, label %join
other:
  %b = load %Buffer, ptr %slot
  store %Buffer %b, ptr %variable
  br label %join
join:
  %h = load %Buffer, ptr %variable
  call void @shuffle(ptr %slot)
  call i32 @llvm.dx.resource.updatecounter(%Buffer %h, i8 1)
  ret void
}
