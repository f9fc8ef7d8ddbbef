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

#ifdef LLVM_22_OR_LATER
def : Semantics<[int_dx_ddx_coarse, int_dx_ddy_coarse,
                 int_dx_ddx_fine, int_dx_ddy_fine], [IsConvergent],
  "A derivative reads the other lanes of its quad, so it must not move into a "
  "branch that they may not take.">;
#endif

// IntrNoMem lets two calls merge across a discard, or one move past it.
defvar ReadsLaneState = [Memory<[IntrReadMem, IntrInaccessibleMemOnly]>];
defvar DiscardChangesLanes = "The result depends on which lanes are helpers, "
                             "and discard changes that.";

let YieldsToForks = true in
def : Semantics<[int_dx_wave_active_countbits, int_dx_wave_all, int_dx_wave_any,
                 int_dx_wave_readlane,
                 int_dx_wave_reduce_max, int_dx_wave_reduce_umax,
                 int_dx_wave_reduce_sum, int_dx_wave_reduce_usum],
                ReadsLaneState, DiscardChangesLanes>;
#ifdef LLVM_22_OR_LATER
let YieldsToForks = true in
def : Semantics<[int_dx_wave_ballot,
                 int_dx_wave_reduce_min, int_dx_wave_reduce_umin],
                ReadsLaneState, DiscardChangesLanes>;
#endif

let YieldsToForks = true in
def : Semantics<[int_dx_wave_getlaneindex], ReadsLaneState,
  "DXIL.td makes the operation ReadOnly, and not ReadNone.">;

def : Semantics<[int_dx_wave_get_lane_count], [Memory<[IntrNoMem]>],
  "The size of a wave does not change while a shader runs.">;

def : Semantics<[int_dx_group_memory_barrier_with_group_sync],
  [Lacks<IntrNoSync>], "Synchronizing with other threads is its purpose.">;

#ifndef LLVM_22_OR_LATER
let YieldsToForks = true in
def : Semantics<[int_dx_group_memory_barrier_with_group_sync], [IsConvergent],
  "Every thread of the group must reach the same barrier, so it must not be "
  "copied into branches.">;
#endif

def : Semantics<[int_dx_dot2, int_dx_dot3, int_dx_dot4, int_dx_dot2add],
  [Lacks<Commutative>],
  "The first two operands are not the two factors of one product.">;

def : Semantics<[int_trap, int_debugtrap, int_ubsantrap],
  [CallsOut<when = (all CallSiteHas<"trap-func-name">,
                        (not CallSiteHas<"nocallback">))>],
  "Becomes a call where the call site names a handler.">;

def : ConvergentFamilies<["llvm.dx.wave.", "llvm.dx.quad.", "llvm.dx.ddx.",
                          "llvm.dx.ddy."]>;

// The backend has no subtarget features, so a test of one is a slip.
def : KnownSubtargetFeatures<[]>;
