; The expected values do not come from our meanings. They are test values of DXC
; and of LLVM's offload-test-suite, or follow from DXC's constant folder.

; RUN: %isem-opt -passes=isem-fold -S %s | FileCheck %s --implicit-check-not=' call '

target triple = "dxil-pc-shadermodel6.5-compute"

; CHECK: ret <3 x i32> <i32 -1, i32 3, i32 63>
define <3 x i32> @firstbitlow_0() {
  %r = call <3 x i32> @llvm.dx.firstbitlow(<3 x i64> <i64 0, i64 232, i64 u0x8000000000000000>)
  ret <3 x i32> %r
}

; CHECK: ret <3 x i32> <i32 15, i32 0, i32 -1>
define <3 x i32> @firstbituhigh_1() {
  %r = call <3 x i32> @llvm.dx.firstbituhigh(<3 x i16> <i16 1, i16 -1, i16 0>)
  ret <3 x i32> %r
}

; CHECK: ret <3 x i32> <i32 -1, i32 29, i32 1>
define <3 x i32> @firstbitshigh_2() {
  %r = call <3 x i32> @llvm.dx.firstbitshigh(<3 x i32> <i32 -1, i32 -8, i32 -2147483648>)
  ret <3 x i32> %r
}

; CHECK: ret i32 -65024
define i32 @dot4add_i8packed_3() {
  %r = call i32 @llvm.dx.dot4add.i8packed(i32 0, i32 u0x80808080, i32 u0x7F7F7F7F)
  ret i32 %r
}

; CHECK: ret i32 33668
define i32 @dot4add_u8packed_4() {
  %r = call i32 @llvm.dx.dot4add.u8packed(i32 10000, i32 u0x1234567, i32 u0x23456789)
  ret i32 %r
}

; CHECK: ret i16 -32768
define i16 @imad_5() {
  %r = call i16 @llvm.dx.imad(i16 32767, i16 1, i16 1)
  ret i16 %r
}

; CHECK: ret i16 1
define i16 @umad_6() {
  %r = call i16 @llvm.dx.umad(i16 256, i16 256, i16 1)
  ret i16 %r
}

; CHECK: ret i32 -1026
define i32 @sdot_7() {
  %r = call i32 @llvm.dx.sdot(<4 x i32> <i32 100, i32 -52, i32 -210, i32 75>, <4 x i32> <i32 25, i32 43, i32 -16, i32 -62>)
  ret i32 %r
}

; CHECK: ret double 1.000000e+00
define double @asdouble_8() {
  %r = call double @llvm.dx.asdouble(i32 0, i32 u0x3FF00000)
  ret double %r
}
