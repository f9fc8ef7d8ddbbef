; What is inferred for each kind of function, constant and call.
; RUN: %isem-opt -passes=isem-attributor -S %s -o %t
; RUN: %needs < %t | FileCheck %s --match-full-lines

; Only attributes change.
; RUN: opt -S %s | sed -E '/^(attributes|;|$)/d; s/ #[0-9]+//' > %t.before
; RUN: sed -E '/^(attributes|;|$)/d; s/ #[0-9]+//' %t | diff %t.before -

target triple = "amdgcn-amd-amdhsa"

@tile = addrspace(3) global i32 poison
@table = addrspace(1) global ptr addrspacecast (ptr addrspace(3) @tile to ptr)
@weak_name = weak alias void (), ptr @reads_y
@first_name = alias void (), ptr @second_name
@second_name = alias void (), ptr @reads_y

declare void @described() "amdgpu-no-heap-ptr" "amdgpu-agpr-alloc"="7,9"
declare i32 @llvm.amdgcn.not.an.intrinsic(i32)

define void @reads_y() #0 {
  call i32 @llvm.amdgcn.workitem.id.y()
  ret void
}

define void @reads_z() #0 {
  call i32 @llvm.amdgcn.workitem.id.z()
  ret void
}

; CHECK: @dead: nothing; agprs 0
define internal void @dead() #0 {
  ret void
}

; CHECK: @shader: everything; agprs 0
define amdgpu_ps void @shader() #0 {
  ret void
}

; CHECK: @unoptimized: everything; agprs unset
define void @unoptimized() noinline optnone {
  ret void
}

; CHECK: @weak_kernel: nothing; agprs 0
define weak amdgpu_kernel void @weak_kernel() #0 {
  ret void
}

; CHECK: @calls_declaration: all but heap-ptr; agprs 7
define void @calls_declaration() #0 {
  call void @described()
  ret void
}

; CHECK: @calls_unknown_intrinsic: everything; agprs unset
define void @calls_unknown_intrinsic() #0 {
  call i32 @llvm.amdgcn.not.an.intrinsic(i32 0)
  ret void
}

; CHECK: @calls_weak_alias: everything; agprs unset
define void @calls_weak_alias() #0 {
  call void @weak_name()
  ret void
}

; CHECK: @calls_either: workitem-id-y workitem-id-z; agprs 0
define void @calls_either(i1 %c) #0 {
  %fn = select i1 %c, ptr @first_name, ptr @reads_z
  call void %fn()
  ret void
}

; CHECK: @calls_with_another_type: workitem-id-z; agprs 0
define void @calls_with_another_type() #0 {
  call i32 @reads_z(float 1.0)
  ret void
}

; CHECK: @empty_callee_list: everything; agprs unset
define void @empty_callee_list(ptr %fn) #0 {
  call void %fn(), !callees !{}
  ret void
}

; A promise covers one call, not the callee.
; CHECK: @one_marked_site: workitem-id-y; agprs 0
define void @one_marked_site() #0 {
  call void @reads_y() "amdgpu-no-workitem-id-y"
  call void @reads_y()
  call void @reads_z() "amdgpu-no-workitem-id-z"
  ret void
}

; CHECK: @uses_lds: implicitarg-ptr; agprs 0
; CHECK: @kernel_uses_lds: nothing; agprs 0
define void @uses_lds() #0 {
  store i32 0, ptr addrspace(3) @tile
  ret void
}

define amdgpu_kernel void @kernel_uses_lds() #0 {
  store i32 0, ptr addrspace(3) @tile
  ret void
}

; The subtarget is the function's own.
; CHECK: @cast_in_constant: implicitarg-ptr; agprs unset
; CHECK: @cast_with_registers: nothing; agprs unset
define amdgpu_kernel void @cast_in_constant(ptr %out) "target-cpu"="gfx803" {
  store { i32, ptr } { i32 0, ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 4) }, ptr %out
  ret void
}

define amdgpu_kernel void @cast_with_registers(ptr %out) "target-cpu"="gfx803" "target-features"="+aperture-regs" {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %out
  ret void
}

; CHECK: @cast_in_initializer: nothing; agprs unset
define amdgpu_kernel void @cast_in_initializer() "target-cpu"="gfx803" {
  load ptr, ptr addrspace(1) @table
  ret void
}

attributes #0 = { "target-cpu"="gfx90a" }
