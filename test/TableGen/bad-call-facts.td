// RUN: not %tblgen -gen-results %s 2>&1 | FileCheck %s --implicit-check-not=error:

include "AMDGPUSemantics.td"

//===--- Results ----------------------------------------------------------===//

// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.s.getpc has no meaning to prove this from
def : KnownResult<(int_amdgcn_s_getpc), (up_to 255)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.lerp takes 3 operands, not 1
def : KnownResult<(int_amdgcn_lerp $a), (up_to $a)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.sin does not return an integer
def : KnownResult<(int_amdgcn_sin ?), (up_to 1)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.lerp does not return floating point
def : Semantics<[int_amdgcn_lerp], [ResultIsCanonical<>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: LLVM asks a target only about its own intrinsics
def : KnownResult<(int_ctpop ?), (up_to 64)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: up_to may only be added to the rest
def : KnownResult<(int_amdgcn_prng_b32 ?), (shl (up_to 1), 4)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: up_to may only be added to the rest
def : KnownResult<(int_amdgcn_sad_u8 ?, ?, ?), (add (up_to 1), (up_to 2))>;
// CHECK-DAG: :[[@LINE+1]]:1: error: the compiler cannot work out the bounds of ctlz
def : KnownResult<(int_amdgcn_sad_u16 $a, ?, ?), (ctlz $a)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: the term of a KnownResult takes only integer operands
def : KnownResult<(int_amdgcn_msad_u8 ?, ?, ?), (Use Undef)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: an operand of a KnownResult is a name, ? or a Literal
def : KnownResult<(int_amdgcn_perm ?, ?, 5), (up_to 9)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: operand 1 of llvm.amdgcn.trig.preop is not of floating point
def : Semantics<[int_amdgcn_trig_preop], [ResultIsNever<[fcZero], [OperandIsNever<1, [fcNan]>]>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: ResultIsNever needs a class
def : Semantics<[int_amdgcn_cos], [ResultIsNever<[]>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: the fact fits no overload that a meaning of llvm.amdgcn.fmed3 lists
def : Semantics<[int_amdgcn_fmed3], [ResultIsCanonical<[llvm_double_ty]>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: CallSiteHas<"cold"> asks about a call, and there is none
def : Semantics<[int_amdgcn_log], [ResultIsCanonical<when = (all CallSiteHas<"cold">)>]>;

//===--- Accesses ---------------------------------------------------------===//

// CHECK-DAG: :[[@LINE+1]]:1: error: operand 1 of llvm.amdgcn.ds.append is not a pointer
def : Semantics<[int_amdgcn_ds_append], [Loads<AtPointer<1>, SizeOfResult>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.ds.consume has no operand 2
def : Semantics<[int_amdgcn_ds_consume], [Loads<AtPointer<2>, SizeOfResult>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.global.load.lds has no result to take the size of
def : Semantics<[int_amdgcn_global_load_lds], [Loads<AtPointer<0>, SizeOfResult>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: Stores<{{.*}}> does not fit llvm.amdgcn.global.load.tr.b64, whose properties say that it writes no memory
def : Semantics<[int_amdgcn_global_load_tr_b64], [Stores<AtPointer<0>, SizeOfResult>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: operand 1 of llvm.amdgcn.ds.ordered.add is not an ImmArg
def : Semantics<[int_amdgcn_ds_ordered_add], [Updates<AtPointer<0>, BytesInOperand<1>>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: field 'Position' of 'VolatileIfBit'
def : Semantics<[int_amdgcn_ds_ordered_swap], [Updates<AtPointer<0>, SizeOfResult, [VolatileIfBit<4, 1>]>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: the answers of accepted_inferred_spaces are {{.*}}, and not 'local'
def : Semantics<[int_amdgcn_load_to_lds], [Loads<AtPointer<0>, FixedBytes<4>, [InfersSpaces<"local">]>]>;

//===--- Operands ---------------------------------------------------------===//

// A bad fact of many intrinsics is reported once.
// CHECK-DAG: :[[@LINE+1]]:1: error: operand 0 of llvm.amdgcn.sad.hi.u8 is not an ImmArg
def : SemanticsMatching<["llvm.amdgcn.sad.*"], [OperandIsOneOf<0, "first", [1]>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: operand 0 of llvm.amdgcn.s.nop is too narrow for 65536
def : Semantics<[int_amdgcn_s_nop], [OperandIsOneOf<0, "count", [65536]>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: OperandIsOneOf needs a value
def : Semantics<[int_amdgcn_s_sleep], [OperandIsOneOf<0, "time", []>]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: llvm.amdgcn.s.setprio has no result; name an operand with `from`
def : Semantics<[int_amdgcn_s_setprio], [OperandPicksElements<0, "mask">]>;
