include "AMDGPUSemantics.td"

def TileId : ImplicitInput<"amdgpu-no-tile-id">;
def : Semantics<[int_amdgcn_s_sleep], [Needs<[TileId]>]>;
def : Semantics<[int_amdgcn_dispatch_id], [Needs<[QueuePtr]>]>;
