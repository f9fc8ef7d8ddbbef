include "AMDGPU.td"

let TargetPrefix = "amdgcn" in
def int_amdgcn_tile_id
    : DefaultAttrsIntrinsic<[llvm_i32_ty], [], [IntrNoMem, IntrSpeculatable]>;

def TileId : ImplicitInput<"amdgpu-no-tile-id">;
def : Semantics<[int_amdgcn_tile_id], [Reads<TileId>]>;
