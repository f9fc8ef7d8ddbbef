; LLVM folds none of these intrinsics, but its backend selects their
; instructions for plain IR. llc shows that each function here is that one
; instruction, and opt then computes the function for the intrinsic's operands.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o - | FileCheck %s
; RUN: %sample %defs/AMDGPUSemantics.td -samples=200 -only='amdgcn.mul*.[iu]24' \
; RUN:   -only='amdgcn.[su]dot[248]' -o %t
; RUN: %sample %defs/AMDGPUSemantics.td -samples=1000 -only=amdgcn.bitop3 >> %t

; No plain IR stands for a dot product that clamps, and each table of bitop3
; would need a function.
; RUN: %compare --bodies=%s \
; RUN:   --skip='i1 1\)|bitop3.i16|bitop3.*i32 (?!(24|64)\))\d+\)' \
; RUN:   opt -passes=always-inline,instsimplify -S < %t

; CHECK-LABEL: {{^}}amdgcn.mul.u24.i32:
; CHECK: s_waitcnt
; CHECK-NEXT: v_mul_u32_u24_e32 v0, v0, v1
; CHECK-NEXT: s_setpc
define i32 @amdgcn.mul.u24.i32(i32 %a, i32 %b) alwaysinline {
  %a.up = shl i32 %a, 8
  %a.24 = lshr i32 %a.up, 8
  %b.up = shl i32 %b, 8
  %b.24 = lshr i32 %b.up, 8
  %r = mul i32 %a.24, %b.24
  ret i32 %r
}

; CHECK-LABEL: {{^}}amdgcn.mul.u24.i64:
; CHECK: s_waitcnt
; CHECK-DAG: v_mul_u32_u24_e32 v{{[0-9]}}, v0, v1
; CHECK-DAG: v_mul_hi_u32_u24_e32 v{{[0-9]}}, v0, v1
define i64 @amdgcn.mul.u24.i64(i32 %a, i32 %b) alwaysinline {
  %a.up = shl i32 %a, 8
  %a.24 = lshr i32 %a.up, 8
  %a.64 = zext i32 %a.24 to i64
  %b.up = shl i32 %b, 8
  %b.24 = lshr i32 %b.up, 8
  %b.64 = zext i32 %b.24 to i64
  %r = mul i64 %a.64, %b.64
  ret i64 %r
}

; CHECK-LABEL: {{^}}amdgcn.mulhi.u24:
; CHECK: s_waitcnt
; CHECK-NEXT: v_mul_hi_u32_u24_e32 v0, v0, v1
; CHECK-NEXT: s_setpc
define i32 @amdgcn.mulhi.u24(i32 %a, i32 %b) alwaysinline {
  %whole = call i64 @amdgcn.mul.u24.i64(i32 %a, i32 %b)
  %high = lshr i64 %whole, 32
  %r = trunc i64 %high to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}amdgcn.mul.i24.i32:
; CHECK: s_waitcnt
; CHECK-NEXT: v_mul_i32_i24_e32 v0, v0, v1
; CHECK-NEXT: s_setpc
define i32 @amdgcn.mul.i24.i32(i32 %a, i32 %b) alwaysinline {
  %a.up = shl i32 %a, 8
  %a.24 = ashr i32 %a.up, 8
  %b.up = shl i32 %b, 8
  %b.24 = ashr i32 %b.up, 8
  %r = mul i32 %a.24, %b.24
  ret i32 %r
}

; CHECK-LABEL: {{^}}amdgcn.mul.i24.i64:
; CHECK: s_waitcnt
; CHECK-DAG: v_mul_i32_i24_e32 v{{[0-9]}}, v0, v1
; CHECK-DAG: v_mul_hi_i32_i24_e32 v{{[0-9]}}, v0, v1
define i64 @amdgcn.mul.i24.i64(i32 %a, i32 %b) alwaysinline {
  %a.up = shl i32 %a, 8
  %a.24 = ashr i32 %a.up, 8
  %a.64 = sext i32 %a.24 to i64
  %b.up = shl i32 %b, 8
  %b.24 = ashr i32 %b.up, 8
  %b.64 = sext i32 %b.24 to i64
  %r = mul i64 %a.64, %b.64
  ret i64 %r
}

; CHECK-LABEL: {{^}}amdgcn.mulhi.i24:
; CHECK: s_waitcnt
; CHECK-NEXT: v_mul_hi_i32_i24_e32 v0, v0, v1
; CHECK-NEXT: s_setpc
define i32 @amdgcn.mulhi.i24(i32 %a, i32 %b) alwaysinline {
  %whole = call i64 @amdgcn.mul.i24.i64(i32 %a, i32 %b)
  %high = lshr i64 %whole, 32
  %r = trunc i64 %high to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}amdgcn.udot2:
; CHECK: s_waitcnt
; CHECK-NEXT: v_dot2_u32_u16 v0, v0, v1, v2{{$}}
define i32 @amdgcn.udot2(<2 x i16> %a, <2 x i16> %b, i32 %sum, i1 %clamp) alwaysinline {
  %a.wide = zext <2 x i16> %a to <2 x i32>
  %b.wide = zext <2 x i16> %b to <2 x i32>
  %products = mul <2 x i32> %a.wide, %b.wide
  %p1 = extractelement <2 x i32> %products, i32 1
  %s1 = add i32 %sum, %p1
  %p0 = extractelement <2 x i32> %products, i32 0
  %s0 = add i32 %s1, %p0
  ret i32 %s0
}

; CHECK-LABEL: {{^}}amdgcn.udot4:
; CHECK: s_waitcnt
; CHECK-NEXT: v_dot4_u32_u8 v0, v0, v1, v2{{$}}
define i32 @amdgcn.udot4(i32 %a, i32 %b, i32 %sum, i1 %clamp) alwaysinline {
  %a.fields = bitcast i32 %a to <4 x i8>
  %a.wide = zext <4 x i8> %a.fields to <4 x i32>
  %b.fields = bitcast i32 %b to <4 x i8>
  %b.wide = zext <4 x i8> %b.fields to <4 x i32>
  %products = mul <4 x i32> %a.wide, %b.wide
  %p0 = extractelement <4 x i32> %products, i32 0
  %s0 = add i32 %sum, %p0
  %p1 = extractelement <4 x i32> %products, i32 1
  %s1 = add i32 %s0, %p1
  %p2 = extractelement <4 x i32> %products, i32 2
  %s2 = add i32 %s1, %p2
  %p3 = extractelement <4 x i32> %products, i32 3
  %s3 = add i32 %s2, %p3
  ret i32 %s3
}

; CHECK-LABEL: {{^}}amdgcn.udot8:
; CHECK: s_waitcnt
; CHECK-NEXT: v_dot8_u32_u4 v0, v0, v1, v2{{$}}
define i32 @amdgcn.udot8(i32 %a, i32 %b, i32 %sum, i1 %clamp) alwaysinline {
  %a.fields = bitcast i32 %a to <8 x i4>
  %a.wide = zext <8 x i4> %a.fields to <8 x i32>
  %b.fields = bitcast i32 %b to <8 x i4>
  %b.wide = zext <8 x i4> %b.fields to <8 x i32>
  %products = mul <8 x i32> %a.wide, %b.wide
  %p0 = extractelement <8 x i32> %products, i32 0
  %s0 = add i32 %sum, %p0
  %p1 = extractelement <8 x i32> %products, i32 1
  %s1 = add i32 %s0, %p1
  %p2 = extractelement <8 x i32> %products, i32 2
  %s2 = add i32 %s1, %p2
  %p3 = extractelement <8 x i32> %products, i32 3
  %s3 = add i32 %s2, %p3
  %p4 = extractelement <8 x i32> %products, i32 4
  %s4 = add i32 %s3, %p4
  %p5 = extractelement <8 x i32> %products, i32 5
  %s5 = add i32 %s4, %p5
  %p6 = extractelement <8 x i32> %products, i32 6
  %s6 = add i32 %s5, %p6
  %p7 = extractelement <8 x i32> %products, i32 7
  %s7 = add i32 %s6, %p7
  ret i32 %s7
}

; CHECK-LABEL: {{^}}amdgcn.sdot2:
; CHECK: s_waitcnt
; CHECK-NEXT: v_dot2_i32_i16 v0, v0, v1, v2{{$}}
define i32 @amdgcn.sdot2(<2 x i16> %a, <2 x i16> %b, i32 %sum, i1 %clamp) alwaysinline {
  %a.wide = sext <2 x i16> %a to <2 x i32>
  %b.wide = sext <2 x i16> %b to <2 x i32>
  %products = mul <2 x i32> %a.wide, %b.wide
  %p1 = extractelement <2 x i32> %products, i32 1
  %s1 = add i32 %sum, %p1
  %p0 = extractelement <2 x i32> %products, i32 0
  %s0 = add i32 %s1, %p0
  ret i32 %s0
}

; CHECK-LABEL: {{^}}amdgcn.sdot4:
; CHECK: s_waitcnt
; CHECK-NEXT: v_dot4c_i32_i8_e32 v2, v0, v1{{$}}
define i32 @amdgcn.sdot4(i32 %a, i32 %b, i32 %sum, i1 %clamp) alwaysinline {
  %a.fields = bitcast i32 %a to <4 x i8>
  %a.wide = sext <4 x i8> %a.fields to <4 x i32>
  %b.fields = bitcast i32 %b to <4 x i8>
  %b.wide = sext <4 x i8> %b.fields to <4 x i32>
  %products = mul <4 x i32> %a.wide, %b.wide
  %p0 = extractelement <4 x i32> %products, i32 0
  %s0 = add i32 %sum, %p0
  %p1 = extractelement <4 x i32> %products, i32 1
  %s1 = add i32 %s0, %p1
  %p2 = extractelement <4 x i32> %products, i32 2
  %s2 = add i32 %s1, %p2
  %p3 = extractelement <4 x i32> %products, i32 3
  %s3 = add i32 %s2, %p3
  ret i32 %s3
}

; CHECK-LABEL: {{^}}amdgcn.sdot8:
; CHECK: s_waitcnt
; CHECK-NEXT: v_dot8_i32_i4 v0, v0, v1, v2{{$}}
define i32 @amdgcn.sdot8(i32 %a, i32 %b, i32 %sum, i1 %clamp) alwaysinline {
  %a.fields = bitcast i32 %a to <8 x i4>
  %a.wide = sext <8 x i4> %a.fields to <8 x i32>
  %b.fields = bitcast i32 %b to <8 x i4>
  %b.wide = sext <8 x i4> %b.fields to <8 x i32>
  %products = mul <8 x i32> %a.wide, %b.wide
  %p0 = extractelement <8 x i32> %products, i32 0
  %s0 = add i32 %sum, %p0
  %p1 = extractelement <8 x i32> %products, i32 1
  %s1 = add i32 %s0, %p1
  %p2 = extractelement <8 x i32> %products, i32 2
  %s2 = add i32 %s1, %p2
  %p3 = extractelement <8 x i32> %products, i32 3
  %s3 = add i32 %s2, %p3
  %p4 = extractelement <8 x i32> %products, i32 4
  %s4 = add i32 %s3, %p4
  %p5 = extractelement <8 x i32> %products, i32 5
  %s5 = add i32 %s4, %p5
  %p6 = extractelement <8 x i32> %products, i32 6
  %s6 = add i32 %s5, %p6
  %p7 = extractelement <8 x i32> %products, i32 7
  %s7 = add i32 %s6, %p7
  ret i32 %s7
}

; The instruction takes the registers of these two in the order %a, %b, %c.
; CHECK-LABEL: {{^}}table24:
; CHECK: s_waitcnt
; CHECK-NEXT: v_bitop3_b32 v0, v0, v2, v1 bitop3:0x18
define i32 @table24(i32 %a, i32 %c, i32 %b) alwaysinline {
  %ac = xor i32 %a, %c
  %ab = xor i32 %a, %b
  %r = and i32 %ac, %ab
  ret i32 %r
}

; CHECK-LABEL: {{^}}table64:
; CHECK: s_waitcnt
; CHECK-NEXT: v_bitop3_b32 v0, v0, v2, v1 bitop3:0x40
define i32 @table64(i32 %a, i32 %c, i32 %b) alwaysinline {
  %not = xor i32 %c, -1
  %ac = and i32 %a, %not
  %r = and i32 %ac, %b
  ret i32 %r
}

define i32 @amdgcn.bitop3.i32(i32 %a, i32 %b, i32 %c, i32 %table) alwaysinline {
  %of24 = call i32 @table24(i32 %a, i32 %c, i32 %b)
  %of64 = call i32 @table64(i32 %a, i32 %c, i32 %b)
  %is24 = icmp eq i32 %table, 24
  %r = select i1 %is24, i32 %of24, i32 %of64
  ret i32 %r
}
