; RUN: %isem-opt -mcpu=gfx803 -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines
; RUN: sed 's/i32 500}$/i32 400}/' %s > %t.v4.ll
; RUN: %isem-opt -mcpu=gfx803 -passes=isem-attributor -S %t.v4.ll | %needs \
; RUN:   | FileCheck %s --match-full-lines --check-prefix=V4

; CHECK: @by_instruction: implicitarg-ptr; agprs unset
; CHECK: @by_intrinsic: flat-scratch-init implicitarg-ptr; agprs unset
; V4: @by_instruction: queue-ptr; agprs unset
; V4: @by_intrinsic: flat-scratch-init queue-ptr; agprs unset

; In a pipeline the stock pass runs first, and makes a false promise. Left there,
; it puts the aperture past the end of the kernel's arguments, or aborts llc.
; RUN: %isem-opt -mcpu=gfx803 -passes='default<O2>' %s | llc -mcpu=gfx803 \
; RUN:   | FileCheck %s --check-prefix=ASM
; RUN: %isem-opt -mcpu=gfx803 -passes='default<O2>' %t.v4.ll | llc -mcpu=gfx803 \
; RUN:   | FileCheck %s --check-prefix=ASM-V4
; RUN: opt -mcpu=gfx803 -passes='default<O2>' %s | llc -mcpu=gfx803 \
; RUN:   | FileCheck %s --check-prefix=STOCK

; ASM: .amdhsa_kernel by_intrinsic
; ASM: .amdhsa_kernarg_size 264
; ASM-V4: .amdhsa_kernel by_intrinsic
; ASM-V4: .amdhsa_user_sgpr_queue_ptr 1
; STOCK: .amdhsa_kernel by_intrinsic
; STOCK: .amdhsa_kernarg_size 4

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @by_instruction(ptr addrspace(3) %cell) {
  %flat = addrspacecast ptr addrspace(3) %cell to ptr
  store volatile i32 9, ptr %flat
  ret void
}

define amdgpu_kernel void @by_intrinsic(ptr addrspace(3) %cell) {
  %flat = call ptr @llvm.amdgcn.addrspacecast.nonnull.p0.p3(ptr addrspace(3) %cell)
  store volatile i32 9, ptr %flat
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
