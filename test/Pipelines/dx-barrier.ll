; LLVM 21 does not mark the barrier convergent, so jump threading would copy it.
; RUN: %isem-opt -O3 -S %s | FileCheck %s
; RUN: %if llvm-21 %{ opt -O3 -S %s | not FileCheck %s %}

; CHECK: call void @llvm.dx.group.memory.barrier.with.group.sync
; CHECK-NOT: call void

target triple = "dxil-pc-shadermodel6.6-library"

@before = addrspace(3) global i32 0
@after = addrspace(3) global i32 0

define void @exchange(i1 %leads) convergent {
  br i1 %leads, label %publish, label %meet
publish:
  store i32 4, ptr addrspace(3) @before
  br label %meet
meet:
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  br i1 %leads, label %collect, label %done
collect:
  store i32 5, ptr addrspace(3) @after
  br label %done
done:
  ret void
}
