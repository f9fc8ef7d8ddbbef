; RUN: not %isem-opt -passes=isem-verify -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error:

target triple = "amdgcn-amd-amdhsa"

define void @copies(ptr addrspace(1) %from, ptr addrspace(8) %buffer, ptr addrspace(3) %to) {
  ; CHECK: error: {{.*}}'copies', a call of 'llvm.amdgcn.global.load.lds' is invalid: the size must be 1, 2, 4, 12 or 16
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 12, i32 0, i32 0)
  ; CHECK: error: {{.*}}load.to.lds.p1' is invalid: the size
  call void @llvm.amdgcn.load.to.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 -4, i32 0, i32 0)
  ; CHECK: error: {{.*}}struct.ptr.buffer.load.lds' is invalid: the size
  call void @llvm.amdgcn.struct.ptr.buffer.load.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %to, i32 8, i32 0, i32 0, i32 0, i32 0, i32 0)
  ret void
}

define void @images(<8 x i32> %image, <4 x i32> %sampler) {
  call <2 x float> @llvm.amdgcn.image.load.1d(i32 10, i32 0, <8 x i32> %image, i32 0, i32 0)
  ; CHECK: error: {{.*}}load.1d.v2f32{{.*}} the dmask must have no more bits set than the result has elements
  call <2 x float> @llvm.amdgcn.image.load.1d(i32 11, i32 0, <8 x i32> %image, i32 0, i32 0)
  ; The word of status is no element.
  call { <2 x float>, i32 } @llvm.amdgcn.image.load.1d(i32 3, i32 0, <8 x i32> %image, i32 1, i32 0)
  ; CHECK: error: {{.*}}sample.1d.sl_f32i32s{{.*}} the dmask
  call { float, i32 } @llvm.amdgcn.image.sample.1d(i32 3, float 0.0, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 1, i32 0)
  ; The backend compiles this.
  call void @llvm.amdgcn.image.store.1d(float 0.0, i32 15, i32 0, <8 x i32> %image, i32 0, i32 0)
  ; CHECK: error: {{.*}}store.1d{{.*}} the texfailctrl must have no bit outside 0x3 (operand 4)
  call void @llvm.amdgcn.image.store.1d(float 0.0, i32 1, i32 0, <8 x i32> %image, i32 4, i32 0)
  ret void
}
