; Pointers and handles that pass through calls, variables, copies and aggregates.
; RUN: %isem-opt -passes=isem-repair,isem-verify -S %s | FileCheck %s \
; RUN:   --implicit-check-not='{{alloca .*target|(insert|extract)value|call void @llvm.mem}}'
; RUN: not %isem-opt -passes=isem-verify -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VERIFY

target datalayout = "p:32:32"
target triple = "dxil-pc-shadermodel6.6-library"

%Buffer = type target("dx.RawBuffer", [4 x i32], 1, 0)

@a = external global %Buffer
@b = external global %Buffer
@wrapped = external global { i32, %Buffer }

; VERIFY: error: in function 'element', the backend cannot follow a resource pointer through this ret
define internal ptr @element(i32 %n) {
  %a = load %Buffer, ptr @a
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 %n)
  ret ptr %p
}

define internal void @method(ptr %this) noinline {
  %this.addr = alloca ptr
  store ptr %this, ptr %this.addr
  %again = load ptr, ptr %this.addr
  store i32 1, ptr %again
  ret void
}

; CHECK-LABEL: @calls(
; CHECK: [[P:%.*]] = call ptr @llvm.dx.resource.getpointer{{.*}}, i32 7)
; CHECK-NEXT: store i32 1, ptr [[P]]
; CHECK-NEXT: ret void
define void @calls() {
  %p = call ptr @element(i32 7)
  call void @method(ptr %p)
  ret void
}

; VERIFY: error: in function 'copied', this call copies or fills
; CHECK-LABEL: @copied(
; CHECK: [[H:%.*]] = load target{{.*}}, ptr getelementptr {{.*}}(i8, ptr @wrapped, i32 4)
; CHECK-NEXT: updatecounter{{.*}} [[H]],
define void @copied() {
  %local = alloca { i32, %Buffer }
  call void @llvm.memcpy(ptr %local, ptr @wrapped, i32 8, i1 false)
  %field = getelementptr i8, ptr %local, i32 4
  %h = load %Buffer, ptr %field
  call i32 @llvm.dx.resource.updatecounter(%Buffer %h, i8 1)
  ret void
}

; VERIFY: error: in function 'copied_array', this call copies or fills
; CHECK-LABEL: @copied_array(
; CHECK-DAG: updatecounter{{.*}} %a,
; CHECK-DAG: updatecounter{{.*}} %b,
define void @copied_array(i32 %n) {
  %list = alloca [2 x %Buffer]
  %copy = alloca [2 x %Buffer]
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %second = getelementptr %Buffer, ptr %list, i32 1
  store %Buffer %a, ptr %list
  store %Buffer %b, ptr %second
  call void @llvm.memcpy(ptr %copy, ptr %list, i32 8, i1 false)
  %slot = getelementptr %Buffer, ptr %copy, i32 %n
  %h = load %Buffer, ptr %slot
  call i32 @llvm.dx.resource.updatecounter(%Buffer %h, i8 1)
  ret void
}

; VERIFY: error: in function 'values', the backend cannot follow a resource handle in a struct or array
; CHECK-LABEL: @values(
; CHECK-DAG: updatecounter{{.*}} %a,
; CHECK-DAG: updatecounter{{.*}} %b,
; CHECK: ret i32 %n
define i32 @values(i1 %c, i1 %d, i32 %n) {
entry:
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %empty = insertvalue { i32, [1 x %Buffer] } poison, i32 %n, 0
  %with.a = insertvalue { i32, [1 x %Buffer] } %empty, %Buffer %a, 1, 0
  %with.b = insertvalue { i32, [1 x %Buffer] } %empty, %Buffer %b, 1, 0
  br label %loop
loop:
  %last = phi { i32, [1 x %Buffer] } [ %with.a, %entry ], [ %next, %loop ]
  %next = select i1 %c, { i32, [1 x %Buffer] } %last, { i32, [1 x %Buffer] } %with.b
  %list = extractvalue { i32, [1 x %Buffer] } %next, 1
  %h = extractvalue [1 x %Buffer] %list, 0
  call i32 @llvm.dx.resource.updatecounter(%Buffer %h, i8 1)
  br i1 %d, label %loop, label %done
done:
  %number = extractvalue { i32, [1 x %Buffer] } %with.b, 0
  ret i32 %number
}

%S = type { float, i16, [2 x i8], <2 x i32> }
%Structs = type target("dx.RawBuffer", %S, 1, 0)
@structs = external global %Structs

; VERIFY-COUNT-2: error: in function 'whole_struct', this call copies or fills
; CHECK-LABEL: @whole_struct(
; CHECK: load float, ptr %p
; CHECK-COUNT-2: load i16
; CHECK: load <2 x i32>
; CHECK: store float {{.*}}, ptr %out
; CHECK: store <2 x i32> splat (i32 16843009)
define void @whole_struct(ptr %out) {
  %h = load %Structs, ptr @structs
  %p = call ptr @llvm.dx.resource.getpointer(%Structs %h, i32 0)
  call void @llvm.memcpy(ptr %out, ptr %p, i32 16, i1 false)
  call void @llvm.memset(ptr %p, i8 1, i32 16, i1 false)
  ret void
}
