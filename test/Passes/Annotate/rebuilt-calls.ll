; InstCombine rebuilds each gather on a new declaration, and would then sink it.
; DEFINE: %{opt} = -mcpu=gfx1030 -S %s
; RUN: %isem-opt %{opt} -passes='default<O2>' -o %t.ll && FileCheck %s < %t.ll
; RUN: %isem-opt %{opt} -passes='thinlto<O2>' | FileCheck %s
; RUN: %isem-opt %{opt} -passes='isem-annotate,function(instcombine)' | FileCheck %s

; The calls carry the correction through a file.
; RUN: opt -S -passes=sink %t.ll | FileCheck %s

; Unless it is asked to, the plugin corrects nothing.
; RUN: %isem-opt %{opt} -passes=instcombine | FileCheck %s --check-prefix=STOCK

target triple = "amdgcn-amd-amdpal"

; CHECK-LABEL: @half_coordinates(
; CHECK: call {{.*}} @llvm.amdgcn.image.gather4.2d.v4f32.f16
; CHECK: br i1
; STOCK-LABEL: @half_coordinates(
; STOCK: br i1
; STOCK: call {{.*}} @llvm.amdgcn.image.gather4.2d.v4f32.f16
; STOCK-LABEL: @three_times(
define amdgpu_ps void @half_coordinates(<8 x i32> inreg %r, <4 x i32> inreg %s, half %u, i1 %c, ptr addrspace(1) %p) {
  %x = fpext half %u to float
  %t = call <4 x float> @llvm.amdgcn.image.gather4.2d(i32 1, float %x, float %x, <8 x i32> %r, <4 x i32> %s, i1 false, i32 0, i32 0)
  br i1 %c, label %then, label %end
then:
  store <4 x float> %t, ptr addrspace(1) %p
  br label %end
end:
  ret void
}

; It loses its offset, then gets a narrow result, and then narrow coordinates.
; CHECK-LABEL: @three_times(
; CHECK: call {{.*}} @llvm.amdgcn.image.gather4.cube.v4f16.f16
; CHECK: br i1
define amdgpu_ps void @three_times(<8 x i32> inreg %r, <4 x i32> inreg %s, half %u, i1 %c, ptr addrspace(1) %p) {
  %x = fpext half %u to float
  %t = call <4 x float> @llvm.amdgcn.image.gather4.o.cube(i32 1, i32 0, float %x, float %x, float %x, <8 x i32> %r, <4 x i32> %s, i1 false, i32 0, i32 0)
  %h = fptrunc <4 x float> %t to <4 x half>
  br i1 %c, label %then, label %end
then:
  store <4 x half> %h, ptr addrspace(1) %p
  br label %end
end:
  ret void
}

; InstCombine drops the token, and the verifier wants one for a convergent call.
; CHECK-LABEL: @with_tokens(
; CHECK: call {{.*}} @llvm.amdgcn.image.gather4.2darray.{{.*}} [ "convergencectrl"(token %token) ]
; CHECK: br i1
define void @with_tokens(<8 x i32> inreg %r, <4 x i32> inreg %s, float %x, i1 %c, ptr addrspace(1) %p) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  %t = call <4 x float> @llvm.amdgcn.image.gather4.b.2darray(i32 1, float 0.0, float %x, float %x, float %x, <8 x i32> %r, <4 x i32> %s, i1 false, i32 0, i32 0)
  br i1 %c, label %then, label %end
then:
  store <4 x float> %t, ptr addrspace(1) %p
  br label %end
end:
  call void @llvm.amdgcn.wave.barrier() [ "convergencectrl"(token %token) ]
  ret void
}

; The narrow result has a declaration before the call is rebuilt on it.
declare <4 x half> @llvm.amdgcn.image.gather4.cube.v4f16.f32.v8i32.v4i32(i32, float, float, float, <8 x i32>, <4 x i32>, i1, i32, i32)
