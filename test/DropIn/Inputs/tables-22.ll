; The entries for LLVM 22's own intrinsics. CHECK is for the code that they select to.
target triple = "amdgcn-amd-amdhsa"

; ASK: llvm.amdgcn.addrspacecast.nonnull: divergent
define ptr @cast(ptr addrspace(5) %private) {
  %flat = call ptr @llvm.amdgcn.addrspacecast.nonnull(ptr addrspace(5) %private)
  ret ptr %flat
}

; ASK: llvm.amdgcn.cooperative.atomic.load.16x8B: divergent, addresses global
; ASK: llvm.amdgcn.cooperative.atomic.store.16x8B: follows, addresses global
; ASK: llvm.amdgcn.cooperative.atomic.load.32x4B: divergent, addresses c
; CHECK-LABEL: cooperate:
; CHECK: global_load_b64
; CHECK: global_store_b64
define i32 @cooperate(ptr addrspace(1) %global, ptr addrspace(4) %constant) {
  %g = addrspacecast ptr addrspace(1) %global to ptr
  %c = addrspacecast ptr addrspace(4) %constant to ptr
  %pair = call <2 x i32> @llvm.amdgcn.cooperative.atomic.load.16x8B(ptr %g, i32 0, metadata !0)
  call void @llvm.amdgcn.cooperative.atomic.store.16x8B(ptr %g, <2 x i32> %pair, i32 0, metadata !0)
  %word = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(ptr %c, i32 0, metadata !0)
  ret i32 %word
}

!0 = !{!""}
