//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Whether the lanes that run a call together can get different results.
//
//===----------------------------------------------------------------------===//

defvar UniformityTable = FactTable<"uniformity", "getUniformity",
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

class ISemResultsOf<list<string> globs, Fact answer, string reason>
    : SemanticsMatching<!foreach(Glob, globs, "llvm.amdgcn." # Glob), [answer],
                        reason>;

//===--- Divergent --------------------------------------------------------===//

class ISemDivergent<list<string> globs, string reason>
    : ISemResultsOf<globs, ResultIsDivergent<>, reason>;

def : ISemDivergent<["workitem.id.?", "mbcnt.*"],
                    "It tells the lanes apart.">;
def : SemanticsMatching<["llvm.r600.read.tidig.?"], [ResultIsDivergent<>],
                        "It tells the lanes apart.">;

def : ISemDivergent<["inverse.ballot", "ps.live", "live.mask",
                     "init.whole.wave", "if", "else", "loop"],
                    "Each lane gets its own bit of a mask.">;

def : ISemDivergent<["dead"], "Each lane keeps what its register holds.">;

def : ISemDivergent<["interp.{mov,p1,p2}{,.f16}", "lds.{direct,param}.load"],
                    "Each quad reads the parameters of its own primitive.">;

def : ISemDivergent<["{raw,struct}{,.ptr}.buffer.atomic.*", "image.atomic.*",
                     "{,flat.,global.}atomic.*", "ds.atomic.*.rtn.*",
                     "ds.ordered.*", "ds.*.gs.reg.rtn", "ds.bvh.stack.*"],
                    "The lanes take turns, and each sees what the last left.">;

def : ISemDivergent<["interp.inreg.p{10,2}{,.f16}", "interp.p{10,2}.rtz.f16"],
                    "It reads the other lanes of its quad, active or not.">;

def : ISemDivergent<["permlane*", "{mov,update}.dpp{,8}", "ds.swizzle",
                     "ds.{permute,bpermute}*"],
                    "Some lanes may read an inactive lane, or none.">;

def : ISemDivergent<["writelane", "set.inactive*"],
                    "It gives some lanes one operand, and the rest another.">;

def : ISemDivergent<["{mfma,smfmac,wmma,swmmac}.*",
                     "{ds,global}.{load,read}.tr*"],
                    "Each lane gets its own part of a matrix.">;

def : SemanticsMatching<["llvm.load.relative", "llvm.matrix.*.load",
                         "llvm.masked.{load,expandload,gather}",
                         "llvm.{,experimental.}vp.{load,load.ff,strided.load,gather}"],
                        [ResultIsDivergent<>],
                        "The address may point to each lane's own memory.">;

#ifdef LLVM_22_OR_LATER
def : ISemDivergent<["cvt.scale.pk*"],
                    "A lane may take its scale from an inactive lane.">;

def : ISemDivergent<["flat.load.monitor.*", "cooperative.atomic.load.*"],
                    "A flat address may point to each lane's own memory.">;

def : Semantics<[int_amdgcn_addrspacecast_nonnull],
  [ResultIsDivergent<(all HasGlobalScratch,
                          OperandInAddressSpace<0, PrivateAS>)>],
  "The flat address of private memory holds the number of the lane.">;
#endif

//===--- Following the operands -------------------------------------------===//

// These globs are narrow, so that a new intrinsic does not match by accident.
class ISemFollows<list<string> globs, string reason>
    : ISemResultsOf<globs, ResultFollowsOperands<>, reason>;

def : ISemFollows<["{raw,struct}{,.ptr}.{,t,atomic.}buffer.load{,.format}"],
                  "All lanes read the same memory at once. Like LLVM, this "
                  "assumes that the descriptor does not add the lane's number.">;
def : ISemFollows<["image.bvh{,8,.dual}.intersect.ray"],
                  "All lanes read the same memory at once.">;
def : Semantics<!filter(I, AMDGPUImageDimIntrinsics, !not(!empty(I.RetTypes))),
                [ResultFollowsOperands<>],
                "All lanes read the same memory at once.">;

def : ISemFollows<["wwm", "strict.{wqm,wwm}"], "It copies its operand.">;

def : ISemFollows<["wqm.vote"], "Quads that vote alike get the same answer.">;

def : ISemFollows<["ds.{append,consume}"],
                  "The wave counts once, and all lanes get the old count.">;

#ifdef LLVM_22_OR_LATER
def : ISemFollows<["{cluster.load,global.load.monitor}.b{32,64,128}"],
                  "All lanes read the same memory at once.">;

def : ISemFollows<["wave.shuffle"], "All lanes read the same lane.">;

def : ISemDivergent<["call.whole.wave"], "The callee may return anything.">;
#endif

//===--- Always uniform ---------------------------------------------------===//

class ISemUniform<list<string> globs, string reason>
    : ISemResultsOf<globs, ResultIsAlwaysUniform<>, reason>;

def : ISemUniform<["ballot", "{i,f}cmp", "if.break", "read{,first}lane",
                   "wave.reduce.{,f}{add,sub,min,max}",
                   "wave.reduce.{umin,umax,and,or,xor}"],
                  "It makes one value for the whole wave.">;

def : ISemUniform<["workgroup.id.?", "pops.exiting.wave.id",
                   "s.{getpc,getreg,memrealtime,memtime,sendmsg.rtn}",
                   "s.get.{waveid.in.workgroup,barrier.state,named.barrier.state}",
                   "s.barrier.signal.isfirst", "s.{bitreplicate,quadmask,wqm}"],
                  "The scalar unit gives the result.">;

#ifdef LLVM_22_OR_LATER
def : ISemUniform<["cluster.{,workgroup.,workgroup.max.}id.?",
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
