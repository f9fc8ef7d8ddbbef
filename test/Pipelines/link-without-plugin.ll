; What the compile step knows survives a link that runs only LLVM's attributor.

; DEFINE: %{compile} = %isem-opt -mcpu=gfx803 %s -o %t.bc
; RUN: %{compile} -passes='lto-pre-link<O2>'
; RUN: opt -S -passes='lto<O2>' %t.bc -o %t.ll && %needs < %t.ll | FileCheck %s
; RUN: %{compile} -passes='thinlto-pre-link<O2>'
; RUN: opt -S -passes='thinlto<O2>' %t.bc | %needs | FileCheck %s
; RUN: %{compile} -passes='default<O0>'
; RUN: opt -S -passes='default<O2>' %t.bc | %needs | FileCheck %s
; RUN: %{compile} -passes='default<O2>'
; RUN: opt -S -passes='default<O2>' %t.bc | %needs | FileCheck %s

; The code generator drops a pin, and leaves no symbol.
; RUN: llc -addrsig < %t.ll > %t.s && FileCheck %s --check-prefix=CODE --implicit-check-not=isem < %t.s
; RUN: %isem-opt -passes=isem-unpin %t.ll | llc -addrsig | diff - %t.s
; CODE: .amdhsa_kernel atomic
; CODE: .amdhsa_kernarg_size 264
; CODE: .amdhsa_kernel plain
; CODE: .amdhsa_kernarg_size 8

; A link with the plugin takes the pins out, and works out the needs anew.
; RUN: %isem-opt -S -passes='lto<O2>' %t.bc -o %t.ll && not grep isem.needs %t.ll
; RUN: %needs < %t.ll | FileCheck %s

; Without the flag, another module may choose the code object version.
; RUN: grep -v '^!' %s | %isem-opt -mcpu=gfx803 -passes='lto-pre-link<O2>' \
; RUN:   | opt -S -passes='lto<O2>' | %needs | FileCheck %s --check-prefix=ANY
; ANY: @atomic: implicitarg-ptr queue-ptr;

target triple = "amdgcn-amd-amdhsa"

; CHECK-DAG: @atomic: implicitarg-ptr;
define amdgpu_kernel void @atomic(ptr addrspace(1) %slot) {
  %address = load volatile i64, ptr addrspace(1) %slot
  %p = inttoptr i64 %address to ptr
  atomicrmw add ptr %p, i64 1 monotonic
  ret void
}

; CHECK-DAG: @plain: workitem-id-y;
define amdgpu_kernel void @plain(ptr addrspace(1) %out) {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  store i32 %y, ptr addrspace(1) %out
  ret void
}

; The link shows that this atomic cannot run.
; RUN: %{compile} -passes='lto-pre-link<O2>' && opt -S -passes='internalize,lto<O2>' \
; RUN:   -internalize-public-api-list=never %t.bc | %needs | FileCheck %s --check-prefix=LINKED
; LINKED: @never: nothing;
@enabled = addrspace(1) global i1 false
define amdgpu_kernel void @never(ptr addrspace(1) %slot) {
  %runs = load i1, ptr addrspace(1) @enabled
  br i1 %runs, label %then, label %end
then:
  %p = load volatile ptr, ptr addrspace(1) %slot
  atomicrmw add ptr %p, i64 1 monotonic
  br label %end
end:
  ret void
}

; CHECK-DAG: @hooked: everything;
define amdgpu_kernel void @hooked() "instrument-function-entry-inlined"="__cyg_profile_func_enter_bare" {
  ret void
}

define void @moves(ptr addrspace(3) %to, ptr %from, i32 %size) noinline {
  call void @llvm.memmove(ptr addrspace(3) %to, ptr %from, i32 %size, i1 false)
  ret void
}

; CHECK-DAG: @caller: implicitarg-ptr;
define amdgpu_kernel void @caller(ptr addrspace(3) %to, ptr %from, i32 %size) {
  call void @moves(ptr addrspace(3) %to, ptr %from, i32 %size)
  ret void
}

; A link may make this function internal, and then its promise is not withdrawn.
; RUN: %{compile} -passes='thinlto-pre-link<O2>' && opt -S -passes='thinlto<O2>' %t.bc \
; RUN:   | %needs | FileCheck %s --check-prefix=LDS
; LDS: @uses_lds: implicitarg-ptr lds-kernel-id;
@tile = external addrspace(3) global [0 x i32]
@table = addrspace(1) global ptr @address_taken
define hidden void @uses_lds() noinline {
  store volatile i32 0, ptr addrspace(3) @tile
  ret void
}

define void @address_taken() {
  call void @uses_lds()
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
