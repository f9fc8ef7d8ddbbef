; RUN: opt -S %s -o %t
; RUN: %isem-opt -S %s -passes='isem-annotate,isem-fold,isem-attributor,isem-attributor<recompute>,isem-repair,isem-verify,print<isem>' \
; RUN:   2>&1 | diff %t -

target triple = "x86_64-unknown-linux-gnu"

define i32 @f(i32 %x) "amdgpu-no-workitem-id-y" {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %r = call i32 @llvm.dx.imad(i32 %x, i32 0, i32 %y)
  call void @llvm.amdgcn.s.sleep.var(i32 %r)
  ret i32 %r
}
