; The stock pass runs out of iterations on this cycle.
; RUN: %isem-opt -passes=isem-attributor -S %s | %needs | FileCheck %s --match-full-lines

; CHECK-COUNT-32: @f{{[0-9]+}}: workitem-id-y; agprs 0
; CHECK-NEXT: @k0: workitem-id-y; agprs 0

target triple = "amdgcn-amd-amdhsa"

@g = addrspace(1) global i64 0
define internal void @f31() #0 {
  call void @f0()
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  store volatile i32 %v0, ptr addrspace(1) @g
  ret void
}

define internal void @f30() #0 {
  call void @f31()
  ret void
}

define internal void @f29() #0 {
  call void @f30()
  ret void
}

define internal void @f28() #0 {
  call void @f29()
  ret void
}

define internal void @f27() #0 {
  call void @f28()
  ret void
}

define internal void @f26() #0 {
  call void @f27()
  ret void
}

define internal void @f25() #0 {
  call void @f26()
  ret void
}

define internal void @f24() #0 {
  call void @f25()
  ret void
}

define internal void @f23() #0 {
  call void @f24()
  ret void
}

define internal void @f22() #0 {
  call void @f23()
  ret void
}

define internal void @f21() #0 {
  call void @f22()
  ret void
}

define internal void @f20() #0 {
  call void @f21()
  ret void
}

define internal void @f19() #0 {
  call void @f20()
  ret void
}

define internal void @f18() #0 {
  call void @f19()
  ret void
}

define internal void @f17() #0 {
  call void @f18()
  ret void
}

define internal void @f16() #0 {
  call void @f17()
  ret void
}

define internal void @f15() #0 {
  call void @f16()
  ret void
}

define internal void @f14() #0 {
  call void @f15()
  ret void
}

define internal void @f13() #0 {
  call void @f14()
  ret void
}

define internal void @f12() #0 {
  call void @f13()
  ret void
}

define internal void @f11() #0 {
  call void @f12()
  ret void
}

define internal void @f10() #0 {
  call void @f11()
  ret void
}

define internal void @f9() #0 {
  call void @f10()
  ret void
}

define internal void @f8() #0 {
  call void @f9()
  ret void
}

define internal void @f7() #0 {
  call void @f8()
  ret void
}

define internal void @f6() #0 {
  call void @f7()
  ret void
}

define internal void @f5() #0 {
  call void @f6()
  ret void
}

define internal void @f4() #0 {
  call void @f5()
  ret void
}

define internal void @f3() #0 {
  call void @f4()
  ret void
}

define internal void @f2() #0 {
  call void @f3()
  ret void
}

define internal void @f1() #0 {
  call void @f2()
  ret void
}

define internal void @f0() #0 {
  call void @f1()
  ret void
}

define amdgpu_kernel void @k0() #0 {
  call void @f0()
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
declare i32 @llvm.amdgcn.workitem.id.z()
declare i32 @llvm.amdgcn.workgroup.id.y()
declare i32 @llvm.amdgcn.workgroup.id.z()
declare ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
declare i64 @llvm.amdgcn.dispatch.id()
attributes #0 = { "target-cpu"="gfx90a" }
