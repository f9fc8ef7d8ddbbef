//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the intrinsics that involve other lanes or the size of the wave.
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

defvar MayRemoveLaneCall = [RemovingConvergent];

def BallotOfPoison
    : Fold<(int_amdgcn_ballot Poison), (Use Poison), allow = MayRemoveLaneCall>;
def BallotInWave32
    : Fold<(Scalar (i64 (int_amdgcn_ballot $x))),
         (zext (i32 (int_amdgcn_ballot $x))),
         when = (all IsWave32), allow = MayRemoveLaneCall,
         after = [BallotOfFalse, BallotOfPoison]>;

class CountOfNoLanes<Intrinsic op, list<Statement> earlier>
    : Fold<(op Zero, $sum), (Use $sum), allow = [StrictFPCalls],
           after = earlier>;

def MbcntLoOfZero : CountOfNoLanes<int_amdgcn_mbcnt_lo, []>;
def MbcntHiOfZero
    : CountOfNoLanes<int_amdgcn_mbcnt_hi, [MbcntHiInWave32]>;

//===--- Operands that are not read ---------------------------------------===//

class UnusedOld<dag call>
    : Fold<call, (SetOperand $old, Poison), allow = [StrictFPCalls],
           where = [(any $fetch_inactive, $bound_ctrl)],
           sample = (example 1:$bound_ctrl),
           reason = "With either flag, every lane is written.">;
class UnusedOldOfRow<Intrinsic op>
    : UnusedOld<(op $old, ?, ?, ?, $fetch_inactive, $bound_ctrl)>;
class UnusedOldOfVariableRow<Intrinsic op>
    : UnusedOld<(op $old, ?, ?, $fetch_inactive, $bound_ctrl)>;

def Permlane16UnusedOld : UnusedOldOfRow<int_amdgcn_permlane16>;
def Permlanex16UnusedOld : UnusedOldOfRow<int_amdgcn_permlanex16>;
def Permlane16VarUnusedOld
    : UnusedOldOfVariableRow<int_amdgcn_permlane16_var>;
def Permlanex16VarUnusedOld
    : UnusedOldOfVariableRow<int_amdgcn_permlanex16_var>;

class LaneBits<dag call, int mask, dag holds, list<Statement> earlier = []>
    : Fold<call, (DemandBits $lane, mask), when = holds, after = earlier,
           allow = [StrictFPCalls]>;

def WritelaneBitsInWave32
    : LaneBits<(int_amdgcn_writelane ?, $lane, ?), 31, (all IsWave32)>;
def WritelaneBits
    : LaneBits<(int_amdgcn_writelane ?, $lane, ?), 63, (all),
                 [WritelaneBitsInWave32]>;

//===--- Uniform operands -------------------------------------------------===//

class ReadOfUniform<dag call, Fold ofConstant>
    : Fold<call, (Use $x), where = [(is_uniform $x)], after = [ofConstant],
           allow = [RemovingConvergent, StrictFPCalls],
           sample = (example "inreg":$x)>;

def ReadfirstlaneOfUniform
    : ReadOfUniform<(int_amdgcn_readfirstlane $x), ReadfirstlaneOfConstant>;
def ReadlaneOfUniform
    : ReadOfUniform<(int_amdgcn_readlane $x, ?), ReadlaneOfConstant>;
def Permlane64OfUniform
    : ReadOfUniform<(int_amdgcn_permlane64 $x), Permlane64OfConstant>;

def BpermuteOfZero
    : Fold<(int_amdgcn_ds_bpermute ?, Zero), (Use Zero),
         allow = MayRemoveLaneCall,
         reason = "Only zero folds, since a lane that is not active gives it.">;

def ReadlaneBitsInWave32 : LaneBits<(int_amdgcn_readlane ?, $lane), 31,
                                           (all IsWave32), [ReadlaneOfUniform]>;
def ReadlaneBits : LaneBits<(int_amdgcn_readlane ?, $lane), 63, (all),
                                   [ReadlaneBitsInWave32]>;

//===--- Reading a lane before an instruction -----------------------------===//

// The instruction then has uniform operands, and can run on the scalar unit.
// Not every instruction can, so a read moves no further than in stock LLVM.
// `read` is the new call, of $x.
class ReadFirst<dag read, dag inner, dag again, list<dag> guards,
                    Fold earlier, dag operands>
    : Fold<!setdagname(!setdagarg(read, 0, (OneUse inner)), 0, "op"), again,
           where = [(in_same_block $op)] # guards, allow = MayRemoveLaneCall,
           after = [earlier], sample = operands>;

class ReadBeforeUnary<dag read, list<LLVMType> types, list<dag> guards,
                          Fold earlier>
    : ReadFirst<read, (any_unary (OfTypes<types> $x)), (Again $op, read),
                    guards, earlier, (example)>;
class ReadBeforeWide<dag read, list<dag> guards, Fold earlier>
    : ReadBeforeUnary<read, [llvm_i32_ty, llvm_i64_ty, llvm_float_ty,
                                 llvm_double_ty], guards, earlier>;
// Older processors cannot read a lane of 16 bits.
class ReadBeforeNarrow<dag read, list<dag> guards, Fold earlier>
    : ReadBeforeUnary<read, [llvm_i16_ty, llvm_half_ty, llvm_bfloat_ty],
                          guards, earlier> {
  let When = (all Has16BitInsts);
}
class ReadBeforeRight<dag read, list<dag> guards, Fold earlier>
    : ReadFirst<read, (any_binary $other, $x), (Again $op, $other, read),
                    guards # [(is_uniform_to_llvm $other)], earlier,
                    (example "inreg":$other)>;
class ReadBeforeLeft<dag read, list<dag> guards, Fold earlier>
    : ReadFirst<read, (any_binary $x, $other), (Again $op, read, $other),
                    guards # [(is_uniform_to_llvm $other)], earlier,
                    (example "inreg":$other)>;

defvar FirstLaneOfX = (int_amdgcn_readfirstlane $x);
def ReadfirstlaneOfUnary
    : ReadBeforeWide<FirstLaneOfX, [], ReadfirstlaneOfUniform>;
def ReadfirstlaneOfNarrow
    : ReadBeforeNarrow<FirstLaneOfX, [], ReadfirstlaneOfUnary>;
def ReadfirstlaneOfRight
    : ReadBeforeRight<FirstLaneOfX, [], ReadfirstlaneOfNarrow>;
def ReadfirstlaneOfLeft
    : ReadBeforeLeft<FirstLaneOfX, [], ReadfirstlaneOfRight>;

// A lane that is not active gives any value, but that must not become poison.
defvar LaneOfX = (int_amdgcn_readlane $x, $lane);
defvar OpMakesNoPoison = [(makes_no_poison $op)];
def ReadlaneOfUnary
    : ReadBeforeWide<LaneOfX, OpMakesNoPoison, ReadlaneBits>;
def ReadlaneOfNarrow
    : ReadBeforeNarrow<LaneOfX, OpMakesNoPoison, ReadlaneOfUnary>;
def ReadlaneOfRight
    : ReadBeforeRight<LaneOfX, OpMakesNoPoison, ReadlaneOfNarrow>;
def ReadlaneOfLeft
    : ReadBeforeLeft<LaneOfX, OpMakesNoPoison, ReadlaneOfRight>;

class ReadlaneBeforeShift<PlainInstruction shift>
    : ReadFirst<LaneOfX, (shift (Scalar (i32 $x)), Literal:$amount),
                    (shift LaneOfX, $amount),
                    [(icmp_ult $amount, 32)],
                    ReadlaneOfLeft, (example)>;

def ReadlaneOfShl : ReadlaneBeforeShift<shl>;
def ReadlaneOfLshr : ReadlaneBeforeShift<lshr>;
def ReadlaneOfAshr : ReadlaneBeforeShift<ashr>;

class Permlane64BeforeCast<BuiltinOperator cast, list<LLVMType> types>
    : ReadFirst<(int_amdgcn_permlane64 $x), (cast (OfTypes<types> $x)),
                    (cast (int_amdgcn_permlane64 $x)), [], Permlane64OfUniform,
                    (example)>;

def Permlane64OfToBits : Permlane64BeforeCast<to_bits,
    [llvm_float_ty, llvm_half_ty, llvm_bfloat_ty, llvm_double_ty]>;
def Permlane64OfFromBits
    : Permlane64BeforeCast<from_bits,
                             [llvm_i32_ty, llvm_i16_ty, llvm_i64_ty]>;
