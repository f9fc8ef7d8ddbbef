include "AMDGPUSemantics.td"

let TargetPrefix = "amdgcn" in {
  def int_amdgcn_tile_id
      : DefaultAttrsIntrinsic<[llvm_i32_ty], [], [IntrNoMem, IntrSpeculatable]>;
  def int_amdgcn_tile_vote
      : DefaultAttrsIntrinsic<[llvm_i1_ty], [llvm_i1_ty], [IntrNoMem, IntrConvergent]>;
  def int_amdgcn_rcp_fast
      : DefaultAttrsIntrinsic<[llvm_float_ty], [llvm_float_ty], [IntrNoMem]>;
}

def TileId : ImplicitInput<"amdgpu-no-tile-id">;
def TileRow : ImplicitInput<"amdgpu-no-tile-row">;
def : Semantics<[int_amdgcn_tile_id], [Reads<TileId>]>;
def : SemanticsMatching<["llvm.amdgcn.tile.*"], [ResultIsAlwaysUniform<>]>;
def : ConvergentFamilies<["llvm.amdgcn.tile.vote"]>;

def HasTiles : Subtarget<["tile-insts"]>;
def VoteOfTrue : Fold<(int_amdgcn_tile_vote True), (Use True), when = (all HasTiles),
                      allow = [RemovingConvergent]>;

#ifdef LLVM_22
def : Semantics<[int_amdgcn_tile_vote], [Needs<[TileId]>]>;
#endif
