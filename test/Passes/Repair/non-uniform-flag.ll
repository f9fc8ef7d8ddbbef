; LLVM 21 marks an index with an operand. Each lane keeps the handle of another trip.
; REQUIRES: llvm-21
; RUN: %isem-opt -passes=isem-repair,isem-verify -S %s | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-library"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)

; CHECK: {{^}}done:
; CHECK-NEXT: handlefrombinding{{.*}}(i32 0, i32 1, i32 8, i32 %{{.*}}, i1 true,
define void @kept_from_a_trip(i32 %lane) {
entry:
  br label %loop
loop:
  %n = phi i32 [ 0, %entry ], [ %next, %loop ]
  %kept = phi %Buffer [ poison, %entry ], [ %h, %loop ]
  %new = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 8, i32 %n, i1 false, ptr null)
  %mine = icmp eq i32 %n, %lane
  %h = select i1 %mine, %Buffer %new, %Buffer %kept
  %next = add i32 %n, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %done
done:
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  store i32 1, ptr %p
  ret void
}
