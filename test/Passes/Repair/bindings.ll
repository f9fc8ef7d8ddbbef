; Handles that are made again next to an access.
; REQUIRES: llvm-22
; RUN: %isem-opt -passes=isem-repair,isem-verify -S %s | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-library"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)

@a = external global %Buffer

; CHECK-LABEL: @non_uniform(
; CHECK: [[CARRIED:%.*]] = phi i32 [ poison, %entry ], [ %marked, %other ]
; CHECK: [[MARKED:%.*]] = call i32 @llvm.dx.resource.nonuniformindex(i32 [[CARRIED]])
; CHECK-NEXT: handlefrombinding{{.*}}(i32 0, i32 1, i32 8, i32 [[MARKED]],
define void @non_uniform(i1 %c, i32 %n, ptr %out) {
entry:
  %a = load %Buffer, ptr @a
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  br i1 %c, label %other, label %join
other:
  %marked = call i32 @llvm.dx.resource.nonuniformindex(i32 %n)
  %b = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 8, i32 %marked, ptr null)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  br label %join
join:
  %p = phi ptr [ %pa, %entry ], [ %pb, %other ]
  store i32 0, ptr %out
  store i32 1, ptr %p
  ret void
}

; The index is uniform on each trip, but each lane keeps that of another trip.
; CHECK-LABEL: @kept_from_a_trip(
; CHECK: {{^}}done:
; CHECK: [[MARKED:%.*]] = call i32 @llvm.dx.resource.nonuniformindex(
; CHECK-NEXT: handlefrombinding{{.*}}(i32 0, i32 1, i32 8, i32 [[MARKED]],
define void @kept_from_a_trip(i32 %lane) {
entry:
  br label %loop
loop:
  %n = phi i32 [ 0, %entry ], [ %next, %loop ]
  %kept = phi ptr [ poison, %entry ], [ %p, %loop ]
  %h = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 8, i32 %n, ptr null)
  %new = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  %mine = icmp eq i32 %n, %lane
  %p = select i1 %mine, ptr %new, ptr %kept
  %next = add i32 %n, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %done
done:
  store i32 1, ptr %p
  ret void
}

; SimplifyCFG can merge two calls that differ only in their register.
; CHECK-LABEL: @chosen_register(
; CHECK-DAG: handlefrombinding{{.*}}(i32 0, i32 3, i32 1,
; CHECK-DAG: handlefrombinding{{.*}}(i32 0, i32 4, i32 1,
; CHECK-COUNT-2: store i32 1
define void @chosen_register(i1 %c) {
  %register = select i1 %c, i32 3, i32 4
  %h = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 %register, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  store i32 1, ptr %p
  ret void
}

; Each part of the global has one binding.
@global = internal global { %Buffer, %Buffer } poison

define void @bind() {
  %h = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 5, i32 1, i32 0, ptr null)
  %g = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 6, i32 1, i32 0, ptr null)
  store %Buffer %h, ptr @global
  store %Buffer %g, ptr getelementptr (%Buffer, ptr @global, i32 1)
  ret void
}

; CHECK-LABEL: @from_a_global(
; CHECK: {{^}}join:
; CHECK: handlefrombinding{{.*}}(i32 0, i32 5, i32 1,
define void @from_a_global(i1 %c, ptr %out) {
entry:
  %a = load %Buffer, ptr @a
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  br i1 %c, label %other, label %join
other:
  %b = load %Buffer, ptr @global
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  br label %join
join:
  %p = phi ptr [ %pa, %entry ], [ %pb, %other ]
  store i32 0, ptr %out
  store i32 1, ptr %p
  ret void
}
