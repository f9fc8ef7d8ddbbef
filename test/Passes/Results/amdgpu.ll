; The mock tree's InstCombine runs this file too, with the prefix BOTH.
; RUN: %isem-opt -S -mcpu=gfx900 -passes=isem-results,isem-results %s | FileCheck %s --check-prefixes=BOTH,CHECK
; RUN: %isem-opt -S -mcpu=gfx1030 -mattr=+wavefrontsize32 -passes=isem-results %s | FileCheck %s --check-prefix=WAVE32
; What only some processors give is not said of an unknown one.
; RUN: %isem-opt -S -passes=isem-results %s | FileCheck %s --check-prefix=ANY

target triple = "amdgcn-amd-amdhsa"

; BOTH-LABEL: @lane(
; BOTH-NEXT: %low = call range(i32 0, 33) i32
; BOTH-NEXT: %all = call range(i32 0, 64) i32
; WAVE32: %low = call range(i32 0, 32) i32
; WAVE32-NEXT: %all = call range(i32 0, 32) i32
; ANY: %low = call range(i32 0, 33) i32
define i32 @lane() {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %all = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  ret i32 %all
}

; BOTH-LABEL: @sums(
define void @sums(i32 %x, i32 range(i32 -8, -2) %near_the_top, ptr %out) {
  ; BOTH-NEXT: %unknown = call i32
  %unknown = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 %x)
  store volatile i32 %unknown, ptr %out
  ; BOTH: %wraps = call range(i32 -8, 1) i32
  %wraps = call i32 @llvm.amdgcn.mbcnt.lo(i32 7, i32 %near_the_top)
  store volatile i32 %wraps, ptr %out
  ; BOTH: %narrowed = call range(i32 5, 33) i32
  %narrowed = call range(i32 5, 100) i32 @llvm.amdgcn.mbcnt.lo(i32 %x, i32 0)
  store volatile i32 %narrowed, ptr %out
  ; BOTH: %signed = call range(i32 -65536, 65537) i32
  %signed = call i32 @llvm.amdgcn.sdot4(i32 %x, i32 %x, i32 0, i1 true)
  store volatile i32 %signed, ptr %out
  ret void
}

; CHECK-LABEL: @fields(
define void @fields(i32 %x, i32 %y, i16 %narrow, double %d) {
  ; CHECK-NEXT: %byte = call range(i32 0, 256) i32
  %byte = call i32 @llvm.amdgcn.ubfe(i32 %x, i32 %y, i32 40)
  ; CHECK-NEXT: %nibble = call range(i32 -8, 8) i32
  %nibble = call i32 @llvm.amdgcn.sbfe(i32 %x, i32 %y, i32 4)
  ; No proof covers this type.
  ; CHECK-NEXT: %other = call i16
  %other = call i16 @llvm.amdgcn.ubfe(i16 %narrow, i32 0, i32 4)
  ; CHECK-NEXT: %picked = call range(i32 0, 65536) i32
  %picked = call i32 @llvm.amdgcn.perm(i32 %x, i32 %y, i32 u0x0c0c0004)
  ; CHECK-NEXT: %exponent = call range(i32 -1073, 1025) i32
  ; ANY: %exponent = call i32
  %exponent = call i32 @llvm.amdgcn.frexp.exp(double %d)
  ; CHECK-NEXT: %product = call i32
  %product = call i32 @llvm.amdgcn.mul.u24(i32 %byte, i32 %byte)
  ret void
}

; The call may later move to where the branch's test is false.
; CHECK-LABEL: @guarded(
; CHECK: %count = call i32
define i32 @guarded(i32 %x) {
  %small = icmp ult i32 %x, 8
  call void @llvm.assume(i1 %small)
  %count = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 %x)
  ret i32 %count
}

; BOTH-LABEL: @segment(
; BOTH-NEXT: call nofpclass(nan inf nzero nsub nnorm) double
define double @segment(double %x, i32 %which) {
  %bits = call double @llvm.amdgcn.trig.preop(double %x, i32 %which)
  ret double %bits
}

; CHECK-LABEL: @classes(
define void @classes(float %any, float noundef nofpclass(nan) %number,
                     float noundef nofpclass(ninf nnorm nsub zero) %positive,
                     float noundef nofpclass(ninf nnorm nsub nzero) %or_zero,
                     float nofpclass(nan) %or_poison) {
  ; That a NaN is quiet is true only of the instruction.
  ; CHECK-NEXT: %of_any = call float
  %of_any = call float @llvm.amdgcn.fmed3(float %any, float 0.0, float %any)
  ; CHECK-NEXT: %of_number = call nofpclass(nan) float
  %of_number = call float @llvm.amdgcn.rcp(float %number)
  ; CHECK-NEXT: %of_positive = call nofpclass(ninf nzero nsub nnorm) float
  %of_positive = call float @llvm.amdgcn.rcp(float %positive)
  ; An nsz flag on the way here may have changed the sign of a zero.
  ; CHECK-NEXT: %either_zero = call float
  %either_zero = call float @llvm.amdgcn.rcp(float %or_zero)
  ; A freeze of the call may move to the operand, which could then be a NaN.
  ; CHECK-NEXT: %of_poison = call float
  %of_poison = call float @llvm.amdgcn.rcp(float %or_poison)
  ; CHECK-NEXT: %power = call nsz nofpclass(ninf nsub nnorm) float
  %power = call nsz float @llvm.amdgcn.exp2(float %any)
  ; CHECK-NEXT: %sum = call float
  %sum = call float @llvm.amdgcn.fma.legacy(float %number, float %number, float %number)
  ret void
}
