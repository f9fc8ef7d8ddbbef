; Unit/RepairTest.cpp checks the meaning on random programs; this shows the form.
; RUN: %cat-bindings %s > %t.ll
; RUN: %isem-opt -passes=isem-repair,isem-verify -S %t.ll | FileCheck %s \
; RUN:   --implicit-check-not='phi ptr' --implicit-check-not='select i1 %c, ptr'

target triple = "dxil-pc-shadermodel6.5-compute"

%Buffer = type target("dx.RawBuffer", { i32, i32 }, 1, 0)

; CHECK-LABEL: @three_ways(
; CHECK: {{^}}first:
; CHECK: [[A:%.*]] = getelementptr { i32, i32 }, ptr %pa, i32 0, i32 1
; CHECK-NEXT: [[VA:%.*]] = load i32, ptr [[A]]
; CHECK: {{^}}second:
; CHECK: [[B:%.*]] = getelementptr { i32, i32 }, ptr %pb, i32 0, i32 1
; CHECK-NEXT: [[VB:%.*]] = load i32, ptr [[B]]
; CHECK: {{^}}join.access:
; CHECK: [[C:%.*]] = getelementptr { i32, i32 }, ptr %pc, i32 0, i32 1
; CHECK-NEXT: [[VC:%.*]] = load i32, ptr [[C]]
; CHECK: %v = phi i32
; CHECK-NEXT: ret i32 %v
define i32 @three_ways(i32 %n) {
entry:
  %a = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %c = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %pc = call ptr @llvm.dx.resource.getpointer(%Buffer %c, i32 3)
  switch i32 %n, label %join [ i32 0, label %first
                               i32 1, label %second ]
first:
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 1)
  br label %join
second:
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 2)
  br label %join
join:
  %p = phi ptr [ %pa, %first ], [ %pb, %second ], [ %pc, %entry ]
  %field = getelementptr { i32, i32 }, ptr %p, i32 0, i32 1
  %v = load i32, ptr %field
  ret i32 %v
}

; The load may not pass the store, so it gets a branch of its own. The IR allows
; no phi of handles, so the one made in %first is made again.
; CHECK-LABEL: @after_an_effect(
; CHECK: [[WHICH:%.*]] = phi i32 [ {{[0-9]+}}, %first ], [ [[TAG:[0-9]+]], %entry ]
; CHECK: store i32 0, ptr %out
; CHECK-NEXT: [[IS_A:%.*]] = icmp eq i32 [[WHICH]], [[TAG]]
; CHECK-NEXT: br i1 [[IS_A]], label %[[THEN:.*]], label %[[ELSE:.*]]
; CHECK: {{^}}[[THEN]]:
; CHECK-NEXT: load i32, ptr %pa
; CHECK: {{^}}[[ELSE]]:
; CHECK: [[H:%[^ ]*]] = call {{.*}}handlefrombinding{{.*}}(i32 0, i32 7,
; CHECK-NEXT: [[P:%[^ ]*]] = call ptr @llvm.dx.resource.getpointer{{.*}} [[H]], i32 1)
; CHECK-NEXT: load i32, ptr [[P]]
define i32 @after_an_effect(i1 %d, ptr %out) {
entry:
  %a = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  br i1 %d, label %first, label %join
first:
  %b = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 7, i32 1, i32 0, ptr null)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 1)
  br label %join
join:
  %p = phi ptr [ %pb, %first ], [ %pa, %entry ]
  store i32 0, ptr %out
  %v = load i32, ptr %p
  ret i32 %v
}

; One buffer needs no branch.
; CHECK-LABEL: @one_buffer(
; CHECK: [[INDEX:%.*]] = select i1 %c, i32 %i, i32 %j
; CHECK-NEXT: [[P:%.*]] = call ptr @llvm.dx.resource.getpointer{{.*}} %a, i32 [[INDEX]])
; CHECK-NEXT: atomicrmw add ptr [[P]], i32 1
define void @one_buffer(i1 %c, i32 %i, i32 %j) {
  %a = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %pi = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 %i)
  %pj = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 %j)
  %p = select i1 %c, ptr %pi, ptr %pj
  atomicrmw add ptr %p, i32 1 monotonic
  ret void
}

; CHECK-LABEL: @two_merged_operands(
; CHECK-COUNT-8: store i32
define void @two_merged_operands(i1 %c, i1 %d) {
  %a = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  %local = alloca i64
  %to = select i1 %c, ptr %pa, ptr %pb
  %from = select i1 %d, ptr %pa, ptr %local
  call void @llvm.memcpy(ptr %to, ptr %from, i32 8, i1 false)
  ret void
limbo:
  %self = getelementptr i8, ptr %self, i32 1
  %odd = select i1 %c, ptr %self, ptr %to
  store i8 0, ptr %odd
  br label %limbo
}

; CHECK-LABEL: @not_resources(
; CHECK-NEXT: %p = select i1 %d, ptr %x, ptr %y
define i32 @not_resources(ptr %x, ptr %y, i1 %d) {
  %p = select i1 %d, ptr %x, ptr %y
  %v = load i32, ptr %p
  ret i32 %v
}
