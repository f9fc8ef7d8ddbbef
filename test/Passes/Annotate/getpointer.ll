; getpointer reads inaccessible memory, and is not convergent.
; RUN: %cat-bindings %s > %t.ll
; RUN: %isem-opt -passes='isem-annotate,function(gvn)' -S %t.ll | FileCheck %s --check-prefix=GVN
; RUN: opt -passes=gvn -S %t.ll | FileCheck %s --check-prefix=STOCK-GVN
; RUN: %isem-opt -passes='isem-annotate,function(sink)' -S %t.ll | FileCheck %s --check-prefix=SINK
; RUN: %isem-opt -passes='isem-annotate,function(loop-unroll<runtime>)' -unroll-count=2 -S %t.ll \
; RUN:   | FileCheck %s --check-prefix=UNROLL

; The fork's override makes it convergent, which forbids the last two.
; RUN: %fork-opt -passes='isem-annotate,function(sink,loop-unroll<runtime>)' -unroll-count=2 -S %t.ll \
; RUN:   | FileCheck %s --check-prefix=FORK --implicit-check-not=epil

target triple = "dxil-pc-shadermodel6.5-compute"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)

; GVN-LABEL: @twice(
; GVN-NOT: phi
; GVN: ret void
; STOCK-GVN: phi ptr
define void @twice(i1 %c, i32 %i) {
entry:
  %h = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  br i1 %c, label %first, label %skip
first:
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 %i)
  store i32 1, ptr %p
  br label %second
skip:
  br label %second
second:
  %q = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 %i)
  store i32 2, ptr %q
  ret void
}

; SINK: {{^}}write:
; SINK: getpointer
; SINK-NEXT: store i32 1
; FORK-LABEL: @one_branch(
; FORK-NEXT: entry:
; FORK-NEXT: handlefrombinding
; FORK-NEXT: getpointer
define void @one_branch(i1 %c) {
entry:
  %h = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  br i1 %c, label %write, label %done
write:
  store i32 1, ptr %p
  br label %done
done:
  ret void
}

; UNROLL-LABEL: @fill(
; UNROLL: %p.1 = call ptr @llvm.dx.resource.getpointer
; UNROLL: %p.epil = call ptr @llvm.dx.resource.getpointer
define void @fill(i32 %n) {
entry:
  %h = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 %i)
  store i32 %i, ptr %p
  %next = add nuw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
