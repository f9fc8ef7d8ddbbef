// RUN: not %tblgen -gen-attributes %s 2>&1 | FileCheck %s --implicit-check-not=error:

include "AMDGPUSemantics.td"

// CHECK-DAG: :[[@LINE+2]]:5: error: two inputs have the attribute "amdgpu-no-heap-ptr"
// CHECK-DAG: Inputs.td:{{[0-9]+}}:5: note: the other is 'HeapPtr'
def SecondHeap : ImplicitInput<"amdgpu-no-heap-ptr">;

// CHECK-DAG: :[[@LINE+1]]:5: error: field 'Attribute' of 'Quoted' must be a name made of ASCII letters
def Quoted : ImplicitInput<"no-\"quote\"\n">;

// CHECK-DAG: :[[@LINE+1]]:1: error: the name of this record must be a capital letter
def "größe */" : ImplicitInput<"no-size">;

// CHECK-DAG: :[[@LINE+1]]:5: error: the enumerator UNKNOWN_INTRINSIC must be upper case
def UnknownIntrinsic : ImplicitInput<"no-unknown">;

// CHECK-DAG: :[[@LINE+1]]:5: error: the enumerator ISEM_AMDGPU_QUERIES must be upper case
def LikeAGuard : ImplicitInput<"no-guard", "ISEM_AMDGPU_QUERIES">;

// CHECK-DAG: :[[@LINE+1]]:5: error: "nounwind" already has another meaning
def Unwinding : ImplicitInput<"nounwind">;

// CHECK-DAG: :[[@LINE+2]]:1: error: implications form a cycle through 'ImplicitArgPtr' and 'HeapPtr'
// CHECK-DAG: Inputs.td:{{[0-9]+}}:3: note: the way back starts here
def : Implies<ImplicitArgPtr, [HeapPtr]>;

// CHECK-DAG: :[[@LINE+2]]:1: error: two hidden arguments overlap in code object version 6
// CHECK-DAG: note: the other is HiddenArgument<QueuePtr, [5, 6], 200>
def : HiddenArgument<DispatchId, [6], 204>;

// CHECK-DAG: :[[@LINE+1]]:1: error: the input has two offsets in code object version 4
def : HiddenArgument<HostcallPtr, [4], 400>;

// CHECK-DAG: :[[@LINE+1]]:1: error: unknown code object version 9
def : HiddenArgument<HeapPtr, [9], 8>;

// CHECK-DAG: :[[@LINE+1]]:1: error: field 'Offset' of 'HiddenArgument' is -8, outside the range 0 to 65535
def : HiddenArgument<DispatchPtr, [5], -8>;

// CHECK-DAG: :[[@LINE+1]]:5: error: there can be only one Target
def Second : Target<["dxil"], ["dx"]>;

// CHECK-DAG: :[[@LINE+2]]:7: error: there are more implicit inputs than the limit of 30
foreach N = 0...29 in
  def Extra # N : ImplicitInput<"no-extra-" # N>;
