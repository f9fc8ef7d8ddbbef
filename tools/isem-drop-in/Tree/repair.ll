; The optimizer makes accesses to resources that dxil-resource-access cannot
; lower until they are repaired.

; RUN: opt -S %s \
; RUN:   -passes='dxil-resource-repair,require<dxil-resource-type>,function(dxil-resource-access)' \
; RUN:   | FileCheck %s --implicit-check-not='call ptr'

target triple = "dxil-pc-shadermodel6.6-library"

%Words = type target("dx.RawBuffer", i32, 1, 0)
%Pairs = type target("dx.RawBuffer", { i32, i32 }, 1, 0)

@A = external global %Words
@B = external global %Words
@P = external global %Pairs

; A[i] or B[i], with the loads merged.
; CHECK-LABEL: define i32 @phi_of_pointers(
; CHECK-DAG: @llvm.dx.resource.load.rawbuffer{{.*}} %a, i32 %i, i32 0)
; CHECK-DAG: @llvm.dx.resource.load.rawbuffer{{.*}} %b, i32 %i, i32 0)
; CHECK: phi i32
define i32 @phi_of_pointers(i1 %c, i32 %i) {
  %a = load %Words, ptr @A
  %b = load %Words, ptr @B
  br i1 %c, label %first, label %second
first:
  %pa = call ptr @llvm.dx.resource.getpointer(%Words %a, i32 %i)
  br label %end
second:
  %pb = call ptr @llvm.dx.resource.getpointer(%Words %b, i32 %i)
  br label %end
end:
  %p = phi ptr [ %pa, %first ], [ %pb, %second ]
  %v = load i32, ptr %p
  ret i32 %v
}

; One buffer needs no branch.
; CHECK-LABEL: define void @select_of_elements(
; CHECK-NOT: br
; CHECK: [[INDEX:%.*]] = select i1 {{.*}}, i32 %i, i32 %j
; CHECK: @llvm.dx.resource.store.rawbuffer{{.*}} %a, i32 [[INDEX]], i32 0, i32 7)
define void @select_of_elements(i1 %c, i32 %i, i32 %j) {
  %a = load %Words, ptr @A
  %pi = call ptr @llvm.dx.resource.getpointer(%Words %a, i32 %i)
  %pj = call ptr @llvm.dx.resource.getpointer(%Words %a, i32 %j)
  %p = select i1 %c, ptr %pi, ptr %pj
  store i32 7, ptr %p
  ret void
}

; CHECK-LABEL: define i32 @select_of_fields(
; CHECK-DAG: @llvm.dx.resource.load.rawbuffer{{.*}} %a, i32 %i, i32 0)
; CHECK-DAG: @llvm.dx.resource.load.rawbuffer{{.*}} %a, i32 %i, i32 4)
; CHECK: phi i32
define i32 @select_of_fields(i1 %c, i32 %i) {
  %a = load %Pairs, ptr @P
  %element = call ptr @llvm.dx.resource.getpointer(%Pairs %a, i32 %i)
  %offset = select i1 %c, i32 0, i32 4
  %p = getelementptr inbounds i8, ptr %element, i32 %offset
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: define void @fill(
; CHECK: @llvm.dx.resource.store.rawbuffer{{.*}} %a, i32 %i, i32 0, i32 0)
; CHECK-NEXT: @llvm.dx.resource.store.rawbuffer{{.*}} %a, i32 %i, i32 4, i32 0)
; CHECK-NEXT: ret void
define void @fill(i32 %i) {
  %a = load %Pairs, ptr @P
  %element = call ptr @llvm.dx.resource.getpointer(%Pairs %a, i32 %i)
  call void @llvm.memset(ptr %element, i8 0, i32 8, i1 false)
  ret void
}
