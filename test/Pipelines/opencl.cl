// REQUIRES: clang
// DEFINE: %{compile} = %clang -target amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 %s
// RUN: %{compile} -fpass-plugin=%plugin -c -o %t.o -gline-tables-only \
// RUN:   -Rpass-analysis=isem-attributor -fno-caret-diagnostics 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: llvm-readelf --notes %t.o | FileCheck %s --implicit-check-not=hidden_heap
// RUN: llvm-objdump -d %t.o | FileCheck %s --check-prefix=CODE

// A named trap handler may need anything, which the stock pass does not see.
// RUN: %{compile} -DTRAP -ftrap-function=stop -S -emit-llvm -o - | %needs \
// RUN:   | FileCheck %s --check-prefix=STOCK
// RUN: %{compile} -DTRAP -ftrap-function=stop -S -emit-llvm -o - -fpass-plugin=%plugin \
// RUN:   | %needs | FileCheck %s --check-prefix=TRAP
// STOCK: @report: hostcall-ptr implicitarg-ptr workitem-id-y; agprs 0
// TRAP: @report: everything; agprs unset

__attribute__((noinline)) static ulong hostcall_buffer(void) {
  return ((__constant ulong *)__builtin_amdgcn_implicitarg_ptr())[10];
}

// REMARK: opencl.cl:[[@LINE+4]]:{{.*}} remark: report needs hostcall-ptr:
// REMARK-SAME: 'report' calls 'hostcall_buffer' ({{.*}}opencl.cl:[[@LINE+4]]:
// REMARK-SAME: reads the hidden argument at offset 80 ({{.*}}opencl.cl:17:
// REMARK-SAME: record: AMDGPU/Inputs.td: HiddenArgument<HostcallPtr
__kernel void report(__global ulong *out) {
  out[__builtin_amdgcn_workitem_id_y()] = hostcall_buffer();
#ifdef TRAP
  __builtin_trap();
#endif
}

// CHECK: .value_kind: hidden_hostcall_buffer
// CHECK: .name: report
// CODE: <report>:
// CODE: s_endpgm
