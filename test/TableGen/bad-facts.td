// One run reports every bad record, each at its own line.
// RUN: not %tblgen -gen-attributor %s 2>&1 | FileCheck %s --implicit-check-not=error:

include "AMDGPUSemantics.td"

// CHECK-DAG: :[[@LINE+1]]:1: error: field 'Inputs' of 'Needs' has an element that is not set
def : Semantics<[int_amdgcn_sin], [Needs<[?]>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: field 'Facts' of 'Semantics' is not set
def : Semantics<[int_amdgcn_sin], ?>;

// CHECK-DAG: :[[@LINE+1]]:1: error: Needs names no input
def : Semantics<[int_amdgcn_sin], [Needs<[]>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: 'int_dx_frac' is not a valid generic or AMDGPU intrinsic
def : Semantics<[int_dx_frac], [Leaf]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: a condition's operator must be 'all', 'any' or 'not', not 'add'
def : Semantics<[int_amdgcn_sin], [Needs<[HeapPtr], when = (add V5)>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: 'not' takes one operand
def : Semantics<[int_amdgcn_sin], [Needs<[HeapPtr], when = (not V5, V5)>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: 'HeapPtr' is not a condition
def : Semantics<[int_amdgcn_sin], [Needs<[HeapPtr], when = (all HeapPtr)>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: the condition (all IsWave32, IsWave64) can never hold
def : Semantics<[int_amdgcn_sin], [Needs<[HeapPtr], when = (all IsWave32, IsWave64)>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: this Subtarget needs a name
def : Semantics<[int_amdgcn_sin], [Needs<[HeapPtr], when = (all Subtarget<["dpp"]>)>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: operand 0 of llvm.amdgcn.sin is not a pointer
def : Semantics<[int_amdgcn_sin], [Needs<[HeapPtr], when = (all OperandInAddressSpace<0, 1>)>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: CallSiteHas<"x"> asks about a call, and there is none
def : CastSemantics<[1], [Needs<[HeapPtr], when = (all CallSiteHas<"x">)>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: Leaf cannot be said in this kind of record
def : GlobalSemantics<[1], [Leaf]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: NoFreeObj<RetIndex> does not fit llvm.amdgcn.cos: RetIndex is not a pointer
def : Semantics<[int_amdgcn_cos], [NoFreeObj<RetIndex>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: NoFree<ArgIndex<7>> does not fit llvm.amdgcn.is.shared
def : Semantics<[int_amdgcn_is_shared], [NoFree<ArgIndex<7>>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: NoFree<RetIndex> is about what a call does; use NoFreeObj
def : Semantics<[int_amdgcn_queue_ptr], [NoFree<RetIndex>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: IntrCold is not a memory property
def : Semantics<[int_amdgcn_cos], [Memory<[IntrCold]>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: the memory properties exclude each other
def : Semantics<[int_amdgcn_cos], [Memory<[IntrReadMem, IntrWriteMem]>]>;

// CHECK-DAG: :[[@LINE+1]]:1: error: Reads<HeapPtr> does not fit llvm.amdgcn.s.barrier
def : Semantics<[int_amdgcn_s_barrier], [Reads<HeapPtr>]>;

// CHECK-DAG: :[[@LINE+2]]:1: error: Reads<WorkItemIdZ> conflicts with Reads<WorkItemIdY> for llvm.amdgcn.workitem.id.y; use Override to replace it
// CHECK-DAG: InputUses.td:{{[0-9]+}}:1: note: the other record is here
def : Semantics<[int_amdgcn_workitem_id_y], [Reads<WorkItemIdZ>]>;

// CHECK-DAG: :[[@LINE+3]]:1: error: NotConvergent conflicts with IsConvergent for llvm.amdgcn.fract{{$}}
// CHECK-DAG: :[[@LINE+1]]:1: note: the other record is here
def : Override<[int_amdgcn_fract], [IsConvergent]>;
def : Override<[int_amdgcn_fract], [NotConvergent]>;

let TargetPrefix = "amdgcn" in {
// CHECK-DAG: :[[@LINE+1]]:5: error: llvm.amdgcn.undecided lacks nocallback, and no record says whether it is a Leaf or CallsOut
def int_amdgcn_undecided : Intrinsic<[]>;

// CHECK-DAG: :[[@LINE+1]]:5: error: llvm.amdgcn.some.ptr returns a pointer, and no record says
def int_amdgcn_some_ptr : DefaultAttrsIntrinsic<[llvm_ptr_ty]>;

// CHECK-DAG: :[[@LINE+1]]:5: error: two intrinsics are named llvm.amdgcn.s.barrier
def int_amdgcn_again : DefaultAttrsIntrinsic<[], [], [], "llvm.amdgcn.s.barrier">;

// CHECK-DAG: :[[@LINE+1]]:5: error: NonNull<RetIndex> does not fit the type of that value
def int_amdgcn_number : DefaultAttrsIntrinsic<[llvm_i32_ty], [], [NonNull<RetIndex>]>;

// CHECK-DAG: :[[@LINE+1]]:5: error: an LLVM that lacks llvm.amdgcn.rcp.fast reads it as an overload of llvm.amdgcn.rcp
def int_amdgcn_rcp_fast : DefaultAttrsIntrinsic<[]>;
}
