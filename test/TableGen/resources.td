// RUN: %tblgen -gen-effects %s | FileCheck %s
// RUN: not %tblgen -gen-effects -DBAD %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BAD --implicit-check-not=error:

include "DirectXSemantics.td"

// CHECK: return AddressSpace == 2 || AddressSpace == 7;
def : GlobalDemands<[7], []>;

// CHECK-LABEL: needsIndexInBytes(
// CHECK-NEXT: return false;
def : Without<[RawBufferIndex]>;

// A fork's size replaces the project's, which stays for the globals.
// CHECK-LABEL: getRowSize(
// CHECK-NOT: dx.CBuffer
// CHECK: if (isGlobal(T, 2))
// CHECK-NEXT: return 16;
// CHECK: isHandle(T, "dx.CBuffer") || isHandle(T, "dx.Wide")
// CHECK-NEXT: return 32;
def : HandleDemands<["dx.CBuffer", "dx.Wide"], [IndexInRows<32>]>;

#ifdef BAD
// BAD: [[#@LINE+1]]:{{.*}} error: the size of a row must be a power of two
def : HandleDemands<["dx.Odd"], [IndexInRows<12>]>;
// BAD: [[#@LINE+1]]:{{.*}} error: the record names no handle type and no address space
def : HandleDemands<[], [OneOffset]>;
def Unheard : AccessDemand;
// BAD: [[#@LINE+1]]:{{.*}} error: 'Unheard' is not a demand of the schema
def : GlobalDemands<[8], [Unheard]>;
// BAD: [[#@LINE+1]]:{{.*}} error: ArgIndex<0> of llvm.dx.resource.getpointer is not an i32
def : MakesHandle<[int_dx_resource_getpointer], ArgIndex<0>,
                  MarkedByCall<int_dx_thread_id>>;
// BAD: [[#@LINE+1]]:{{.*}} error: llvm.dx.discard must be an intrinsic of LLVM that takes and returns an i32
def : MakesHandle<[int_dx_resource_getpointer], ArgIndex<1>,
                  MarkedByCall<int_dx_discard>>;
#endif
