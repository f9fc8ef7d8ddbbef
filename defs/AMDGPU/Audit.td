//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The processors that isem-audit covers, and where their machine code finds
// each input.
//
//===----------------------------------------------------------------------===//

def AuditedProcessors : AuditTarget<"amdgcn-amd-amdhsa", [
  "gfx803", "gfx900", "gfx908", "gfx90a", "gfx942", "gfx950", "gfx1010",
  "gfx1030", "gfx1100", "gfx1200", "gfx1250"]>;

def : EffectAudit<"amdgcn-amd-amdpal", "amdgpu_ps", "si-wqm",
                  ["S_WQM_B{32,64}", "ENTER_STRICT_WQM"]>;

def : ArrivesIn<DispatchPtr, "dispatchPtr">;
def : ArrivesIn<QueuePtr, "queuePtr">;
def : ArrivesIn<DispatchId, "dispatchID">;
def : ArrivesIn<LDSKernelId, "LDSKernelId">;
def : ArrivesIn<ImplicitArgPtr, "implicitArgPtr"> {
  let EntryLoadsThrough = "kernargSegmentPtr";
}
def : ArrivesIn<FlatScratchInit> {
  let ServesCastsFrom = [PrivateAS];
}
def : ArrivesIn<WorkItemIdX, "workItemIDX">;
def : ArrivesIn<WorkItemIdY, "workItemIDY">;
def : ArrivesIn<WorkItemIdZ, "workItemIDZ">;
def : ArrivesIn<WorkGroupIdX, "workGroupIDX", ["ttmp9"]>;
def : ArrivesIn<WorkGroupIdY, "workGroupIDY", ["ttmp7"]>;
def : ArrivesIn<WorkGroupIdZ, "workGroupIDZ", ["ttmp7"]>;
#ifdef LLVM_22_OR_LATER
def : ArrivesIn<ClusterIdX, registers = ["ttmp9"]>;
def : ArrivesIn<ClusterIdY, registers = ["ttmp7"]>;
def : ArrivesIn<ClusterIdZ, registers = ["ttmp7"]>;
#endif
