; The backend cannot lower an assumption, however it reaches a resource.
; RUN: %isem-opt -passes=isem-repair,isem-verify -S %s \
; RUN:   | FileCheck %s --implicit-check-not='call void @llvm.assume'

target triple = "dxil-pc-shadermodel6.6-library"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)

@a = external global %Buffer
@b = external global %Buffer
@member = external addrspace(2) global i32

; CHECK-LABEL: @assumed_later(
; CHECK-NOT: icmp
; CHECK: store i32 1, ptr %pa
; CHECK: store i32 1, ptr %pb
define void @assumed_later(i1 noundef %c, i1 %d) {
entry:
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  %p = select i1 %c, ptr %pa, ptr %pb
  call void @llvm.assume(i1 true) ["align"(ptr addrspace(2) @member, i32 4)]
  br i1 %d, label %test, label %join
test:
  %set = icmp ne ptr %p, null
  br label %join
join:
  %either = phi i1 [ %set, %test ], [ true, %entry ]
  %fixed = freeze i1 %either
  call void @llvm.assume(i1 %fixed)
  store i32 1, ptr %p
  ret void
}
