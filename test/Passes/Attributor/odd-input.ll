; Valid IR that nobody meant. When unsure, every input is kept.
; RUN: %isem-opt -passes='isem-annotate,isem-fold,isem-attributor,print<isem>' -S %s 2>%t.log \
; RUN:   | %needs | FileCheck %s --match-full-lines
; RUN: sed 's/i32 900}$/!"five"}/' %s | %isem-opt -passes='isem-attributor<recompute>' -S \
; RUN:   | %needs | FileCheck %s --match-full-lines
; RUN: FileCheck %s --check-prefix=LOG < %t.log
; RUN: not %isem-opt -passes=isem-verify -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VERIFY --implicit-check-not=error:

target triple = "amdgcn-amd-amdhsa"

; LOG: 'gfx99999' is not a recognized processor
; CHECK: @unknown_cpu: implicitarg-ptr queue-ptr; agprs unset
define void @unknown_cpu(ptr %p) "target-cpu"="gfx99999" "target-features"="+,+nonsense,-" {
  call i1 @llvm.amdgcn.is.shared(ptr %p)
  ret void
}

; LOG: reads through it, and the code object version is not known
; CHECK: @unknown_layout: completion-action default-queue heap-ptr hostcall-ptr implicitarg-ptr multigrid-sync-arg queue-ptr; agprs unset
define i8 @unknown_layout() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %v = load i8, ptr addrspace(4) %base
  ret i8 %v
}

; VERIFY: error: function 'malformed' has the malformed attribute "amdgpu-agpr-alloc"="many"
; CHECK: @malformed: everything; agprs many
; CHECK: @calls_malformed: everything; agprs unset
define void @malformed(ptr %fn) "amdgpu-agpr-alloc"="many" {
  call void %fn()
  ret void
}

define void @calls_malformed() "target-cpu"="gfx90a" {
  call void @malformed(ptr null)
  ret void
}

; CHECK: @odd_registers: nothing; agprs 256
define void @odd_registers() "target-cpu"="gfx90a" {
  call void asm sideeffect "", "a,~{a[},~{a},~{a99999999999}"({} zeroinitializer)
  call i32 @llvm.read_register.i32(metadata !{})
  ret void
}

; CHECK: @unreachable_cycles: everything; agprs unset
define void @unreachable_cycles() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  ret void
limbo:
  %p = select i1 true, ptr addrspace(4) %p, ptr addrspace(4) %base
  %fn = select i1 true, ptr %fn, ptr %fn
  %x = call float @llvm.amdgcn.rcp(float %x)
  call void %fn(ptr addrspace(4) %p)
  br label %limbo
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 900}
