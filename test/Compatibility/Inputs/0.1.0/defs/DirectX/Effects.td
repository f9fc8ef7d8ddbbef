//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Corrections to the properties of the DirectX intrinsics, apart from those
// that access resources. docs/directx.md accounts for all of them.
//
//===----------------------------------------------------------------------===//

def : Semantics<[int_dx_thread_id, int_dx_group_id, int_dx_thread_id_in_group,
                 int_dx_flattened_thread_id_in_group],
  [Leaf, NoFree<FnIndex>],
  "Each becomes one DXIL operation that reads a system value.">;

def : SemanticsIfExists<["int_dx_ddx_coarse", "int_dx_ddy_coarse",
                         "int_dx_ddx_fine", "int_dx_ddy_fine"], [IsConvergent],
  "A derivative reads the other lanes of its quad, so it must not move into a "
  "branch that they may not take.">;

def : Semantics<[int_dx_wave_get_lane_count], [Memory<[IntrNoMem]>],
  "The size of a wave does not change while a shader runs.">;

def : Semantics<[int_dx_group_memory_barrier_with_group_sync],
  [Lacks<IntrNoSync>], "Synchronizing with other threads is its purpose.">;

def : Semantics<[int_dx_dot2, int_dx_dot3, int_dx_dot4, int_dx_dot2add],
  [Lacks<Commutative>],
  "The first two operands are not the two factors of one product.">;

def : Semantics<[int_trap, int_debugtrap, int_ubsantrap],
  [CallsOut<when = (all CallSiteHas<"trap-func-name">,
                        (not CallSiteHas<"nocallback">))>],
  "Becomes a call where the call site names a handler.">;
