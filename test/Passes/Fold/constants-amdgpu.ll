; The expected values do not come from our meanings. They are test values of the
; emulator bjacob/goc and of tinygrad, or follow from their code, Mesa's or CLRX's.

; RUN: %isem-opt -passes=isem-fold -S %s | FileCheck %s --implicit-check-not=' call '

target triple = "amdgcn-amd-amdhsa"

; CHECK: ret i32 31
define i32 @sffbh_0() {
  %r = call i32 @llvm.amdgcn.sffbh(i32 -2)
  ret i32 %r
}

; CHECK: ret i32 -1
define i32 @sffbh_1() {
  %r = call i32 @llvm.amdgcn.sffbh(i32 -1)
  ret i32 %r
}

; CHECK: ret i32 878082218
define i32 @alignbyte_2() {
  %r = call i32 @llvm.amdgcn.alignbyte(i32 u0x12345678, i32 u0xAABBCCDD, i32 3)
  ret i32 %r
}

; CHECK: ret i32 2139062400
define i32 @lerp_3() {
  %r = call i32 @llvm.amdgcn.lerp(i32 u0xFF00FF00, i32 u0xFF00FF, i32 257)
  ret i32 %r
}

; CHECK: ret i32 108
define i32 @bitop3_4() {
  %r = call i32 @llvm.amdgcn.bitop3(i32 240, i32 204, i32 170, i32 108)
  ret i32 %r
}

; CHECK: ret <2 x i16> <i16 -32768, i16 -1>
define <2 x i16> @cvt_pk_u16_5() {
  %r = call <2 x i16> @llvm.amdgcn.cvt.pk.u16(i32 32768, i32 u0x10000)
  ret <2 x i16> %r
}

; CHECK: ret <2 x i16> <i16 32767, i16 -32768>
define <2 x i16> @cvt_pk_i16_6() {
  %r = call <2 x i16> @llvm.amdgcn.cvt.pk.i16(i32 32768, i32 u0xFFFF7FFF)
  ret <2 x i16> %r
}

; CHECK: ret i32 1019
define i32 @sad_u8_7() {
  %r = call i32 @llvm.amdgcn.sad.u8(i32 0, i32 -1, i32 -1)
  ret i32 %r
}

; CHECK: ret i32 66846719
define i32 @sad_hi_u8_8() {
  %r = call i32 @llvm.amdgcn.sad.hi.u8(i32 0, i32 -1, i32 -1)
  ret i32 %r
}

; CHECK: ret i32 131069
define i32 @sad_u16_9() {
  %r = call i32 @llvm.amdgcn.sad.u16(i32 0, i32 -1, i32 -1)
  ret i32 %r
}

; CHECK: ret i32 254
define i32 @msad_u8_10() {
  %r = call i32 @llvm.amdgcn.msad.u8(i32 -1, i32 1, i32 0)
  ret i32 %r
}

; CHECK: ret i64 14636861999284234
define i64 @qsad_pk_u16_u8_11() {
  %r = call i64 @llvm.amdgcn.qsad.pk.u16.u8(i64 u0x807060504030201, i32 u0x4030201, i64 u0x28001E0014000A)
  ret i64 %r
}

; CHECK: ret i64 12947994959020042
define i64 @mqsad_pk_u16_u8_12() {
  %r = call i64 @llvm.amdgcn.mqsad.pk.u16.u8(i64 u0x807060504030201, i32 u0x30001, i64 u0x28001E0014000A)
  ret i64 %r
}

; CHECK: ret <4 x i32> <i32 100, i32 202, i32 304, i32 406>
define <4 x i32> @mqsad_u32_u8_13() {
  %r = call <4 x i32> @llvm.amdgcn.mqsad.u32.u8(i64 u0x807060504030201, i32 u0x30001, <4 x i32> <i32 100, i32 200, i32 300, i32 400>)
  ret <4 x i32> %r
}

; CHECK: ret i32 -262142
define i32 @udot2_14() {
  %r = call i32 @llvm.amdgcn.udot2(<2 x i16> splat (i16 -1), <2 x i16> splat (i16 -1), i32 0, i1 false)
  ret i32 %r
}

; CHECK: ret i32 2147483647
define i32 @sdot2_15() {
  %r = call i32 @llvm.amdgcn.sdot2(<2 x i16> splat (i16 -32768), <2 x i16> splat (i16 -32768), i32 0, i1 true)
  ret i32 %r
}

; CHECK: ret i32 259844
define i32 @udot4_16() {
  %r = call i32 @llvm.amdgcn.udot4(i32 -1, i32 -1, i32 u0xFFFFFF00, i1 false)
  ret i32 %r
}

; CHECK: ret i32 -1
define i32 @udot4_17() {
  %r = call i32 @llvm.amdgcn.udot4(i32 -1, i32 -1, i32 u0xFFFFFF00, i1 true)
  ret i32 %r
}

; CHECK: ret i32 -2147419143
define i32 @sdot4_18() {
  %r = call i32 @llvm.amdgcn.sdot4(i32 u0x7F7F7F7F, i32 u0x7F7F7F7F, i32 u0x7FFFFFF5, i1 false)
  ret i32 %r
}

; CHECK: ret i32 -1020
define i32 @sudot4_19() {
  %r = call i32 @llvm.amdgcn.sudot4(i1 false, i32 -1, i1 true, i32 -1, i32 0, i1 true)
  ret i32 %r
}

; CHECK: ret i32 1800
define i32 @udot8_20() {
  %r = call i32 @llvm.amdgcn.udot8(i32 -1, i32 -1, i32 0, i1 false)
  ret i32 %r
}

; CHECK: ret i32 -2147483648
define i32 @sdot8_21() {
  %r = call i32 @llvm.amdgcn.sdot8(i32 u0x88888888, i32 u0x77777777, i32 u0x80000000, i1 true)
  ret i32 %r
}

; CHECK: ret i32 -8
define i32 @sudot8_22() {
  %r = call i32 @llvm.amdgcn.sudot8(i1 true, i32 -1, i1 true, i32 u0x11111111, i32 0, i1 false)
  ret i32 %r
}

; CHECK: ret <2 x half> <half 0xH7BFF, half 0xH7C00>
define <2 x half> @cvt_pkrtz_23() {
  %r = call <2 x half> @llvm.amdgcn.cvt.pkrtz(float 65536.0, float 0x7FF0000000000000)
  ret <2 x half> %r
}

; CHECK: ret double 0x161ABA10AC06608
define double @trig_preop_24() {
  %r = call double @llvm.amdgcn.trig.preop(double 0x7FE0000000000000, i32 3)
  ret double %r
}

; CHECK: ret double 0xB43DD63F5F2F8BD
define double @trig_preop_25() {
  %r = call double @llvm.amdgcn.trig.preop(double 0x7FF8000000000000, i32 0)
  ret double %r
}
