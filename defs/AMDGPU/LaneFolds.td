//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the intrinsics that involve other lanes or the size of the wave.
// Each gives what stock InstCombine gives.
//
//===----------------------------------------------------------------------===//

// A constant is the same in every lane, whichever lanes are active.
let Allow = [RemovingConvergent] in {
  def BallotOfFalse : Fold<(int_amdgcn_ballot False), (Use Zero)>;
  let Allow = [RemovingConvergent, StrictFPCalls] in
  def WqmVoteOfConstant : Fold<(int_amdgcn_wqm_vote AnyConstant:$c), (Use $c)>;
  def ReadlaneOfConstant
      : Fold<(int_amdgcn_readlane AnyConstant:$c, ?), (Use $c)>;
  def ReadfirstlaneOfConstant
      : Fold<(int_amdgcn_readfirstlane AnyConstant:$c), (Use $c)>;
  def Permlane64OfConstant
      : Fold<(int_amdgcn_permlane64 AnyConstant:$c), (Use $c)>;
}

def KillOfTrue : Fold<(int_amdgcn_kill True), (Erase),
                      allow = [RemovingSideEffects, RemovingConvergent,
                               StrictFPCalls],
                      reason = "Lanes that pass true stay alive.">;

// Every call in a strictfp function is marked so, but these round nothing.
let Allow = [StrictFPCalls] in {
  def WavefrontSize32
      : Fold<(int_amdgcn_wavefrontsize), (Use 32), when = (all IsWave32)>;
  def WavefrontSize64
      : Fold<(int_amdgcn_wavefrontsize), (Use 64), when = (all IsWave64)>;

  def MbcntHiInWave32
      : Fold<(int_amdgcn_mbcnt_hi ?, $sum), (Use $sum), when = (all IsWave32),
             reason = "There are no high lanes to count.">;

  def UpdateDppUnusedOld
      : Fold<(int_amdgcn_update_dpp $old, ?, ?, 15, 15, True),
             (SetOperand $old, Poison),
             reason = "With full masks and bound_ctrl, every lane is written.">;
}
