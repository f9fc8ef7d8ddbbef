//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The implicit inputs, and where the hidden arguments lie. The source is
// AMDGPUUsage, "LLVM IR Attributes" and "Code Object Metadata".
//
//===----------------------------------------------------------------------===//

def AMDGPUOptions : CompilerOptions<
  ["wavefrontsize32", "wavefrontsize64", "cumode", "enable-flat-scratch",
   "precise-memory", "sramecc", "tgsplit", "unaligned-access-mode", "xnack"],
  codeObjectOption = "amdhsa-code-object-version">;

def DispatchPtr : ImplicitInput<"amdgpu-no-dispatch-ptr",
    description = "Address of the dispatch packet">;
def QueuePtr : ImplicitInput<"amdgpu-no-queue-ptr",
    description = "Address of the queue that the dispatch came from">;
def DispatchId : ImplicitInput<"amdgpu-no-dispatch-id",
    description = "Index of the dispatch in its queue">;
let HoldsHiddenArguments = true in
def ImplicitArgPtr : ImplicitInput<"amdgpu-no-implicitarg-ptr",
    description = "Address of the hidden kernel arguments">;
def MultigridSyncArg : ImplicitInput<"amdgpu-no-multigrid-sync-arg",
    description = "State for synchronizing several grids">;
def HostcallPtr : ImplicitInput<"amdgpu-no-hostcall-ptr",
    description = "Buffer for calls to the host">;
def HeapPtr : ImplicitInput<"amdgpu-no-heap-ptr",
    description = "Heap of the device library's malloc">;

multiclass IdInputs<string attribute, string enumerator, string description> {
  foreach Axis = ["X", "Y", "Z"] in
    def Axis : ImplicitInput<attribute # "-" # !tolower(Axis),
                             enumerator # "_" # Axis,
                             description # " along " # Axis> {
      let AlwaysInEntry = !eq(Axis, "X");
    }
}

defm WorkGroupId : IdInputs<"amdgpu-no-workgroup-id", "WORKGROUP_ID",
                            "Position of the work-group">;
defm WorkItemId : IdInputs<"amdgpu-no-workitem-id", "WORKITEM_ID",
                           "Position in the work-group">;

def LDSKernelId : ImplicitInput<"amdgpu-no-lds-kernel-id", "LDS_KERNEL_ID",
    "The kernel's row in the table of LDS addresses">;
def DefaultQueue : ImplicitInput<"amdgpu-no-default-queue",
    description = "Default queue for device-side enqueue">;
def CompletionAction : ImplicitInput<"amdgpu-no-completion-action",
    description = "Link from an enqueued kernel to its parent">;
def FlatScratchInit : ImplicitInput<"amdgpu-no-flat-scratch-init",
    description = "Set-up for flat access to private memory">;

#ifdef LLVM_22_OR_LATER
defm ClusterId : IdInputs<"amdgpu-no-cluster-id", "CLUSTER_ID",
                          "Position of the cluster">;
#endif

#ifdef LLVM_23_OR_LATER
def WholeWaveMode : ImplicitInput<"amdgpu-no-wwm",
    description = "Registers for computing in inactive lanes">;
#endif

foreach Hidden = [HostcallPtr, MultigridSyncArg, HeapPtr, DefaultQueue,
                  CompletionAction] in
  def : Implies<Hidden, [ImplicitArgPtr]>;

def HostcallPtrV4      : HiddenArgument<HostcallPtr,      [4], 24>;
def DefaultQueueV4     : HiddenArgument<DefaultQueue,     [4], 32>;
def CompletionActionV4 : HiddenArgument<CompletionAction, [4], 40>;
def MultigridSyncArgV4 : HiddenArgument<MultigridSyncArg, [4], 48>;

def HostcallPtrV5      : HiddenArgument<HostcallPtr,      [5, 6], 80>;
def MultigridSyncArgV5 : HiddenArgument<MultigridSyncArg, [5, 6], 88>;
def HeapPtrV5          : HiddenArgument<HeapPtr,          [5, 6], 96>;
def DefaultQueueV5     : HiddenArgument<DefaultQueue,     [5, 6], 104>;
def CompletionActionV5 : HiddenArgument<CompletionAction, [5, 6], 112>;
def QueuePtrV5         : HiddenArgument<QueuePtr,         [5, 6], 200>;
