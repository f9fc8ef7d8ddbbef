; What the mock backend answers. OWN is with OwnEntries.td.
target triple = "amdgcn-amd-amdhsa"

define void @uniformity(float %x) {
  ; CHECK: ; llvm.amdgcn.set.inactive: divergent
  call float @llvm.amdgcn.set.inactive(float %x, float %x)
  ; CHECK-NEXT: ; llvm.amdgcn.wave.reduce.umin: uniform
  call i32 @llvm.amdgcn.wave.reduce.umin(i32 1, i32 0)
  ; The mock's special case comes first.
  ; CHECK-NEXT: ; llvm.amdgcn.workitem.id.z: follows
  %flat = call i32 @llvm.amdgcn.workitem.id.z()
  ; Only the mock's lists have these two.
  ; CHECK-NEXT: ; llvm.amdgcn.cubeid: divergent
  call float @llvm.amdgcn.cubeid(float %x, float %x, float %x)
  ; CHECK-NEXT: ; llvm.amdgcn.cubema: uniform
  call float @llvm.amdgcn.cubema(float %x, float %x, float %x)
  ; Where a list and the records disagree, divergence wins.
  ; CHECK-NEXT: ; llvm.amdgcn.s.getpc: divergent
  call i64 @llvm.amdgcn.s.getpc()
  ; CHECK-NEXT: ; llvm.amdgcn.permlane64: divergent
  call float @llvm.amdgcn.permlane64(float %x)
  ; CHECK-NEXT: ; llvm.amdgcn.mbcnt.lo: divergent
  ; OWN: ; llvm.amdgcn.mbcnt.lo: uniform
  call i32 @llvm.amdgcn.mbcnt.lo(i32 0, i32 7)
  ; OWN-NEXT: ; llvm.amdgcn.mbcnt.lo: divergent
  call i32 @llvm.amdgcn.mbcnt.lo(i32 1, i32 7)
  ret void
}

define void @clobbers() {
  ; CHECK: ; llvm.amdgcn.wave.barrier: follows, harmless
  ; OWN: ; llvm.amdgcn.wave.barrier: follows, clobbers
  call void @llvm.amdgcn.wave.barrier()
  ; CHECK-NEXT: ; llvm.amdgcn.s.setprio: follows, harmless
  call void @llvm.amdgcn.s.setprio(i16 1)
  ; CHECK-NEXT: ; llvm.amdgcn.s.sleep: follows, harmless
  call void @llvm.amdgcn.s.sleep(i32 1)
  ret void
}

; Only the mock's own case has this one.
define void @halts() {
  ; CHECK-NEXT: ; llvm.amdgcn.s.sethalt: follows, harmless
  call void @llvm.amdgcn.s.sethalt(i32 1)
  ret void
}

define void @waits() {
  ; CHECK-NEXT: ; llvm.amdgcn.s.sleep: follows, clobbers
  call void @llvm.amdgcn.s.sleep(i32 1)
  fence acquire
  ; CHECK-NEXT: ; llvm.amdgcn.wave.barrier: follows, harmless
  call void @llvm.amdgcn.wave.barrier()
  ret void
}

define void @waits_on_buffer_atomic(ptr addrspace(8) %lock) {
  ; CHECK-NEXT: ; llvm.amdgcn.s.sleep: follows, clobbers
  call void @llvm.amdgcn.s.sleep(i32 1)
  ; CHECK-NEXT: ; llvm.amdgcn.raw.ptr.buffer.atomic.swap: {{.*}}
  call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.swap(i32 1, ptr addrspace(8) %lock, i32 0, i32 0, i32 0)
  ret void
}

; The top bit of the last operand makes the load volatile.
define void @waits_on_buffer_load(ptr addrspace(8) %flag) {
  ; CHECK-NEXT: ; llvm.amdgcn.s.sleep: follows, clobbers
  call void @llvm.amdgcn.s.sleep(i32 1)
  ; CHECK-NEXT: ; llvm.amdgcn.raw.ptr.buffer.load: {{.*}}
  call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %flag, i32 0, i32 0, i32 u0x80000000)
  ret void
}

define void @pointers(ptr addrspace(1) %global, ptr addrspace(3) %local, ptr addrspace(4) %constant) {
  %g = addrspacecast ptr addrspace(1) %global to ptr
  %l = addrspacecast ptr addrspace(3) %local to ptr
  %c = addrspacecast ptr addrspace(4) %constant to ptr
  ; CHECK-NEXT: ; llvm.amdgcn.ds.append: follows, addresses local, clobbers
  ; OWN: ; llvm.amdgcn.ds.append: follows, clobbers
  call i32 @llvm.amdgcn.ds.append(ptr addrspace(3) %local, i1 false)
  ; CHECK-NEXT: ; llvm.amdgcn.flat.atomic.fmin.num: divergent, addresses global, clobbers
  call float @llvm.amdgcn.flat.atomic.fmin.num(ptr %g, float 1.0)
  ; CHECK-NEXT: ; llvm.amdgcn.flat.atomic.fmin.num: divergent, addresses l, clobbers
  call float @llvm.amdgcn.flat.atomic.fmin.num(ptr %l, float 1.0)
  ; CHECK-NEXT: ; The backend rewrites shared from l to local
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %l)
  ; CHECK: ; llvm.amdgcn.s.barrier.signal.var: follows, addresses own, harmless
  %own = addrspacecast ptr %c to ptr addrspace(3)
  call void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3) %own, i32 1)
  ; CHECK-NEXT: ; llvm.amdgcn.load.to.lds: follows, addresses local, clobbers
  ; CHECK: call void @llvm.amdgcn.load.to.lds.p4(ptr addrspace(4) %constant, {{.*}}
  call void @llvm.amdgcn.load.to.lds(ptr %c, ptr addrspace(3) %local, i32 4, i32 0, i32 0)
  ; CHECK-NEXT: call void @llvm.amdgcn.load.to.lds.p0(ptr %l, {{.*}}
  ; OWN: call void @llvm.amdgcn.load.to.lds.p3(ptr addrspace(3) %local, {{.*}}
  call void @llvm.amdgcn.load.to.lds(ptr %l, ptr addrspace(3) %local, i32 4, i32 0, i32 0)
  ret void
}
