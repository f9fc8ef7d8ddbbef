; The optimizer reads a vector of booleans as one of bits, and picks one of them.
; RUN: %cat-bindings %s | %isem-opt -passes=isem-repair,isem-verify -S | FileCheck %s

target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: @third_component(
; CHECK: [[AT:%.*]] = getelementptr {{.*}}, ptr %p, i{{32|64}} 0, i{{32|64}} 2
; CHECK-NEXT: [[WORD:%.*]] = load i32, ptr [[AT]]
; CHECK-NEXT: [[BYTE:%.*]] = and i32 [[WORD]], 255
; CHECK-NEXT: [[LOW:%.*]] = lshr i32 [[BYTE]], 1
; CHECK-NEXT: [[BIT:%.*]] = trunc i32 [[LOW]] to i1
; CHECK-NEXT: ret i1 [[BIT]]
define i1 @third_component(i32 %i) {
  %buffer = call target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) %buffer, i32 %i)
  %bits = load <128 x i1>, ptr %p
  %bit = extractelement <128 x i1> %bits, i64 65
  ret i1 %bit
}
