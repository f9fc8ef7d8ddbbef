; The optimizer uses the facts, and they cost the code generator no pattern.
; RUN: %isem-opt -O3 -mcpu=gfx900 %s | llc -mcpu=gfx900 | FileCheck %s
; RUN: %isem-opt -O3 -mcpu=gfx900 -isem-disable-pass=isem-results -S %s | grep trig.preop

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: {{^}}is_in_wave:
; CHECK-NOT: v_mbcnt
; CHECK: v_mov_b32_e32 v0, 1
define i1 @is_in_wave(i32 %mask) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 %mask, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 %mask, i32 %low)
  %fits = icmp ult i32 %lane, 64
  ret i1 %fits
}

; CHECK-LABEL: {{^}}is_nan:
; CHECK-NOT: v_trig_preop
; CHECK: v_mov_b32_e32 v0, 0
define i1 @is_nan(double %x) {
  %bits = call double @llvm.amdgcn.trig.preop(double %x, i32 1)
  %nan = fcmp uno double %bits, 0.0
  ret i1 %nan
}

; CHECK-LABEL: {{^}}multiplies_and_adds:
; CHECK: v_mad_u32_u24
define i32 @multiplies_and_adds(i32 range(i32 0, 99) %a, i32 range(i32 0, 99) %b, i32 %c) {
  %product = call i32 @llvm.amdgcn.mul.u24(i32 %a, i32 %b)
  %sum = add i32 %product, %c
  ret i32 %sum
}
