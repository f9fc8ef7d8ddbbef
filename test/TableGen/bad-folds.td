// RUN: not %tblgen -gen-folds %s 2>&1 | FileCheck %s --implicit-check-not=error:

include "AMDGPUSemantics.td"

// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.sin takes 1 operand, not 2
def : Fold<(int_amdgcn_sin $x, $y), (Use $x)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: fadd takes 2 operands, not 1
def : Fold<(int_amdgcn_sin $x), (fadd $x)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: $y is not bound by the pattern
def : Fold<(int_amdgcn_sin $x), (Use $y)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a result cannot use the call that it replaces
def : Fold<(int_amdgcn_sin:$self ?), (fneg $self)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: 'all' cannot be an operator here in a pattern
def : Fold<(all $x), (Use $x)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: 'OneUse' cannot be an operator here in a result
def : Fold<(int_amdgcn_sin $x), (OneUse $x)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: '"x + 1"' is not a value
def : Fold<(int_amdgcn_sin $x), (Use "x + 1")>;
// CHECK-DAG: :[[@LINE+1]]:1: error: 'Literal' is not a value
def : Fold<(int_amdgcn_sin ?), (Use Literal)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: field 'Result' of 'Fold' is not set
def : Fold<(int_amdgcn_sin ?), ?>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a pattern must be a call of a target intrinsic
def : Fold<(int_fabs $x), (Use $x)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a rule that starts at a user cannot use SetOperand
def : Fold<(fadd (int_amdgcn_sin ?), $x), (SetOperand $x, PosZeroFP)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a rule that starts at a user cannot build llvm.amdgcn.s.getreg
def : Fold<(and (int_amdgcn_s_getreg ?), 1), (int_amdgcn_s_getreg 1)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: {{.*}} asks about a call, and there is none
def : Fold<(fneg (int_amdgcn_sin $x)), (Use $x), when = (all CallSiteHas<"nobuiltin">)>;

// CHECK-DAG: :[[@LINE+1]]:28: error: the rule can never fire: Zero is an integer type, but operand 0 of llvm.amdgcn.sin takes a floating-point type
def : Fold<(int_amdgcn_sin Zero), (Use Poison)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: the rule can never fire: 2 does not fit in i1
def : Fold<(int_amdgcn_wqm_vote 2), (Use True), allow = [RemovingConvergent]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: the rule can never fire: no value fits every place
def : Fold<(int_amdgcn_perm 1:$x, 2:$x, ?), (Use $x)>;
// CHECK-DAG: :[[@LINE+1]]:45: error: One is an integer type, but the value that it replaces is a floating-point type
def : Fold<(int_amdgcn_cos PosZeroFP), (Use One)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: EitherOrder needs two operands of one type
def : Fold<(int_amdgcn_trig_preop (EitherOrder $x, Undef)), (Use $x)>;
// CHECK-DAG: :[[@LINE+1]]:71: error: operand 1 of llvm.is.fpclass is an ImmArg, and must be given a number
def : Fold<(int_amdgcn_class (Scalar $x), $mask), (int_is_fpclass $x, $mask)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: the rule can never fire: operand 0 of llvm.amdgcn.s.sleep is an ImmArg
def : Fold<(int_amdgcn_s_sleep Poison), (Erase), allow = [RemovingSideEffects]>;
// CHECK-DAG: :[[@LINE+1]]:47: error: the operands of Reciprocal must be names that the pattern binds to a Literal
def : Fold<(int_amdgcn_fract $x), (Reciprocal $x)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: Erase would leave the uses of llvm.amdgcn.fract without a value
def : Fold<(int_amdgcn_fract NaN), (Erase)>;

// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.ds.bpermute is convergent; to remove a call of it, the rule must allow RemovingConvergent
def : Fold<(int_amdgcn_ds_bpermute ?, Zero), (Use Zero)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.s.nop has side effects; to remove a call of it, the rule must allow RemovingSideEffects
def : Fold<(int_amdgcn_s_nop 0), (Erase)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: the convergent llvm.amdgcn.readfirstlane cannot take the place of a call that is not convergent
def : Fold<(int_amdgcn_fract $x), (int_amdgcn_readfirstlane $x)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a rule that allows StrictFPCalls cannot build calls
def : Fold<(int_amdgcn_fract $x), (fneg $x), allow = [StrictFPCalls]>;

// CHECK-DAG: :[[@LINE+3]]:5: error: 'Right' and 'Left' can match the same call with different results; order one after the other
// CHECK-DAG: :[[@LINE+1]]:5: note: 'Left' is here
def Left : Fold<(int_amdgcn_alignbyte Zero, $b, ?), (Use $b)>;
def Right : Fold<(int_amdgcn_alignbyte $a, ?, One), (Use $a)>;

// Where these two meet they agree, and the others never meet.
def SameA : Fold<(int_amdgcn_sad_u8 Zero, $b, ?), (Use $b)>;
def SameB : Fold<(int_amdgcn_sad_u8 ?, 4, ?), (Use 4)>;
def OnlyOld : Fold<(int_amdgcn_sad_u16 $a, ?, ?), (Use $a), when = (not V5)>;
def OnlyNew : Fold<(int_amdgcn_sad_u16 ?, $b, ?), (Use $b), when = (all V5)>;
def Equal : Fold<(int_amdgcn_msad_u8 $x, $x, ?), (Use Zero)>;
def Unequal : Fold<(int_amdgcn_msad_u8 1, 2, ?), (Use One)>;

// CHECK-DAG: :[[@LINE+3]]:5: error: 'Narrow' can never fire: 'Wide' is tried first and takes every call that it matches
// CHECK-DAG: :[[@LINE+1]]:5: note: 'Wide' is here
def Wide : Fold<(int_amdgcn_lerp (EitherOrder Literal, $x), ?), (Use $x)>;
def Narrow : Fold<(int_amdgcn_lerp ?, 3, ?), (Use Zero), after = [Wide]>;

// CHECK-DAG: :[[@LINE+2]]:1: error: the order of rules has a cycle through 'Narrow' and 'Wide'
// CHECK-DAG: note: 'Narrow' is here
def : FoldOrder<[Narrow, Wide]>;

// Casts to different types are different results.
def LowByte : Fold<(int_amdgcn_sad_hi_u8 $x, 1, ?), (zext (i8 (trunc $x)))>;
// CHECK-DAG: :[[@LINE+1]]:5: error: 'LowHalf' and 'LowByte' can match the same call
def LowHalf : Fold<(int_amdgcn_sad_hi_u8 $x, ?, 1), (zext (i16 (trunc $x)))>;
def SameByte : Fold<(int_amdgcn_sad_hi_u8 $x, ?, 2), (zext (i8 (trunc $x)))>;

// CHECK-DAG: :[[@LINE+1]]:72: error: the operands of (icmp_ult $y, 3) must be names that the pattern binds to a Literal
def : Fold<(int_amdgcn_mul_u24 $x, $y), (Use Zero), where = [(icmp_ult $y, 3)]>;

