; RUN: %isem-opt -passes=isem-repair,isem-verify -S %s \
; RUN:   | FileCheck %s --implicit-check-not='select {{.*}}ptr'
; RUN: %isem-opt -passes='default<O3>,isem-verify' -S %s \
; RUN:   | FileCheck %s --check-prefix=O3 --implicit-check-not='getpointer{{.*}}, i32 %'
; RUN: not %isem-opt -passes=isem-verify -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VERIFY --implicit-check-not=error:

target datalayout = "p:32:32"
target triple = "dxil-pc-shadermodel6.6-library"

%Constants = type target("dx.CBuffer", <{ float, float, float, float }>)

@constants = external global %Constants

@scale = external addrspace(2) global float
@color = external addrspace(2) global <4 x float>
@lights = external addrspace(2) global [8 x <8 x float>]

; VERIFY: error: in function 'members', a resource pointer reaches the select %p
; O3-LABEL: @members(
; O3: br i1
; CHECK-LABEL: @members(
; CHECK: br i1 %c, label
; CHECK: load float, ptr addrspace(2) %second
; CHECK: load float, ptr addrspace(2) %fourth
define float @members(i1 noundef %c) {
  %h = load %Constants, ptr @constants
  %second = call ptr addrspace(2) @llvm.dx.resource.getpointer(%Constants %h, i32 4)
  %fourth = call ptr addrspace(2) @llvm.dx.resource.getpointer(%Constants %h, i32 12)
  %p = select i1 %c, ptr addrspace(2) %second, ptr addrspace(2) %fourth
  %v = load float, ptr addrspace(2) %p
  ret float %v
}

; VERIFY: error: in function 'index', operand 1 of llvm.dx.resource.getpointer{{.*}} must be a constant
; CHECK-LABEL: @index(
; CHECK-DAG: [[FOURTH:%[^ ]*]] = {{.*}}getpointer{{.*}} %h, i32 12)
; CHECK-DAG: [[SECOND:%[^ ]*]] = {{.*}}getpointer{{.*}} %h, i32 4)
; CHECK: br i1
; CHECK-DAG: load float, ptr addrspace(2) [[SECOND]],
; CHECK-DAG: load float, ptr addrspace(2) [[FOURTH]],
define float @index(i1 %c) {
entry:
  %h = load %Constants, ptr @constants
  br i1 %c, label %other, label %join
other:
  br label %join
join:
  %offset = phi i32 [ 4, %entry ], [ 12, %other ]
  %p = call ptr addrspace(2) @llvm.dx.resource.getpointer(%Constants %h, i32 %offset)
  %v = load float, ptr addrspace(2) %p
  ret float %v
}

; Clang's form, in which each member is a global.
; VERIFY: error: in function 'globals', a resource pointer reaches the select %p
; CHECK-LABEL: @globals(
; CHECK: load float, ptr addrspace(2) @scale
; CHECK: load float, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @color, i32 8)
define float @globals(i1 noundef %c) {
  %p = select i1 %c, ptr addrspace(2) @scale, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @color, i32 8)
  %v = load float, ptr addrspace(2) %p
  ret float %v
}

; A position within a row must be constant, even as the index of a vector.
; VERIFY: error: in function 'component', this load chooses a field
; CHECK-LABEL: @component(
; CHECK: switch
; CHECK-COUNT-4: load float
define float @component(i32 %n) {
  %j = and i32 %n, 3
  %p = getelementptr <4 x float>, ptr addrspace(2) @color, i32 0, i32 %j
  %v = load float, ptr addrspace(2) %p
  ret float %v
}

; A row may be chosen at run time, and the position in it stays apart.
; VERIFY: error: in function 'rows', a resource pointer reaches the select %p
; CHECK-LABEL: @rows(
; CHECK: [[BYTES:%.*]] = mul i32 %j, 32
; CHECK: [[OFFSET:%.*]] = select i1 %c, i32 [[BYTES]], i32 0
; CHECK: [[ROWS:%.*]] = ashr i32 [[OFFSET]], 4
; CHECK-NEXT: [[ROW:%.*]] = getelementptr [16 x i8], ptr addrspace(2) @lights, i32 [[ROWS]]
; CHECK-NEXT: getelementptr i8, ptr addrspace(2) [[ROW]], i32 20
define float @rows(i1 noundef %c, i32 %j) {
  %light = getelementptr <8 x float>, ptr addrspace(2) @lights, i32 %j
  %field = getelementptr i8, ptr addrspace(2) %light, i32 20
  %own = load float, ptr addrspace(2) %field
  %p = select i1 %c, ptr addrspace(2) %field, ptr addrspace(2) @scale
  %v = load float, ptr addrspace(2) %p
  %sum = fadd float %own, %v
  ret float %sum
}

; Each place in the row is loaded, whether the offset is merged or not.
; VERIFY: error: in function 'within_a_row', a resource pointer reaches the select %p
; VERIFY: error: in function 'within_a_row', this load has a type or an offset
; CHECK-LABEL: @within_a_row(
; CHECK-COUNT-8: load float
define float @within_a_row(i1 %c, i32 %n) {
  %any = getelementptr float, ptr addrspace(2) @color, i32 %n
  %p = select i1 %c, ptr addrspace(2) @color, ptr addrspace(2) %any
  %v = load float, ptr addrspace(2) %p
  %w = load float, ptr addrspace(2) %any
  %sum = fadd float %v, %w
  ret float %sum
}
