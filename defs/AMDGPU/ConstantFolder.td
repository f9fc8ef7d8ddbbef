//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The calls that LLVM's generic constant folder gets wrong.
//
//===----------------------------------------------------------------------===//

foreach Op = ["Add", "Sub", "Xor"] in
  def WrongWaveReduce # Op : WrongConstantFold<
      (!cast<Intrinsic>("int_amdgcn_wave_reduce_" # !tolower(Op))
          (OfType<llvm_anyint_ty> Literal:$x), ?),
      "LLVM 22 folds the reduction of a constant to that constant, but the "
      "result depends on how many lanes are active.", [(icmp_ne $x, 0)]>;

//===--- Bytes ------------------------------------------------------------===//

def WrongPermOfUndefSelector : WrongConstantFold<
    (int_amdgcn_perm Literal, Literal, Undef),
    "LLVM gives undef, but each byte is one of the operands', 0 or 255.">;

// A bit for each selector in $picks. From 12 on, they give a fixed byte.
defvar Selectors = JoinTerms<or, !foreach(Start, [0, 8, 16, 24],
    (shl (i32 1), (umin (and (lshr $picks, Start), 255), 12)))>.Term;

// `undefined` has the bits of the selectors that read an undef operand.
class WrongPermOfUndef<ConstantOperand high, ConstantOperand low, int undefined>
    : WrongConstantFold<(int_amdgcn_perm high, low, Literal:$picks),
        "LLVM gives undef, even if a byte is repeated or spreads a sign.",
        [(all (icmp_eq (or (Use Selectors):$all, undefined), undefined),
              (icmp_ne (ctpop (and $all, 255)), 4))]>;

def WrongPermOfUndefHigh : WrongPermOfUndef<Undef, Literal, 0xCF0>;
def WrongPermOfUndefLow : WrongPermOfUndef<Literal, Undef, 0x30F>;
def WrongPermOfUndefBoth : WrongPermOfUndef<Undef, Undef, 0xFFF>;

// These fold such calls instead, by taking undef for zero.
def PermOfUndefSelector
    : Fold<(int_amdgcn_perm AnyConstant, AnyConstant, Undef), (Use 0)>;
def PermOfUndefHigh : Fold<(int_amdgcn_perm Undef:$x, AnyConstant, Literal),
                           (SetOperand $x, 0)>;
def PermOfUndefLow
    : Fold<(int_amdgcn_perm Literal, Undef:$x, Literal), (SetOperand $x, 0)>;

//===--- Zeros and denormals ----------------------------------------------===//

def WrongSinOfMinusZero : WrongConstantFold<(int_amdgcn_sin NegZeroFP),
    "LLVM gives +0.0, but the instruction gives -0.0.">;

foreach Op = ["Sin", "Fract"] in
  def Wrong # Op # OfDenormal : WrongConstantFold<
      (!cast<Intrinsic>("int_amdgcn_" # !tolower(Op)) Literal:$x),
      "LLVM keeps a denormal that the function's mode may flush.",
      [(not (keeps_denormals $x)), (is_denormal $x)]>;

def WrongFractOnGFX6 : WrongConstantFold<(int_amdgcn_fract Literal:$x),
    "GFX6 has a bug for these operands.", [(HasSpecialFraction $x)],
    !dag(any, !foreach(Name, ["gfx600", "gfx601", "gfx602", "hainan", "oland",
                              "pitcairn", "tahiti", "verde"],
                       FunctionAttributeIs<"target-cpu", Name>), ?)>;

def WrongFmulLegacy : WrongConstantFold<
    (int_amdgcn_fmul_legacy Literal:$a, Literal:$b),
    "LLVM keeps a denormal that the function's mode may flush.",
    [(not (keeps_denormals $a)),
     (all (not (HasZeroFactor $a, $b)),
          (any (is_denormal $a), (is_denormal $b),
               (MayBeFlushed (fmul $a, $b))))]>;

def WrongFmaLegacy : WrongConstantFold<
    (int_amdgcn_fma_legacy Literal:$a, Literal:$b, Literal:$c),
    "LLVM keeps a denormal that a gfx1201 takes for zero in every mode.",
    [(any (MayBeFlushed (LegacyMultiplyAdd $a, $b, $c):$plain),
          (icmp_ne (to_bits $plain),
                   (to_bits (LegacyMultiplyAdd (ZeroIfDenormal $a),
                                               (ZeroIfDenormal $b),
                                               (ZeroIfDenormal $c)))))]>;

def WrongCubeid : WrongConstantFold<
    (int_amdgcn_cubeid Literal:$x, Literal:$y, Literal:$z),
    "LLVM keeps a denormal that a gfx1201 takes for zero in every mode.",
    [(is_denormal MajorAxis)]>;

def WrongCubema : WrongConstantFold<
    (int_amdgcn_cubema Literal:$x, Literal:$y, Literal:$z),
    "LLVM keeps a denormal or -0.0, for which a gfx1201 gives +0.0.",
    [(any (is_denormal (Use MajorAxis):$major),
          (all (is_zero $major), (is_negative $major)))]>;

// The result is the coordinate `picked`, or its negation.
class WrongCubeCoordinate<Intrinsic op, dag picked>
    : WrongConstantFold<(op Literal:$x, Literal:$y, Literal:$z),
        "LLVM keeps a signaling NaN, and a denormal that a gfx1201 takes for "
        "zero in every mode.",
        [(any (is_denormal MajorAxis), (is_denormal (Use picked):$picked),
              (is_signaling $picked))]>;

def WrongCubesc : WrongCubeCoordinate<int_amdgcn_cubesc,
                                      (ByMajorAxis $x, $y, $z, $z, $x, $x)>;
def WrongCubetc : WrongCubeCoordinate<int_amdgcn_cubetc,
                                      (ByMajorAxis $x, $y, $z, $y, $z, $y)>;
