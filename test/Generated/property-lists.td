// The property lists are TableGen that LLVM's own generator accepts.
// RUN: llvm-tblgen -gen-intrinsic-impl -I %llvm-include -I %generated %s | FileCheck %s
// RUN: llvm-tblgen -I %llvm-include -I %generated %s | FileCheck %s --check-prefix=LIST

include "llvm/IR/Intrinsics.td"

#define GET_INTRINSIC_PROPERTIES
include "ISemAMDGPUGenerated/AMDGPUGenEffects.inc"
include "ISemDirectXGenerated/DirectXGenEffects.inc"

// CHECK: llvm.upstreamed.getpointer
// LIST: def int_upstreamed_getpointer
// LIST: IntrProperties = [IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn, IntrReadMem, IntrInaccessibleMemOnly];
def int_upstreamed_getpointer
    : Intrinsic<[llvm_ptr_ty], [], dx_resource_getpointer_properties>;

// LIST: def int_upstreamed_sleep
// LIST: IntrProperties = [IntrNoMem, IntrHasSideEffects, IntrWillReturn, IntrNoCallback];
def int_upstreamed_sleep
    : Intrinsic<[], [llvm_i32_ty], amdgcn_s_sleep_var_properties>;
