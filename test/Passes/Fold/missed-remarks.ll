; A remark gives the first thing that failed, for each rule of a call that stays.
; DEFINE: %{why} = %isem-opt -passes=isem-fold -pass-remarks-missed=isem-fold -disable-output
; RUN: %{why} %s 2> %t && FileCheck %s < %t
; RUN: not grep 'in folded:' %t
; RUN: grep -c 'MbcntHiOfZero .* in unknown_wave:' %t | grep -x 1
; RUN: %{why} -isem-disable-fold=MbcntLoOfZero %s 2>&1 | grep 'MbcntLoOfZero .* in folded: it is turned off'

; Asking changes nothing, and without it nothing is said.
; RUN: %isem-opt -passes=isem-fold -S %s > %t.plain 2>&1
; RUN: %isem-opt -passes=isem-fold -pass-remarks-missed=isem-fold -S %s 2> %t | diff - %t.plain

; A tree has the reasons only if it has assertions.
; DEFINE: %{expand} = %build-cxx -E -DGET_INSTCOMBINE_INTRINSIC -xc++ %generated/ISemAMDGPUGenerated/AMDGPUGenFolds.inc
; RUN: %{expand} -UNDEBUG | grep 'the wave size is unknown'
; RUN: %{expand} -DNDEBUG | not grep 'the wave size is unknown'

target triple = "amdgcn-amd-amdhsa"

; CHECK: rule MbcntHiInWave32 did not fold llvm.amdgcn.mbcnt.hi in unknown_wave: the wave size is unknown here
; CHECK-NEXT: MbcntHiOfZero {{.*}}: operand 0 is not Zero
define i32 @unknown_wave(i32 %x) "target-cpu"="gfx1100" {
  %r = call i32 @llvm.amdgcn.mbcnt.hi(i32 %x, i32 %x)
  ret i32 %r
}

; CHECK: MbcntHiInWave32 {{.*}} in wave64: the condition IsWave32 does not hold
define i32 @wave64(i32 %x) "target-cpu"="gfx900" "target-features"="" {
  %r = call i32 @llvm.amdgcn.mbcnt.hi(i32 %x, i32 %x)
  ret i32 %r
}

define i32 @folded(i32 %x) {
  %r = call i32 @llvm.amdgcn.mbcnt.lo(i32 0, i32 %x)
  ret i32 %r
}

; CHECK: FmulLegacyByZero {{.*}} in guard: operand {{[01]}} is not AnyZeroFP, and no other variant matches
; CHECK: FmulLegacyOfNonZeros {{.*}}: the guard (all (never_zero $a)
; CHECK: FmulLegacyWithoutSignedZeros {{.*}}: the call lacks the flag nsz
define float @guard(float %x) {
  %r = call float @llvm.amdgcn.fmul.legacy(float %x, float 2.0)
  ret float %r
}

; CHECK: RcpOfSqrt {{.*}} in shared: operand 0 {{.*}}has other uses
define float @shared(float %x) {
  %root = call contract float @llvm.amdgcn.sqrt(float %x)
  %r = call contract float @llvm.amdgcn.rcp(float %root)
  %sum = fadd float %root, %r
  ret float %sum
}

; CHECK: RcpOfLiteral {{.*}} in strict: the call is strictfp
define float @strict() strictfp {
  %r = call float @llvm.amdgcn.rcp(float 2.0) strictfp
  ret float %r
}

; CHECK: RcpOfPoison {{.*}} in bundle: the call has an operand bundle
define float @bundle() {
  %r = call float @llvm.amdgcn.rcp(float poison) [ "other"() ]
  ret float %r
}

; CHECK: RcpOfLiteral {{.*}} in type: no meaning lists this type, but only {{.*}}float
define fp128 @type() {
  %r = call fp128 @llvm.amdgcn.rcp(fp128 0xL00000000000000004000000000000000)
  ret fp128 %r
}

; CHECK: Sdot4PlusConstant {{.*}} in user: no user of the call is the instruction
define i32 @user(i32 %a, i32 %b) {
  %dot = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 0, i1 false)
  %r = mul i32 %dot, 3
  ret i32 %r
}

; CHECK: ImageLodOfZero {{.*}} in family, at operand 3: it is not AnyZeroFP
define float @family(float %x, <8 x i32> %image, <4 x i32> %sampler) {
  %r = call float @llvm.amdgcn.image.sample.l.2d(i32 1, float %x, float %x, float 1.0,
      <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %r
}
