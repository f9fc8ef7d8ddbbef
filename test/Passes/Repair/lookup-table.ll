; With the DirectX target, SimplifyCFG makes a table of a switch between members.
; RUN: %isem-opt -passes=isem-repair,isem-verify -S %s \
; RUN:   | FileCheck %s --implicit-check-not=@table --implicit-check-not='phi ptr'
; RUN: not %isem-opt -passes=isem-verify -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VERIFY --implicit-check-not=error:

target datalayout = "p:32:32"
target triple = "dxil-pc-shadermodel6.6-library"

@scale = external addrspace(2) global float
@color = external addrspace(2) global <4 x float>
@table = private constant [3 x ptr addrspace(2)] [
  ptr addrspace(2) @color,
  ptr addrspace(2) @scale,
  ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @color, i32 8)]

; VERIFY: error: in function 'member', this load picks a resource pointer from a table
; CHECK-LABEL: @member(
; CHECK-NEXT: %local = alloca i32
; CHECK-NEXT: [[OFFSET:%.*]] = mul {{.*}}i32 %n, 4
; CHECK-NEXT: switch i32 [[OFFSET]], label %[[THIRD:.*]] [
; CHECK-NEXT: i32 0, label %[[FIRST:.*]]
; CHECK-NEXT: i32 4, label %[[SECOND:.*]]
; CHECK: {{^}}[[FIRST]]:
; CHECK-NEXT: load float, ptr addrspace(2) @color
; CHECK: {{^}}[[SECOND]]:
; CHECK-NEXT: load float, ptr addrspace(2) @scale
; CHECK: {{^}}[[THIRD]]:
; CHECK-NEXT: load float, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @color, i32 8)
define float @member(i32 %n) {
  %slot = getelementptr inbounds [3 x ptr addrspace(2)], ptr @table, i32 0, i32 %n
  %p = load ptr addrspace(2), ptr %slot
  %v = load float, ptr addrspace(2) %p
  %local = alloca i32
  ret float %v
}
