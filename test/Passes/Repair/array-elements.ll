; LLVM 21's backend drops an offset within an element of an array in a cbuffer.
; REQUIRES: llvm-21
; RUN: %isem-opt -passes=isem-repair,isem-verify -S %s | FileCheck %s
; RUN: not %isem-opt -passes=isem-verify -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VERIFY --implicit-check-not=error:

target datalayout = "p:32:32"
target triple = "dxil-pc-shadermodel6.6-library"

@list = external addrspace(2) global [2 x <2 x float>]

; VERIFY: error: in function 'component', this load has a type or an offset
; CHECK-LABEL: @component(
; CHECK-NEXT: [[ALL:%.*]] = load <2 x float>, ptr addrspace(2) getelementptr {{.*}}(i8, ptr addrspace(2) @list, i32 8)
; CHECK-NEXT: [[Y:%.*]] = extractelement <2 x float> [[ALL]], i32 1
; CHECK-NEXT: ret float [[Y]]
define float @component() {
  %y = load float, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @list, i32 12)
  ret float %y
}

; CHECK-LABEL: @copied(
; CHECK-NEXT: call void @llvm.memcpy
define void @copied(ptr %out) {
  call void @llvm.memcpy(ptr %out, ptr addrspace(2) @list, i32 16, i1 false)
  ret void
}
