//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A decision for each intrinsic that returns a pointer. The source is
// AMDGPUUsage, "Kernel Dispatch".
//
//===----------------------------------------------------------------------===//

def : Semantics<[int_amdgcn_kernarg_segment_ptr, int_amdgcn_implicitarg_ptr],
  [NoFreeObj<RetIndex>],
  "The kernel arguments are allocated before the dispatch, and their owner "
  "learns that it has completed only after every wave has ended.">;

def : Semantics<[int_amdgcn_dispatch_ptr, int_amdgcn_queue_ptr],
  [NoFreeObj<RetIndex>],
  "The packet and the queue that holds it describe the running dispatch, and "
  "outlast it.">;

def : Semantics<[int_amdgcn_addrspacecast_nonnull, int_amdgcn_make_buffer_rsrc],
  [MayBeFreed<RetIndex>], "Points to whatever its operand points to.">;

def : Semantics<[int_amdgcn_implicit_buffer_ptr, int_r600_implicitarg_ptr],
  [MayBeFreed<RetIndex>], "AMDGPUUsage does not say how long it lives.">;
