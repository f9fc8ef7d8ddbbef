; Dead code is no error, and the repair leaves none that the backend trips over.
; RUN: %isem-opt -passes=isem-verify -disable-output %s
; RUN: %isem-opt -passes=isem-repair,isem-verify -S %s | FileCheck %s \
; RUN:   --implicit-check-not='{{ (select|phi|freeze|icmp|getelementptr|alloca|store) }}'

target datalayout = "p:32:32"
target triple = "dxil-pc-shadermodel6.6-library"

%Buffer = type target("dx.RawBuffer", [4 x i32], 1, 0)

@a = external global %Buffer
@b = external global %Buffer
@unread = internal global %Buffer poison

declare void @take(ptr)

; CHECK-LABEL: @stores(
; CHECK: store i32 1, ptr %pa
define void @stores(i1 %c, i32 %n) {
  %list = alloca [2 x %Buffer]
  %copy = alloca [2 x %Buffer]
  %slot = alloca ptr
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  %h = select i1 %c, %Buffer %a, %Buffer %b
  %any = getelementptr %Buffer, ptr %list, i32 %n
  store %Buffer %h, ptr %any
  call void @llvm.memcpy(ptr %copy, ptr %list, i32 %n, i1 false)
  store %Buffer %h, ptr @unread
  store ptr %pa, ptr %slot
  %unused = load ptr, ptr %slot
  store i32 1, ptr %pa
  ret void
}

; CHECK-LABEL: @values(
; CHECK: store i32 1, ptr %pa
define void @values(i1 %c) {
entry:
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  br label %loop
loop:
  %p = phi ptr [ %pa, %entry ], [ %next, %loop ]
  %seen = phi i1 [ false, %entry ], [ %either, %loop ]
  %next = select i1 %c, ptr %p, ptr %pb
  %same = icmp eq ptr %next, %pa
  %either = or i1 %seen, %same
  %pair = insertvalue { %Buffer, i32 } poison, %Buffer %a, 0
  store i32 1, ptr %pa
  br i1 %c, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @offsets(
; CHECK: store i32 1, ptr %pa
define void @offsets() {
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  %frozen = freeze ptr %pa
  %first = getelementptr i8, ptr %pa, i32 4
  %second = getelementptr i8, ptr %first, i32 4
  store i32 1, ptr %pa
  ret void
}

; CHECK-LABEL: @blocks(
; CHECK-NOT: @take
; CHECK: ret void
define void @blocks(i1 %c) {
entry:
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  br i1 false, label %never, label %done
never:
  %p = select i1 %c, ptr %pa, ptr %pb
  call void @take(ptr %p)
  br label %done
limbo:
  %self = getelementptr i8, ptr %self, i32 1
  store i8 0, ptr %self
  store i8 0, ptr %pa
  br label %limbo
done:
  ret void
}

; The backend removes these two.
; CHECK-LABEL: @uncalled(
define hidden void @uncalled() {
  call void @only_called_from_there()
  ret void
}

define internal void @only_called_from_there() {
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  call void @take(ptr %pa)
  ret void
}
