; Handles that pass through memory.
; RUN: %isem-opt -passes=isem-repair,isem-verify -S %s \
; RUN:   | FileCheck %s --implicit-check-not='load target{{.*}}, ptr %' --implicit-check-not='alloca {{.*}}target'
; RUN: not %isem-opt -passes=isem-verify -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VERIFY --implicit-check-not=error:

target datalayout = "p:32:32"
target triple = "dxil-pc-shadermodel6.6-library"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)

@a = external global %Buffer
@b = external global %Buffer

; VERIFY: error: in function 'array', this load may give any of several resource handles
; CHECK-LABEL: @array(
; CHECK: %list.which = alloca [2 x i32]
; CHECK: [[SECOND:%.*]] = getelementptr inbounds [2 x i32], ptr %list.which, i32 0, i32 1
; CHECK-NEXT: store i32 {{[0-9]+}}, ptr [[SECOND]]
; CHECK-NEXT: store i32 [[FIRST:[0-9]+]], ptr %list.which
; CHECK: [[WHICH:%.*]] = load i32
; CHECK: icmp eq i32 [[WHICH]], [[FIRST]]
; CHECK: getpointer{{.*}} %a, i32 7)
; CHECK: getpointer{{.*}} %b, i32 7)
define void @array(i32 %n) {
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %list = alloca [2 x %Buffer]
  %second = getelementptr i8, ptr %list, i32 4
  store %Buffer %b, ptr %second
  store %Buffer %a, ptr %list
  %slot = getelementptr %Buffer, ptr %list, i32 %n
  %h = load %Buffer, ptr %slot
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 7)
  store i32 1, ptr %p
  ret void
}

; VERIFY: error: in function 'assigned', this load may give any of several resource handles
; CHECK-LABEL: @assigned(
; CHECK: %variable.which = alloca i32
; CHECK-COUNT-2: call i32 @llvm.dx.resource.updatecounter
define void @assigned(i1 %c) {
entry:
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %variable = alloca %Buffer
  store %Buffer %a, ptr %variable
  br i1 %c, label %other, label %join
other:
  store %Buffer %b, ptr %variable
  br label %join
join:
  %h = load %Buffer, ptr %variable
  call i32 @llvm.dx.resource.updatecounter(%Buffer %h, i8 1)
  ret void
}

; VERIFY: error: in function 'two_arrays', this load may give any of several resource handles
; VERIFY: error: in function 'two_arrays', this load may give any of several resource handles
; CHECK-LABEL: @two_arrays(
; CHECK-COUNT-4: call i32 @llvm.dx.resource.updatecounter
define void @two_arrays(i1 %c, i32 %n) {
entry:
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %one = alloca [2 x %Buffer]
  %other = alloca [2 x %Buffer]
  store %Buffer %a, ptr %one
  store %Buffer %b, ptr %other
  br i1 %c, label %first, label %join
first:
  br label %join
join:
  %joined = phi ptr [ %one, %first ], [ %other, %entry ]
  %slot = getelementptr %Buffer, ptr %joined, i32 %n
  %h = load %Buffer, ptr %slot
  call i32 @llvm.dx.resource.updatecounter(%Buffer %h, i8 1)
  %selected = select i1 %c, ptr %other, ptr %one
  %next = getelementptr %Buffer, ptr %selected, i32 %n
  %g = load %Buffer, ptr %next
  call i32 @llvm.dx.resource.updatecounter(%Buffer %g, i8 1)
  ret void
}
