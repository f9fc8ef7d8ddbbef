; Where private memory is global, the code generator makes its atomics flat.
; REQUIRES: llvm-22

; RUN: %isem-opt -passes=isem-attributor -mcpu=gfx1250 -S %s | %needs \
; RUN:   | FileCheck %s -DCAST=flat-scratch-init
; RUN: %isem-opt -passes=isem-attributor -mcpu=gfx1200 -S %s | %needs | FileCheck %s -DCAST=nothing

target triple = "amdgcn-amd-amdhsa"

; CHECK: @loads: [[CAST]];
define i32 @loads(ptr addrspace(5) %p) {
  %v = load atomic i32, ptr addrspace(5) %p syncscope("workgroup") acquire, align 4
  ret i32 %v
}

; CHECK: @updates: [[CAST]];
define void @updates(ptr addrspace(5) %p) {
  atomicrmw or ptr addrspace(5) %p, i32 1 monotonic
  ret void
}

; CHECK: @plain: nothing;
define i32 @plain(ptr addrspace(5) %p) {
  %v = load i32, ptr addrspace(5) %p
  ret i32 %v
}
