// The folds of stock LLVM that docs/differences.md calls wrong are refuted.
// RUN: not isem-prove %s -only='Stock*' | FileCheck %s

include "AMDGPUSemantics.td"

// CHECK: error: StockLegacyMultiply: refuted
// CHECK: the pattern gives float 0 (0x0)
// CHECK: the result gives float -0
def StockLegacyMultiply
    : Fold<(int_amdgcn_fmul_legacy $x, FPValue<"-2.0">:$c), (fmul $x, $c)>;

// CHECK: error: StockLegacyMultiplyAdd: refuted
// CHECK: are flushed: false
def StockLegacyMultiplyAdd
    : Fold<(int_amdgcn_fma_legacy ?, PosZeroFP, $c), (fadd $c, PosZeroFP)>;

// CHECK: error: StockMantissa: refuted
// CHECK: operands are flushed: true
def StockMantissa : Fold<(int_amdgcn_frexp_mant (f32 Literal:$c)), (Mantissa $c),
                         where = [(is_denormal $c)]>;

// CHECK: error: StockMedianSwap: refuted
// CHECK: signaling NaN
def StockMedianSwap : Fold<(int_amdgcn_fmed3 $x, FPValue<"1.0">:$c, $y),
                           (int_amdgcn_fmed3 $x, $y, $c)>;

// CHECK: error: StockMedianOfNaN: refuted
def StockMedianOfNaN : Fold<(int_amdgcn_fmed3 NaN:$c, $x, $y), (int_minnum $x, $y),
                            where = [(not (is_signaling $c))], after = [StockMedianSwap]>;

// CHECK: error: StockMedianOfLastNaN: refuted
def StockMedianOfLastNaN
    : Fold<(int_amdgcn_fmed3 FPValue<"2.0">:$x, FPValue<"3.0">:$y, NaN),
           (int_maximumnum $x, $y), when = (all IEEEModeIsOff),
           after = [StockMedianSwap, StockMedianOfNaN]>;

// CHECK: error: StockMedianOfInfinity: refuted
def StockMedianOfInfinity
    : Fold<(int_amdgcn_fmed3 FPValue<"-inf">, $x, $y), (int_minimumnum $x, $y),
           when = (all IEEEModeIsOff), after = [StockMedianOfLastNaN]>;

// CHECK: error: StockTrigOfNaN: refuted
def StockTrigOfNaN : Fold<(int_amdgcn_trig_preop NaN, ?), (Use NaN)>;

// CHECK: error: StockNegativeLevel: not proved {{.*}}it depends on Unknown<
def StockNegativeLevel : Fold<(ImageWithLod Literal:$lod), (DropOperand),
                              where = [(is_negative $lod)]>;

let Allow = [RemovingConvergent] in {
// CHECK: error: StockBallotOfUnknownWave: refuted
def StockBallotOfUnknownWave
    : Fold<(Scalar (i64 (int_amdgcn_ballot $x))), (zext (i32 (int_amdgcn_ballot $x)))>;

// CHECK: error: StockPermuteOfUniform: refuted
// CHECK: the pattern gives i32 0
def StockPermuteOfUniform
    : Fold<(int_amdgcn_ds_bpermute ?, $x), (Use $x), where = [(is_uniform $x)]>;

// CHECK: error: StockLaneBeforeAnything: refuted
// CHECK: the result gives {{.*}} poison
def StockLaneBeforeAnything
    : Fold<(int_amdgcn_readlane (any_binary $x, Literal:$c):$op, 3),
           (Again $op, (int_amdgcn_readlane $x, 3), $c)>;
}

// CHECK: error: StockDivisorOfAnyLane: refuted
// CHECK: a division traps
def StockDivisorOfAnyLane
    : Fold<(int_amdgcn_readlane (any_division Literal:$c, $x):$op, 3),
           (Again $op, $c, (int_amdgcn_readlane $x, 3)),
           where = [(makes_no_poison $op), (takes_any_left $op)],
           allow = [RemovingConvergent]>;

// CHECK: error: StockDividendOfAnyLane: refuted
// CHECK: a division traps
def StockDividendOfAnyLane
    : Fold<(int_amdgcn_readlane (any_division $x, Literal:$c):$op, 4),
           (Again $op, (int_amdgcn_readlane $x, 4), $c),
           where = [(makes_no_poison $op)], allow = [RemovingConvergent]>;

// CHECK: error: StockOddSine: refuted
def StockOddSine : Fold<(int_amdgcn_sin (fneg $x)), (fneg (int_amdgcn_sin $x))>;

// CHECK: error: StockPackedHalves: refuted
// CHECK: are flushed: true
def StockPackedHalves
    : Fold<(int_amdgcn_cvt_pkrtz (from_half $a), (from_half $b)), (pair $a, $b)>;
