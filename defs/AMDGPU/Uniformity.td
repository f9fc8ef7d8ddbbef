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

//===--- Divergent --------------------------------------------------------===//

def : SemanticsMatching<["llvm.amdgcn.workitem.id.?", "llvm.amdgcn.mbcnt.*",
                         "llvm.r600.read.tidig.?"],
                        [ResultIsDivergent<>], "It tells the lanes apart.">;

def : SemanticsMatching<
  ["llvm.amdgcn.inverse.ballot", "llvm.amdgcn.ps.live",
   "llvm.amdgcn.live.mask", "llvm.amdgcn.init.whole.wave", "llvm.amdgcn.if",
   "llvm.amdgcn.else", "llvm.amdgcn.loop"],
  [ResultIsDivergent<>], "Each lane gets its own bit of a mask.">;

def : SemanticsMatching<["llvm.amdgcn.dead"], [ResultIsDivergent<>],
                        "Each lane keeps what its register holds.">;

def : SemanticsMatching<["llvm.amdgcn.interp.{mov,p1,p2}{,.f16}",
                         "llvm.amdgcn.lds.{direct,param}.load"],
                        [ResultIsDivergent<>],
                        "Each quad reads the parameters of its own primitive.">;

def : SemanticsMatching<
  ["llvm.amdgcn.{raw,struct}{,.ptr}.buffer.atomic.*",
   "llvm.amdgcn.image.atomic.*", "llvm.amdgcn.{,flat.,global.}atomic.*",
   "llvm.amdgcn.ds.atomic.*.rtn.*", "llvm.amdgcn.ds.ordered.*",
   "llvm.amdgcn.ds.*.gs.reg.rtn", "llvm.amdgcn.ds.bvh.stack.*"],
  [ResultIsDivergent<>],
  "The lanes take turns, and each sees what the last left.">;

def : SemanticsMatching<["llvm.amdgcn.interp.inreg.p{10,2}{,.f16}",
                         "llvm.amdgcn.interp.p{10,2}.rtz.f16"],
                        [ResultIsDivergent<>],
                        "It reads the other lanes of its quad, active or not.">;

def : SemanticsMatching<
  ["llvm.amdgcn.permlane*", "llvm.amdgcn.{mov,update}.dpp{,8}",
   "llvm.amdgcn.ds.swizzle", "llvm.amdgcn.ds.{permute,bpermute}*"],
  [ResultIsDivergent<>], "Some lanes may read an inactive lane, or none.">;

def : SemanticsMatching<
  ["llvm.amdgcn.writelane", "llvm.amdgcn.set.inactive*"], [ResultIsDivergent<>],
  "It gives some lanes one operand, and the rest another.">;

def : SemanticsMatching<["llvm.amdgcn.{mfma,smfmac,wmma,swmmac}.*",
                         "llvm.amdgcn.{ds,global}.{load,read}.tr*"],
                        [ResultIsDivergent<>],
                        "Each lane gets its own part of a matrix.">;

def : SemanticsMatching<
  ["llvm.load.relative", "llvm.matrix.*.load",
   "llvm.masked.{load,expandload,gather}",
   "llvm.{,experimental.}vp.{load,load.ff,strided.load,gather}"],
  [ResultIsDivergent<>], "The address may point to each lane's own memory.">;

#ifdef LLVM_22_OR_LATER
def : SemanticsMatching<["llvm.amdgcn.cvt.scale.pk*"], [ResultIsDivergent<>],
                        "A lane may take its scale from an inactive lane.">;

def : SemanticsMatching<
  ["llvm.amdgcn.flat.load.monitor.*", "llvm.amdgcn.cooperative.atomic.load.*"],
  [ResultIsDivergent<>], "A flat address may point to each lane's own memory.">;

def : Semantics<[int_amdgcn_addrspacecast_nonnull],
  [ResultIsDivergent<(all HasGlobalScratch,
                          OperandInAddressSpace<0, PrivateAS>)>],
  "The flat address of private memory holds the number of the lane.">;
#endif

//===--- Following the operands -------------------------------------------===//

// These globs are narrow, so that a new intrinsic does not match by accident.
def : SemanticsMatching<
  ["llvm.amdgcn.{raw,struct}{,.ptr}.{,t,atomic.}buffer.load{,.format}"],
  [ResultFollowsOperands<>],
  "All lanes read the same memory at once. Like LLVM, this assumes that the "
  "descriptor does not add the lane's number.">;
def : SemanticsMatching<["llvm.amdgcn.image.bvh{,8,.dual}.intersect.ray"],
                        [ResultFollowsOperands<>],
                        "All lanes read the same memory at once.">;
def : Semantics<!filter(I, AMDGPUImageDimIntrinsics, !not(!empty(I.RetTypes))),
                [ResultFollowsOperands<>],
                "All lanes read the same memory at once.">;

def : SemanticsMatching<["llvm.amdgcn.wwm", "llvm.amdgcn.strict.{wqm,wwm}"],
                        [ResultFollowsOperands<>], "It copies its operand.">;

def : SemanticsMatching<["llvm.amdgcn.wqm.vote"], [ResultFollowsOperands<>],
                        "Quads that vote alike get the same answer.">;

def : SemanticsMatching<
  ["llvm.amdgcn.ds.{append,consume}"], [ResultFollowsOperands<>],
  "The wave counts once, and all lanes get the old count.">;

#ifdef LLVM_22_OR_LATER
def : SemanticsMatching<
  ["llvm.amdgcn.{cluster.load,global.load.monitor}.b{32,64,128}"],
  [ResultFollowsOperands<>], "All lanes read the same memory at once.">;

def : SemanticsMatching<["llvm.amdgcn.wave.shuffle"], [ResultFollowsOperands<>],
                        "All lanes read the same lane.">;

def : SemanticsMatching<["llvm.amdgcn.call.whole.wave"], [ResultIsDivergent<>],
                        "The callee may return anything.">;
#endif

//===--- Always uniform ---------------------------------------------------===//

def : SemanticsMatching<
  ["llvm.amdgcn.ballot", "llvm.amdgcn.{i,f}cmp", "llvm.amdgcn.if.break",
   "llvm.amdgcn.read{,first}lane"],
  [ResultIsAlwaysUniform<>], "It makes one value for the whole wave.">;

// On LLVM's main, and so perhaps in 23, GlobalISel takes the operand of these
// to be in a scalar register wherever the result is uniform.
#ifdef LLVM_23_OR_LATER
defvar ScalarOfAnyOperand = ResultFollowsOperands<>;
#else
defvar ScalarOfAnyOperand = ResultIsAlwaysUniform<>;
#endif

def : SemanticsMatching<["llvm.amdgcn.wave.reduce.{,f}{add,sub,min,max}",
                         "llvm.amdgcn.wave.reduce.{umin,umax,and,or,xor}"],
  [ScalarOfAnyOperand], "It makes one value for the whole wave.">;

def : SemanticsMatching<["llvm.amdgcn.s.bitreplicate"], [ScalarOfAnyOperand],
                        "The scalar unit gives the result.">;

def : SemanticsMatching<
  ["llvm.amdgcn.workgroup.id.?", "llvm.amdgcn.pops.exiting.wave.id",
   "llvm.amdgcn.s.{getpc,getreg,memrealtime,memtime,sendmsg.rtn}",
   "llvm.amdgcn.s.get.waveid.in.workgroup",
   "llvm.amdgcn.s.get.{,named.}barrier.state",
   "llvm.amdgcn.s.barrier.signal.isfirst",
   "llvm.amdgcn.s.{quadmask,wqm}"],
  [ResultIsAlwaysUniform<>], "The scalar unit gives the result.">;

#ifdef LLVM_22_OR_LATER
def : SemanticsMatching<["llvm.amdgcn.cluster.{,workgroup.,workgroup.max.}id.?",
                         "llvm.amdgcn.cluster.workgroup.{,max.}flat.id"],
                        [ResultIsAlwaysUniform<>],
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
