; Each index is the same in all lanes, but a choice between the two is not.
; RUN: %cat-bindings %s > %t.ll
; RUN: %isem-opt -passes='default<O2>,isem-verify' -S %t.ll | FileCheck %s
; RUN: %if llvm-21 %{ opt -O2 -S %t.ll | FileCheck %s --check-prefix=STOCK %}

target triple = "dxil-pc-shadermodel6.6-library"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)

; CHECK-DAG: handlefrombinding{{.*}}(i32 0, i32 0, i32 8, i32 %first,
; CHECK-DAG: handlefrombinding{{.*}}(i32 0, i32 0, i32 8, i32 %second,
; STOCK: [[INDEX:%.*]] = select i1 %c, i32 %first, i32 %second
; STOCK: handlefrombinding{{.*}}(i32 0, i32 0, i32 8, i32 [[INDEX]], i1 false,
define void @f(i1 %c, i32 %first, i32 %second) {
  br i1 %c, label %left, label %right
left:
  %a = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 %first, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  store i32 1, ptr %p
  br label %join
right:
  %b = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 %second, ptr null)
  %q = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  store i32 1, ptr %q
  br label %join
join:
  ret void
}
