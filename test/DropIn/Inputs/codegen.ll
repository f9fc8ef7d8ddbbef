; What the mock's code generator learns of each call, on gfx803.
target triple = "amdgcn-amd-amdhsa"

define void @integers(i32 %x) {
  ; CHECK: ; llvm.amdgcn.mbcnt.lo, DAG zeros FFFFFFC0, GlobalISel zeros FFFFFFC0
  call i32 @llvm.amdgcn.mbcnt.lo(i32 %x, i32 0)
  ; CHECK-NEXT: ; llvm.amdgcn.mbcnt.lo, DAG zeros FFFFFEFC, GlobalISel zeros FFFFFEFC
  call i32 @llvm.amdgcn.mbcnt.lo(i32 7, i32 256)
  ; CHECK-NEXT: ; llvm.amdgcn.mbcnt.hi, DAG zeros 0, GlobalISel zeros 0
  call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %x)
  ; CHECK-NEXT: ; llvm.amdgcn.mul.u24, DAG zeros F000000F, GlobalISel zeros F000000F
  call i32 @llvm.amdgcn.mul.u24(i32 %x, i32 16)
  ; CHECK-NEXT: ; llvm.amdgcn.workitem.id.x, DAG zeros FFFFFF00, GlobalISel zeros FFFFFF00
  call i32 @llvm.amdgcn.workitem.id.x()
  ; CHECK-NEXT: ; llvm.amdgcn.workitem.id.z, DAG zeros FFFFFFC0, GlobalISel zeros FFFFFFC0
  call i32 @llvm.amdgcn.workitem.id.z()
  ; The fork's own case still answers.
  ; CHECK-NEXT: ; llvm.amdgcn.prng.b32, DAG zeros 80000000, GlobalISel zeros 0
  call i32 @llvm.amdgcn.prng.b32(i32 %x)
  ret void
}

define void @floats(float %x) "denormal-fp-math-f32"="preserve-sign" {
  ; CHECK-NEXT: ; llvm.amdgcn.cubeid, no NaN, DAG canonical, GlobalISel canonical
  call float @llvm.amdgcn.cubeid(float %x, float %x, float %x)
  ; CHECK-NEXT: ; llvm.amdgcn.fmul.legacy, DAG canonical, GlobalISel canonical
  call float @llvm.amdgcn.fmul.legacy(float %x, float 2.0)
  ; CHECK-NEXT: ; llvm.amdgcn.fmul.legacy, no NaN, DAG canonical, GlobalISel canonical
  call float @llvm.amdgcn.fmul.legacy(float 3.0, float 2.0)
  ; CHECK-NEXT: ; llvm.amdgcn.fma.legacy, DAG canonical, GlobalISel canonical
  call float @llvm.amdgcn.fma.legacy(float 0x7FF0000000000000, float 1.0, float 0xFFF0000000000000)
  ; CHECK-NEXT: ; llvm.amdgcn.fmed3
  call float @llvm.amdgcn.fmed3(float %x, float 0.0, float 1.0)
  ret void
}

define void @keeps_denormals(float %x) {
  ; CHECK-NEXT: ; llvm.amdgcn.fmed3, DAG canonical, GlobalISel canonical
  call float @llvm.amdgcn.fmed3(float %x, float 0.0, float 1.0)
  ret void
}

define void @memory(ptr addrspace(1) %from, ptr addrspace(3) %to, ptr addrspace(8) %buffer) {
  ; CHECK-NEXT: ; llvm.amdgcn.global.load.lds, load store i96 at to
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 12, i32 0, i32 1)
  ; CHECK-NEXT: ; llvm.amdgcn.global.load.lds, volatile load store i32 at to
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 0, i32 -2147483648)
  ; CHECK-NEXT: ; llvm.amdgcn.global.load.lds, invalid: the size must be 1, 2, 4, 12 or 16 (operand 2), load store i8 at to
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 0, i32 0, i32 0)
  ; CHECK-NEXT: ; llvm.amdgcn.ds.append, checks i32 to to, volatile load store i32 at to
  call i32 @llvm.amdgcn.ds.append(ptr addrspace(3) %to, i1 true)
  ; CHECK-NEXT: ; llvm.amdgcn.global.load.tr.b64, checks <2 x i32> from from, load v2i32 at from
  call <2 x i32> @llvm.amdgcn.global.load.tr.b64(ptr addrspace(1) %from)
  ; CHECK-NEXT: ; llvm.amdgcn.raw.ptr.buffer.load, load i32 at buffer
  call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ; CHECK-NEXT: ; llvm.amdgcn.ds.add.gs.reg.rtn, load store i32 in 128
  call i64 @llvm.amdgcn.ds.add.gs.reg.rtn(i32 1, i32 0)
  ret void
}
