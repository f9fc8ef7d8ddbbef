//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Corrections to the properties of the DirectX intrinsics, apart from those
// that access resources.
//
//===----------------------------------------------------------------------===//

def : Semantics<[int_dx_thread_id, int_dx_group_id, int_dx_thread_id_in_group,
                 int_dx_flattened_thread_id_in_group],
  [Leaf, NoFree<FnIndex>],
  "Each becomes one DXIL operation that reads a system value.">;

def : FamilyCorrection<["llvm.dx.{ddx,ddy,quad}.*"], [IsConvergent],
  "It reads the other lanes of its quad, so it must not move into a branch "
  "that they may not take.">;

// IntrNoMem lets two calls merge across a discard, or one move past it.
def : FamilyCorrection<["llvm.dx.wave.*"],
  [IsConvergent, Memory<[IntrReadMem, IntrInaccessibleMemOnly]>],
  "The result may depend on which lanes are helpers, and discard changes "
  "that.">;

def : Semantics<[int_dx_wave_get_lane_count], [Memory<[IntrNoMem]>],
  "The size of a wave does not change while a shader runs.">;

def : FamilyCorrection<["llvm.dx.*barrier*"], [Lacks<IntrNoSync>],
  "Synchronizing with other threads is its purpose.">;

def : FamilyCorrection<["llvm.dx.*group.sync"], [IsConvergent],
  "Every thread of the group must reach the same barrier, so it must not be "
  "copied into branches.">;

def : FamilyCorrection<["llvm.dx.dot[0-9]*"], [Lacks<Commutative>],
  "The first two operands are not the two factors of one product.">;

def : Semantics<[int_trap, int_debugtrap, int_ubsantrap],
  [CallsOut<when = (all CallSiteHas<"trap-func-name">,
                        (not CallSiteHas<"nocallback">))>],
  "Becomes a call where the call site names a handler.">;

// The backend has no subtarget features, so a test of one is a slip.
def : KnownSubtargetFeatures<[]>;
