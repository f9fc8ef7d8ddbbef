; A kernel for utils/demo.py.

target triple = "amdgcn-amd-amdhsa"

define internal i32 @row() {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  ret i32 %y
}

define internal void @log_to_host(i32 %value) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %slot = getelementptr i8, ptr addrspace(4) %hidden, i64 80
  %buffer = load ptr addrspace(1), ptr addrspace(4) %slot
  store i32 %value, ptr addrspace(1) %buffer
  ret void
}

; For one-dimensional launches, as its promise says.
define i32 @layer() "amdgpu-no-workitem-id-z" {
  %z = call i32 @llvm.amdgcn.workitem.id.z()
  ret i32 %z
}

define amdgpu_kernel void @scale(ptr addrspace(1) %out, float %x) {
  %lanes = call i32 @llvm.amdgcn.wavefrontsize()
  %y = call i32 @row()
  %index = mul i32 %y, %lanes
  %root = call contract float @llvm.amdgcn.sqrt(float %x)
  %inverse = call contract float @llvm.amdgcn.rcp(float %root)
  %cell = getelementptr float, ptr addrspace(1) %out, i32 %index
  store float %inverse, ptr addrspace(1) %cell
  call void @log_to_host(i32 %index)
  ret void
}
