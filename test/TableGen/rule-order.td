// RUN: %tblgen -gen-json %s | %python -c "import json, sys; \
// RUN:   print(*(f['name'] for f in json.load(sys.stdin)['folds']))" > %t
// RUN: FileCheck %s < %t && FileCheck %s --check-prefix=WRITTEN < %t
// RUN: FileCheck %s --check-prefix=WITHOUT < %t
// RUN: not %tblgen -gen-json -DOUTSIDE %s 2>&1 | FileCheck %s --check-prefix=OUTSIDE
// RUN: not %tblgen -gen-json -DREVERSED %s 2>&1 | FileCheck %s --check-prefix=REVERSED
// RUN: not %tblgen -gen-json -DCYCLES %s 2>&1 | FileCheck %s --check-prefix=CYCLE --implicit-check-not=error:
// RUN: not %tblgen -gen-json -DOVERLAP %s 2>&1 | FileCheck %s --check-prefix=OVERLAP

include "AMDGPUSemantics.td"

// A fork's rule goes first, even one that leaves ours nothing, unless it asks
// to wait.
// CHECK: AllOfThem SbfeOfPoison
def AllOfThem : Fold<(int_amdgcn_sbfe $x, ?, ?), (Use $x)>;
// CHECK-SAME: Width24 Multiple32 UbfeOfPoison Waits UbfeOfZeroWidth
def Waits : Fold<(int_amdgcn_ubfe ?, 5, 7), (Use 1), after = [UbfeOfPoison]>;

// The guard is evaluated: 24 is no multiple of 32, and 64 is.
def Width24 : Fold<(int_amdgcn_ubfe $x, 0, 24), (Use $x)>;
def Multiple32 : Fold<(int_amdgcn_ubfe ?, ?, Literal:$width), (Use 0),
                      where = [(icmp_eq (and $width, 31), 0)]>;
#ifdef OVERLAP
// OVERLAP: error: 'Width64' and 'Multiple32' can match the same call
def Width64 : Fold<(int_amdgcn_ubfe $x, 0, 64), (Use $x)>;
#endif

// A block is tried as written, even where a rule of it waits for another.
// WRITTEN: QsadFirst QsadSecond1 QsadSecond0 QsadThird
let TriedInOrder = true in {
  foreach N = [1, 0] in
    def QsadSecond # N : Fold<(int_amdgcn_qsad_pk_u16_u8 N, ?, ?), (Use 2)>;
  def QsadThird : Fold<(int_amdgcn_qsad_pk_u16_u8 ?, 1, ?), (Use 3)>;
}
def QsadFirst : Fold<(int_amdgcn_qsad_pk_u16_u8 1, 1, ?), (Use 1)>;
def : FoldOrder<[QsadFirst, QsadSecond1]>;

// Withdrawing a rule leaves those before and after it in order.
// WITHOUT: Fmed3OfNaN QuietFmed3OfUndef
def : Without<[Fmed3OfNaNLast]>;

#ifdef OUTSIDE
// OUTSIDE: error: 'QsadOutside' and 'Qsad{{.*}}' can match the same call
def QsadOutside : Fold<(int_amdgcn_qsad_pk_u16_u8 ?, ?, 1), (Use 4)>;
#endif
#ifdef REVERSED
// REVERSED: error: the order of rules has a cycle through 'QsadThird' and 'QsadSecond1'
def : FoldOrder<[QsadThird, QsadSecond1]>;
#endif

#ifdef CYCLES
def Up : Fold<(int_amdgcn_mulhi_u24 $a, Literal:$b), (int_amdgcn_mulhi_i24 $b, $a)>;
// CYCLE-DAG: :[[@LINE+1]]:5: error: 'Down', then 'Up' rewrite each other's results for ever
def Down : Fold<(int_amdgcn_mulhi_i24 Literal:$a, $b), (int_amdgcn_mulhi_u24 $b, $a)>;

def On : Fold<(int_amdgcn_lerp ?, ?, 0:$c), (SetOperand $c, 1)>;
// CYCLE-DAG: :[[@LINE+1]]:5: error: 'Off', then 'On' rewrite each other's results for ever
def Off : Fold<(int_amdgcn_lerp ?, ?, 1:$c), (SetOperand $c, 0)>;

// These never fire for one subtarget.
def Old : Fold<(int_amdgcn_sad_u8 $a, $b, $c), (int_amdgcn_sad_u16 $a, $b, $c),
               when = (not V5)>;
def New : Fold<(int_amdgcn_sad_u16 $a, $b, $c), (int_amdgcn_sad_u8 $a, $b, $c),
               when = (all V5)>;

// A call counts wherever it stands in a result.
def SinToCos : Fold<(int_amdgcn_sin $x), (fneg (int_amdgcn_cos $x))>;
// CYCLE-DAG: :[[@LINE+1]]:5: error: 'CosToSin', then 'SinToCos' rewrite each other's results for ever
def CosToSin : Fold<(int_amdgcn_cos $x), (fneg (int_amdgcn_sin $x))>;
// CYCLE-DAG: :[[@LINE+1]]:5: error: the result of 'Mask' matches its pattern
def Mask : Fold<(int_amdgcn_msad_u8 $x, ?, ?), (SetOperand $x, (and $x, 255))>;
#endif

// These stop.
def Clear : Fold<(int_amdgcn_alignbyte ?, ?, $c), (SetOperand $c, 0)>;
def Widen : Fold<(int_amdgcn_sad_hi_u8 (zext (i8 (trunc (i32 $x)))):$low, ?, ?),
                 (SetOperand $low, (zext (i16 (trunc $x))))>;
