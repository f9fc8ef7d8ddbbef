//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Whether the lanes that run a call together can get different results.
//
//===----------------------------------------------------------------------===//

def UniformityTable : FactTable<"uniformity", "getUniformity",
  "Whether the lanes that run a call together can get different results: even "
  "from the same operands, only from different ones, or never.",
  ["divergent", "follows_operands", "always_uniform"],
  default = "follows_operands", conditional = true, requiredIfImpure = true>;

class ResultIsDivergent<dag when = (all)>
    : TableAnswer<UniformityTable, "divergent", when = when>;
class ResultFollowsOperands<dag when = (all)>
    : TableAnswer<UniformityTable, "follows_operands", when = when>;
class ResultIsAlwaysUniform<dag when = (all)>
    : TableAnswer<UniformityTable, "always_uniform", when = when>;

class ResultsOf<list<string> globs, Fact answer, string reason>
    : SemanticsMatching<!foreach(Glob, globs, "llvm.amdgcn." # Glob), [answer],
                        reason>;

//===--- Divergent --------------------------------------------------------===//

class DivergentResults<list<string> globs, string reason>
    : ResultsOf<globs, ResultIsDivergent<>, reason>;

def : DivergentResults<["workitem.id.?", "mbcnt.*"],
                    "It tells the lanes apart.">;
def : SemanticsMatching<["llvm.r600.read.tidig.?"], [ResultIsDivergent<>],
                        "It tells the lanes apart.">;

def : DivergentResults<["inverse.ballot", "ps.live", "live.mask",
                     "init.whole.wave", "if", "else", "loop"],
                    "Each lane gets its own bit of a mask.">;

def : DivergentResults<["dead"], "Each lane keeps what its register holds.">;

def : DivergentResults<["interp.{mov,p1,p2}{,.f16}", "lds.{direct,param}.load"],
                    "Each quad reads the parameters of its own primitive.">;

def : DivergentResults<["{raw,struct}{,.ptr}.buffer.atomic.*", "image.atomic.*",
                     "{,flat.,global.}atomic.*", "ds.atomic.*.rtn.*",
                     "ds.ordered.*", "ds.*.gs.reg.rtn", "ds.bvh.stack.*"],
                    "The lanes take turns, and each sees what the last left.">;

def : DivergentResults<["interp.inreg.p{10,2}{,.f16}", "interp.p{10,2}.rtz.f16"],
                    "It reads the other lanes of its quad, active or not.">;

def : DivergentResults<["permlane*", "{mov,update}.dpp{,8}", "ds.swizzle",
                     "ds.{permute,bpermute}*"],
                    "Some lanes may read an inactive lane, or none.">;

def : DivergentResults<["writelane", "set.inactive*"],
                    "It gives some lanes one operand, and the rest another.">;

def : DivergentResults<["{mfma,smfmac,wmma,swmmac}.*",
                     "{ds,global}.{load,read}.tr*"],
                    "Each lane gets its own part of a matrix.">;

def : SemanticsMatching<["llvm.load.relative", "llvm.matrix.*.load",
                         "llvm.masked.{load,expandload,gather}",
                         "llvm.{,experimental.}vp.{load,load.ff,strided.load,gather}"],
                        [ResultIsDivergent<>],
                        "The address may point to each lane's own memory.">;

#ifdef LLVM_22_OR_LATER
def : DivergentResults<["cvt.scale.pk*"],
                    "A lane may take its scale from an inactive lane.">;

def : DivergentResults<["flat.load.monitor.*", "cooperative.atomic.load.*"],
                    "A flat address may point to each lane's own memory.">;

def : Semantics<[int_amdgcn_addrspacecast_nonnull],
  [ResultIsDivergent<(all HasGlobalScratch,
                          OperandInAddressSpace<0, PrivateAS>)>],
  "The flat address of private memory holds the number of the lane.">;
#endif

//===--- Following the operands -------------------------------------------===//

// These globs are narrow, so that a new intrinsic does not match by accident.
class ResultsFollowOperands<list<string> globs, string reason>
    : ResultsOf<globs, ResultFollowsOperands<>, reason>;

def : ResultsFollowOperands<["{raw,struct}{,.ptr}.{,t,atomic.}buffer.load{,.format}"],
                  "All lanes read the same memory at once. Like LLVM, this "
                  "assumes that the descriptor does not add the lane's number.">;
def : ResultsFollowOperands<["image.bvh{,8,.dual}.intersect.ray"],
                  "All lanes read the same memory at once.">;
def : Semantics<!filter(I, AMDGPUImageDimIntrinsics, !not(!empty(I.RetTypes))),
                [ResultFollowsOperands<>],
                "All lanes read the same memory at once.">;

def : ResultsFollowOperands<["wwm", "strict.{wqm,wwm}"], "It copies its operand.">;

def : ResultsFollowOperands<["wqm.vote"], "Quads that vote alike get the same answer.">;

def : ResultsFollowOperands<["ds.{append,consume}"],
                  "The wave counts once, and all lanes get the old count.">;

#ifdef LLVM_22_OR_LATER
def : ResultsFollowOperands<["{cluster.load,global.load.monitor}.b{32,64,128}"],
                  "All lanes read the same memory at once.">;

def : ResultsFollowOperands<["wave.shuffle"], "All lanes read the same lane.">;

def : DivergentResults<["call.whole.wave"], "The callee may return anything.">;
#endif

//===--- Always uniform ---------------------------------------------------===//

class UniformResults<list<string> globs, string reason>
    : ResultsOf<globs, ResultIsAlwaysUniform<>, reason>;

def : UniformResults<["ballot", "{i,f}cmp", "if.break", "read{,first}lane",
                   "wave.reduce.{,f}{add,sub,min,max}",
                   "wave.reduce.{umin,umax,and,or,xor}"],
                  "It makes one value for the whole wave.">;

def : UniformResults<["workgroup.id.?", "pops.exiting.wave.id",
                   "s.{getpc,getreg,memrealtime,memtime,sendmsg.rtn}",
                   "s.get.{waveid.in.workgroup,barrier.state,named.barrier.state}",
                   "s.barrier.signal.isfirst", "s.{bitreplicate,quadmask,wqm}"],
                  "The scalar unit gives the result.">;

#ifdef LLVM_22_OR_LATER
def : UniformResults<["cluster.{,workgroup.,workgroup.max.}id.?",
                   "cluster.workgroup.{,max.}flat.id"],
                  "The scalar unit gives the result.">;
#endif

// A lane read also moves its value to a scalar register. The stock code
// generator keeps only these there, so only these can do without the read.
def : UniformToLLVM<[
  int_amdgcn_ballot, int_amdgcn_fcmp, int_amdgcn_icmp, int_amdgcn_if_break,
  int_amdgcn_readfirstlane, int_amdgcn_readlane, int_amdgcn_s_getpc,
  int_amdgcn_s_getreg, int_amdgcn_s_memrealtime, int_amdgcn_s_memtime,
  int_amdgcn_workgroup_id_x, int_amdgcn_workgroup_id_y,
  int_amdgcn_workgroup_id_z]>;

#ifdef LLVM_22_OR_LATER
def : SemanticsMatching<["llvm.amdgcn.cluster.workgroup.{,max.}{id.?,flat.id}"],
                        [InTable<UniformToLLVMTable>]>;
#endif
