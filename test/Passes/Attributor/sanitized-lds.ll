; One sanitized kernel makes the code generator move all LDS to checked memory.
; That reaches functions that are not sanitized themselves.

; RUN: %isem-opt -mcpu=gfx90a -passes='default<O0>' -S %s | %needs | FileCheck %s
; RUN: %isem-opt -mcpu=gfx90a -passes='default<O2>' -S %s | %needs | FileCheck %s
; RUN: sed 's/ sanitize_address {/ {/' %s | %isem-opt -mcpu=gfx90a -passes='default<O0>' -S \
; RUN:   | %needs | FileCheck %s --check-prefix=PLAIN
; RUN: not %isem-opt -mcpu=gfx90a -passes=amdgpu-attributor,isem-verify -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VERIFY

; To the code generator, inline assembly may call whatever has its address taken.
; RUN: sed 's/^; TAKEN//' %s | %isem-opt -mcpu=gfx90a -passes='default<O2>' -S \
; RUN:   | %needs | FileCheck %s --check-prefix=INDIRECT
; INDIRECT: @without_lds: everything;

target triple = "amdgcn-amd-amdhsa"

@a = internal addrspace(3) global i32 poison
@b = internal addrspace(3) global i32 poison
; TAKEN @table = addrspace(1) global ptr @uses_global

; CHECK: @takes_pointer: everything; agprs unset
; PLAIN: @takes_pointer: nothing;
; VERIFY: function 'takes_pointer' breaks its promise "amdgpu-no-lds-kernel-id"
; VERIFY-NEXT: reaches memory that the code generator moves for a sanitizer
define void @takes_pointer(ptr addrspace(3) %p) noinline {
  store i32 1, ptr addrspace(3) %p
  ret void
}

define void @uses_global() {
  store i32 1, ptr addrspace(3) @b
  ret void
}

; CHECK: @checked: everything; agprs unset
define amdgpu_kernel void @checked() sanitize_address {
  call void @takes_pointer(ptr addrspace(3) @a)
  ret void
}

; CHECK: @unchecked: everything; agprs unset
; PLAIN: @unchecked: nothing;
define amdgpu_kernel void @unchecked() {
  store volatile i32 1, ptr addrspace(3) @b
  ret void
}

; CHECK: @without_lds: nothing; agprs 0
define amdgpu_kernel void @without_lds() {
  call void asm sideeffect "", ""()
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 4, !"nosanitize_address", i32 1}
