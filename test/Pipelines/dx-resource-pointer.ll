; RUN: %cat-bindings %s > %t.ll
; RUN: %isem-opt -passes='default<O2>,isem-verify' -S %t.ll \
; RUN:   | FileCheck %s --implicit-check-not='= phi' --implicit-check-not='= select' \
; RUN:       --implicit-check-not='store i32'

; The attributes alone do not hold the line.
; RUN: not %isem-opt -passes='isem-annotate,function(simplifycfg<sink-common-insts>),isem-verify' \
; RUN:   -disable-output %t.ll 2>&1 | FileCheck %s --check-prefix=MERGED
; MERGED: error: in function 'two_buffers', a resource {{pointer|handle}} reaches the

; CHECK-LABEL: @two_buffers(
; CHECK: {{^}}a:
; CHECK: [[LEFT:%[^ ]+]] = {{.*}}handlefrombinding{{.*}}(i32 0, i32 3,
; CHECK-NEXT: [[P:%[^ ]+]] = {{.*}}getpointer{{.*}} [[LEFT]], i32 %i)
; CHECK-NEXT: store i32 %v, ptr [[P]]
; CHECK: {{^}}b:
; CHECK: [[RIGHT:%[^ ]+]] = {{.*}}handlefrombinding{{.*}}(i32 0, i32 4,
; CHECK-NEXT: [[P:%[^ ]+]] = {{.*}}getpointer{{.*}} [[RIGHT]], i32 %i)
; CHECK-NEXT: store i32 %v, ptr [[P]]

; CHECK-LABEL: @again(
; CHECK: %left = {{.*}}handlefrombinding{{.*}}(i32 0, i32 3,
; CHECK: %pa = {{.*}}getpointer{{.*}} %left, i32 %i)
; CHECK-NEXT: store i32 %v, ptr %pa
; CHECK: %pd = {{.*}}getpointer{{.*}} %left, i32 %i)
; CHECK-NEXT: store i32 %v, ptr %pd

; CHECK-LABEL: @two_buffers_pinned(
; CHECK: {{^}}a:
; CHECK: [[LEFT:%[^ ]+]] = {{.*}}handlefrombinding{{.*}}(i32 0, i32 3,
; CHECK-NEXT: [[P:%[^ ]+]] = {{.*}}getpointer{{.*}} [[LEFT]], i32 %i)
; CHECK-NEXT: store i32 %v, ptr [[P]]
; CHECK: {{^}}b:
; CHECK: [[RIGHT:%[^ ]+]] = {{.*}}handlefrombinding{{.*}}(i32 0, i32 4,
; CHECK-NEXT: [[P:%[^ ]+]] = {{.*}}getpointer{{.*}} [[RIGHT]], i32 %i)
; CHECK-NEXT: store i32 %v, ptr [[P]]

; CHECK-LABEL: @again_pinned(
; CHECK: %left = {{.*}}handlefrombinding{{.*}}(i32 0, i32 3,
; CHECK: %pa = {{.*}}getpointer{{.*}} %left, i32 %i)
; CHECK-NEXT: store i32 %v, ptr %pa
; CHECK: %pd = {{.*}}getpointer{{.*}} %left, i32 %i)
; CHECK-NEXT: store i32 %v, ptr %pd

target triple = "dxil-pc-shadermodel6.5-compute"

define void @two_buffers(i1 %c, i32 %i, i32 %v) {
entry:
  %left = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %right = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr null)
  br i1 %c, label %a, label %b
a:
  %pa = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %left, i32 %i)
  store i32 %v, ptr %pa
  br label %done
b:
  %pb = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %right, i32 %i)
  store i32 %v, ptr %pb
  br label %done
done:
  ret void
}

define void @again(i1 %c, i32 %i, i32 %v) {
entry:
  %left = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  br i1 %c, label %a, label %b
a:
  %pa = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %left, i32 %i)
  store i32 %v, ptr %pa
  br label %done
b:
  br label %done
done:
  %pd = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %left, i32 %i)
  store i32 %v, ptr %pd
  ret void
}

define void @two_buffers_pinned(i1 %c, i32 %i, i32 %v) {
entry:
  %left = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %right = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr null)
  br i1 %c, label %a, label %b
a:
  %pa = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %left, i32 %i) convergent
  store i32 %v, ptr %pa
  br label %done
b:
  %pb = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %right, i32 %i) convergent
  store i32 %v, ptr %pb
  br label %done
done:
  ret void
}

define void @again_pinned(i1 %c, i32 %i, i32 %v) {
entry:
  %left = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  br i1 %c, label %a, label %b
a:
  %pa = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %left, i32 %i) convergent
  store i32 %v, ptr %pa
  br label %done
b:
  br label %done
done:
  %pd = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %left, i32 %i) convergent
  store i32 %v, ptr %pd
  ret void
}
