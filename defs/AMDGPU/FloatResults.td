//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What is known of floating-point results.
//
//===----------------------------------------------------------------------===//

//===--- Canonical results ------------------------------------------------===//

def : SemanticsMatching<
  ["llvm.amdgcn.{rcp,rsq}{,.legacy}", "llvm.amdgcn.{rsq,log}.clamp",
   "llvm.amdgcn.{sqrt,log,exp2,sin,cos,tanh,fract,frexp.mant,trig.preop}",
   "llvm.amdgcn.{fmul.legacy,fma.legacy,fmad.ftz}",
   "llvm.amdgcn.cube{id,ma,sc,tc}", "llvm.amdgcn.cvt.{pkrtz,off.f32.i4}"],
  [ResultIsCanonical<>]>;

def : Semantics<[int_amdgcn_fmed3],
                [ResultIsNever<[fcSNan]>,
                 ResultIsCanonical<when = (all IsGFX9Plus)>],
                "Before GFX9, a minimum or maximum flushes no denormal.">;

def : SemanticsMatching<
  ["llvm.amdgcn.div.{scale,fmas,fixup}", "llvm.amdgcn.fdot2"],
  [ResultIsCanonical<waiver = "LLVM's SITargetLowering::isCanonicalized">]>;

//===--- Classes that a result never has ----------------------------------===//

defvar BelowZero = [fcNegInf, fcNegNormal, fcNegSubnormal];
defvar NanOrInf = [fcNan, fcInf];

def : Semantics<[int_amdgcn_trig_preop],
                [ResultIsNever<NanOrInf # [fcNegative]>],
                "It reads only the exponent, even of a NaN.">;
def : Semantics<[int_amdgcn_cubeid],
                [ResultIsNever<NanOrInf # [fcNegative, fcSubnormal]>]>;
def : Semantics<[int_amdgcn_cvt_off_f32_i4],
                [ResultIsNever<NanOrInf # [fcNegZero, fcSubnormal]>]>;
def : Semantics<[int_amdgcn_sqrt], [ResultIsNever<BelowZero>]>;
def : Semantics<[int_amdgcn_rsq],
                [ResultIsNever<[fcNegNormal, fcNegSubnormal, fcNegZero]>]>;
def : Semantics<[int_amdgcn_exp2], [ResultIsNever<[fcNegative]>]>;
def : SemanticsMatching<["llvm.amdgcn.{sin,cos,tanh,rsq.clamp}"],
                        [ResultIsNever<[fcInf]>]>;
def : Semantics<[int_amdgcn_fract],
                [ResultIsNever<[fcInf] # BelowZero, when = (all IsGFX7Plus)>]>;
def : Semantics<[int_amdgcn_frexp_mant],
                [ResultIsNever<[fcSubnormal], when = (all IsGFX7Plus)>]>;

//===--- Classes that only an operand's can lead to -----------------------===//

// The result is never `classes` if each of the first operands is never `causes`.
class OnlyFrom<list<FloatClasses> classes, list<FloatClasses> causes,
               int operands = 1, dag when = (all)>
    : ResultIsNever<classes,
                    !foreach(N, !range(operands), OperandIsNever<N, causes>),
                    when = when>;

def : SemanticsMatching<["llvm.amdgcn.{rcp,exp2,tanh}"],
                        [OnlyFrom<[fcNan], [fcNan]>]>;
def : SemanticsMatching<["llvm.amdgcn.{sqrt,rsq,log}"],
                        [OnlyFrom<[fcNan], [fcNan] # BelowZero>]>;
def : SemanticsMatching<["llvm.amdgcn.{sin,cos}"],
                        [OnlyFrom<[fcNan], NanOrInf>]>;
def : SemanticsMatching<["llvm.amdgcn.{rcp,sqrt,rsq}"],
                        [OnlyFrom<[fcNegative], [fcNegative]>]>;
def : Semantics<[int_amdgcn_sqrt], [OnlyFrom<[fcInf], [fcPosInf]>]>;
def : Semantics<[int_amdgcn_fract],
                [OnlyFrom<[fcNan], NanOrInf, when = (all IsGFX7Plus)>]>;
def : Semantics<[int_amdgcn_frexp_mant],
                [OnlyFrom<NanOrInf, NanOrInf>,
                 OnlyFrom<[fcNan], [fcNan], when = (all IsGFX7Plus)>]>;
def : Semantics<[int_amdgcn_fmul_legacy, int_amdgcn_cvt_pkrtz],
                [OnlyFrom<[fcNan], [fcNan], 2>]>;
def : Semantics<[int_amdgcn_cvt_pkrtz], [OnlyFrom<[fcInf], [fcInf], 2>],
                "Rounding toward zero does not overflow.">;
def : Semantics<[int_amdgcn_fmed3],
                [OnlyFrom<[fcNan], [fcNan], 3>, OnlyFrom<[fcInf], [fcInf], 3>]>;
def : Semantics<[int_amdgcn_fma_legacy], [OnlyFrom<[fcNan], NanOrInf, 3>],
                "Infinities of opposite signs add up to a NaN.">;
