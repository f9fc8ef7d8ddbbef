; RUN: %cat-bindings %s > %t.ll
; RUN: %isem-opt -passes=isem-annotate -S %t.ll -o %t
; RUN: FileCheck %s --check-prefixes=CHECK,FRESH < %t
; RUN: %isem-opt -passes=isem-annotate,isem-annotate -S %t.ll | diff %t -

; The parser resets declarations, so only what a call site can say survives.
; RUN: opt -S %t | FileCheck %s --check-prefixes=CHECK,REREAD

target triple = "dxil-pc-shadermodel6.5-compute"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)

; CHECK: @llvm.dx.thread.id(i32 0) [[LEAF:#[0-9]+]]
; CHECK: @llvm.dx.wave.get.lane.count() [[PURE:#[0-9]+]]
define void @f() {
  %h = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call i32 @llvm.dx.thread.id(i32 0)
  call i32 @llvm.dx.wave.get.lane.count()
  call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  ret void
}

; FRESH: Function Attrs: convergent nocallback nofree nounwind willreturn{{$}}
; REREAD: Function Attrs: {{(convergent )?}}nocallback nofree nosync nounwind willreturn{{$}}
; CHECK-NEXT: declare void @llvm.dx.group.memory.barrier
; FRESH: willreturn memory(inaccessiblemem: read)
; REREAD: willreturn memory(none){{[[:space:]]}}
; CHECK: declare ptr @llvm.dx.resource.getpointer

; CHECK-DAG: attributes [[LEAF]] = { nocallback nofree }
; CHECK-DAG: attributes [[PURE]] = { memory(none) }
