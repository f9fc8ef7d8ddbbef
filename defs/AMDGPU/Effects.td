//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What isem-audit finds in LLVM's descriptions: the corrections, and the
// effects of instructions that an intrinsic may rightly lack.
//
//===----------------------------------------------------------------------===//

def : FamilyCorrection<["llvm.amdgcn.image.gather4.*"], [IsConvergent],
  "It takes derivatives from the other lanes of its quad, as a sample does.",
  except = ["*.l.*", "*.lz.*"]>;

def : ConvergentFamilies<["llvm.amdgcn.permlane", "llvm.amdgcn.wave.reduce.",
                          "llvm.amdgcn.mfma.", "llvm.amdgcn.smfmac.",
                          "llvm.amdgcn.wmma.", "llvm.amdgcn.swmmac.",
                          "llvm.amdgcn.s.barrier"]>;

#ifndef LLVM_22_OR_LATER
def : FamilyCorrection<["llvm.amdgcn.inverse.ballot"], [IsConvergent],
  "Its mask must be the same in all lanes, so the calls in two branches must "
  "not become one.">;
#endif

def : HarmlessEffects<
  ["llvm.amdgcn.s.buffer.load"], ["*BUFFER_LOAD_*"], ["reads_memory"],
  "It is for constant buffers, which do not change while the shader runs.">;

def : HarmlessEffects<
  ["llvm.amdgcn.lds.param.load"], ["*DS_PARAM_LOAD"], ["reads_memory"],
  "The parameters are written before the wave starts, and never change.">;

def : HarmlessEffects<
  ["llvm.amdgcn.lds.param.load"], ["ENTER_STRICT_WQM"], ["whole_quads"],
  "It fills each quad from its primitive alone, whichever lanes are active.">;

def : HarmlessEffects<["llvm.amdgcn.wqm"], ["S_WQM_*"], ["whole_quads"],
                      "It only marks a value. The call that reads other lanes "
                      "is convergent, and its operand cannot sink past it.">;

def : HarmlessEffects<["llvm.amdgcn.if.break"], ["*"], ["convergence"],
                      "The backend adds it just before selection, so no pass "
                      "can move it.">;

def : HarmlessEffects<
  ["llvm.amdgcn.image.{sample,gather4,getlod}.*"], ["IMAGE_*"], ["divergence"],
  "Other lanes only give derivatives, which are zero for equal coordinates.">;

def : HarmlessEffects<["llvm.amdgcn.wwm", "llvm.amdgcn.strict.{wqm,wwm}"],
                      ["STRICT_W?M"], ["divergence"],
                      "It becomes a copy within each lane.">;

def : HarmlessEffects<
  ["llvm.amdgcn.wqm.vote", "llvm.amdgcn.s.barrier.signal.isfirst"],
  ["V_CNDMASK_*"], ["divergence"],
  "The instruction spreads a mask that has the same bit for each active lane.">;

def : HarmlessEffects<["llvm.amdgcn.ds.{append,consume}"],
                      ["DS_{APPEND,CONSUME}"], ["divergence"],
                      "The wave counts once, and all lanes get the old count.">;

def : HarmlessEffects<["llvm.amdgcn.wave.shuffle"], ["*"], ["divergence"],
                      "All lanes read the same lane, and the result is poison "
                      "if it is inactive.">;

def : HarmlessEffects<["llvm.amdgcn.{cluster.load,global.load.monitor}.b*"],
                      ["{CLUSTER,GLOBAL}_LOAD_*"], ["divergence"],
                      "Each lane gets what is at its own address, as with any "
                      "load.">;
