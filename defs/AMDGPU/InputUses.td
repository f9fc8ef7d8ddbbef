//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What reads or needs each implicit input.
//
//===----------------------------------------------------------------------===//

def : Semantics<[int_amdgcn_workitem_id_x], [Reads<WorkItemIdX>]>;
def : Semantics<[int_amdgcn_workitem_id_y], [Reads<WorkItemIdY>]>;
def : Semantics<[int_amdgcn_workitem_id_z], [Reads<WorkItemIdZ>]>;
def : Semantics<[int_amdgcn_workgroup_id_x], [Reads<WorkGroupIdX>]>;
def : Semantics<[int_amdgcn_workgroup_id_y], [Reads<WorkGroupIdY>]>;
def : Semantics<[int_amdgcn_workgroup_id_z], [Reads<WorkGroupIdZ>]>;
#ifdef LLVM_22_OR_LATER
def : Semantics<[int_amdgcn_cluster_id_x], [Reads<ClusterIdX>]>;
def : Semantics<[int_amdgcn_cluster_id_y], [Reads<ClusterIdY>]>;
def : Semantics<[int_amdgcn_cluster_id_z], [Reads<ClusterIdZ>]>;
def : SemanticsMatching<["llvm.amdgcn.cluster.workgroup.{,max.}{id.?,flat.id}"],
                        [NeedsNothing],
                        "It reads a register that every wave is given.">;
#endif
def : Semantics<[int_amdgcn_dispatch_ptr], [Reads<DispatchPtr>]>;
def : Semantics<[int_amdgcn_dispatch_id], [Reads<DispatchId>]>;
def : Semantics<[int_amdgcn_implicitarg_ptr], [Reads<ImplicitArgPtr>]>;
def : Semantics<[int_amdgcn_lds_kernel_id], [Reads<LDSKernelId>]>;
def : Semantics<[int_amdgcn_queue_ptr],
                [Reads<QueuePtr>, Needs<[ImplicitArgPtr], when = (all V5)>]>;

#ifdef LLVM_23_OR_LATER
def : Semantics<[int_amdgcn_wwm, int_amdgcn_strict_wwm],
                [Needs<[WholeWaveMode]>]>;
#endif

// Not Reads: the attributes are defined in terms of the amdgcn intrinsics, so
// they do not license folding these.
def : Semantics<[int_r600_read_tidig_x], [Needs<[WorkItemIdX]>]>;
def : Semantics<[int_r600_read_tidig_y], [Needs<[WorkItemIdY]>]>;
def : Semantics<[int_r600_read_tidig_z], [Needs<[WorkItemIdZ]>]>;
def : Semantics<[int_r600_read_tgid_x], [Needs<[WorkGroupIdX]>]>;
def : Semantics<[int_r600_read_tgid_y], [Needs<[WorkGroupIdY]>]>;
def : Semantics<[int_r600_read_tgid_z], [Needs<[WorkGroupIdZ]>]>;

// An aperture is the flat address at which local or private memory starts.
// Without registers for it, it is loaded from the queue or, since code object
// 5, from the hidden arguments.
def ApertureInQueue : NamedCondition<(all (not HasApertureRegs), (not V5))>;
def ApertureInHiddenArgs : NamedCondition<(all (not HasApertureRegs), V5)>;

defvar NeedsAperture = [
  Needs<[QueuePtr], when = (all ApertureInQueue)>,
  Needs<[ImplicitArgPtr], when = (all ApertureInHiddenArgs)>];

def : Semantics<[int_amdgcn_is_shared, int_amdgcn_is_private], NeedsAperture>;
def SegmentCasts : CastSemantics<[LDSAddressSpace, PrivateAS], NeedsAperture>;
def PrivateCasts : CastSemantics<[PrivateAS], [Needs<[FlatScratchInit]>]>;

def CastsToFlat : NamedCondition<(any OperandInAddressSpace<0, LDSAddressSpace>,
                                      OperandInAddressSpace<0, PrivateAS>)>;

def NonNullCastAperture : Semantics<[int_amdgcn_addrspacecast_nonnull], [
  Needs<[QueuePtr], when = (all CastsToFlat, ApertureInQueue)>,
  Needs<[ImplicitArgPtr], when = (all CastsToFlat, ApertureInHiddenArgs)>]>;
def : Semantics<[int_amdgcn_addrspacecast_nonnull], [Needs<[FlatScratchInit]>]>;

// The trap handler is passed the queue unless it can ask for the doorbell.
def : Semantics<[int_trap, int_debugtrap, int_ubsantrap], [
  Needs<[QueuePtr], when = (not SupportsGetDoorBellID)>,
  Needs<[ImplicitArgPtr], when = (all (not SupportsGetDoorBellID), V5)>]>;

def : InferredByLLVM<[
  int_amdgcn_workitem_id_x, int_amdgcn_workitem_id_y, int_amdgcn_workitem_id_z,
  int_amdgcn_workgroup_id_x, int_amdgcn_workgroup_id_y,
  int_amdgcn_workgroup_id_z, int_amdgcn_dispatch_ptr, int_amdgcn_dispatch_id,
  int_amdgcn_implicitarg_ptr, int_amdgcn_lds_kernel_id, int_amdgcn_queue_ptr,
  int_amdgcn_is_shared, int_amdgcn_is_private, int_trap, int_debugtrap,
  int_ubsantrap]>;
#ifdef LLVM_22_OR_LATER
def : InferredByLLVM<[int_amdgcn_cluster_id_x, int_amdgcn_cluster_id_y,
                      int_amdgcn_cluster_id_z]>;
#endif

// LDS that reaches instruction selection outside a kernel becomes a trap.
def LDSOutsideKernels : GlobalSemantics<[RegionAS, LDSAddressSpace], [
  Needs<[QueuePtr], when = (all (not InEntryFunction), (not V5))>,
  Needs<[ImplicitArgPtr], when = (all (not InEntryFunction), V5)>]>;

def LDSLowering : LoweredGlobals<LDSAddressSpace, [LDSKernelId],
                                 sanitizer = "sanitize_address">;

def IsSanitized : NamedCondition<(any FunctionHas<"sanitize_address">,
                                      FunctionHas<"sanitize_hwaddress">,
                                      FunctionHas<"sanitize_memory">,
                                      FunctionHas<"sanitize_memtag">,
                                      FunctionHas<"sanitize_thread">)>;

def HasOtherSanitizer
    : NamedCondition<(any FunctionHas<"sanitize_numerical_stability">,
                          FunctionHas<"sanitize_realtime">,
                          FunctionHas<"sanitize_realtime_blocking">,
                          FunctionHas<"sanitize_type">)>;

// Instrumentation comes later, and reports through the host.
def SanitizerInputs : FunctionSemantics<
    [Needs<[HostcallPtr, FlatScratchInit], when = (all IsSanitized)>]>;

def SanitizerRuntimes : FunctionSemantics<
    [CallsOut<when = (all IsSanitized)>,
     CallsOut<when = (all HasOtherSanitizer)>],
    "Calls of the runtime are added later, and its reports read the ids.">;
