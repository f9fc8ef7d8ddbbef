//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the intrinsics that involve other lanes or the size of the wave.
//
//===----------------------------------------------------------------------===//

let TriedInOrder = true in {

//===--- Constants --------------------------------------------------------===//

// A constant is the same in every lane, whichever lanes are active.
let Allow = [RemovingConvergent] in {
  def BallotOfFalse : Fold<(int_amdgcn_ballot False), (Use Zero)>;
  def BallotOfPoison : Fold<(int_amdgcn_ballot Poison), (Use Poison)>;
  def ReadlaneOfConstant
      : Fold<(int_amdgcn_readlane AnyConstant:$c, ?), (Use $c)>;
  def ReadfirstlaneOfConstant
      : Fold<(int_amdgcn_readfirstlane AnyConstant:$c), (Use $c)>;
  def Permlane64OfConstant
      : Fold<(int_amdgcn_permlane64 AnyConstant:$c), (Use $c)>;
  def BpermuteOfZero : Fold<(int_amdgcn_ds_bpermute ?, Zero), (Use Zero),
      reason = "Only zero folds, since a lane that is not active gives it.">;
}

def WqmVoteOfConstant : Fold<(int_amdgcn_wqm_vote AnyConstant:$c), (Use $c),
                             allow = [RemovingConvergent, StrictFPCalls]>;

def KillOfTrue
    : Fold<(int_amdgcn_kill True), (Erase),
           allow = [RemovingSideEffects, RemovingConvergent, StrictFPCalls],
           reason = "Lanes that pass true stay alive.">;

//===--- Uniform operands -------------------------------------------------===//

let Where = [(is_uniform $x)], Allow = [RemovingConvergent, StrictFPCalls],
    Example = (example "inreg":$x) in {
  def ReadfirstlaneOfUniform : Fold<(int_amdgcn_readfirstlane $x), (Use $x)>;
  def ReadlaneOfUniform : Fold<(int_amdgcn_readlane $x, ?), (Use $x)>;
  def Permlane64OfUniform : Fold<(int_amdgcn_permlane64 $x), (Use $x)>;
}

//===--- The size of the wave ---------------------------------------------===//

def BallotInWave32 : Fold<(Scalar (i64 (int_amdgcn_ballot $x))),
                          (zext (i32 (int_amdgcn_ballot $x))),
                          when = (all IsWave32), allow = [RemovingConvergent]>;

// Every call in a strictfp function is marked so, but these round nothing.
let Allow = [StrictFPCalls] in {
  def WavefrontSize32
      : Fold<(int_amdgcn_wavefrontsize), (Use 32), when = (all IsWave32)>;
  def WavefrontSize64
      : Fold<(int_amdgcn_wavefrontsize), (Use 64), when = (all IsWave64)>;

  def MbcntHiInWave32
      : Fold<(int_amdgcn_mbcnt_hi ?, $sum), (Use $sum), when = (all IsWave32),
             reason = "There are no high lanes to count.">;
  def MbcntHiOfZero : Fold<(int_amdgcn_mbcnt_hi Zero, $sum), (Use $sum)>;
  def MbcntLoOfZero : Fold<(int_amdgcn_mbcnt_lo Zero, $sum), (Use $sum)>;

  def ReadlaneBitsInWave32
      : Fold<(int_amdgcn_readlane ?, $lane), (DemandBits $lane, 31),
             when = (all IsWave32)>;
  def ReadlaneBits
      : Fold<(int_amdgcn_readlane ?, $lane), (DemandBits $lane, 63)>;
  def WritelaneBitsInWave32
      : Fold<(int_amdgcn_writelane ?, $lane, ?), (DemandBits $lane, 31),
             when = (all IsWave32)>;
  def WritelaneBits
      : Fold<(int_amdgcn_writelane ?, $lane, ?), (DemandBits $lane, 63)>;
}

//===--- Operands that are not read ---------------------------------------===//

def UpdateDppUnusedOld
    : Fold<(int_amdgcn_update_dpp $old, ?, ?, 15, 15, True),
           (SetOperand $old, Poison), allow = [StrictFPCalls],
           reason = "With full masks and bound_ctrl, every lane is written.">;

class PermlaneUnusedOld<dag call>
    : Fold<call, (SetOperand $old, Poison),
           where = [(any $fetch_inactive, $bound_ctrl)],
           allow = [StrictFPCalls], sample = (example 1:$bound_ctrl),
           reason = "With either flag, every lane is written.">;

def Permlane16UnusedOld : PermlaneUnusedOld<
    (int_amdgcn_permlane16 $old, ?, ?, ?, $fetch_inactive, $bound_ctrl)>;
def Permlanex16UnusedOld : PermlaneUnusedOld<
    (int_amdgcn_permlanex16 $old, ?, ?, ?, $fetch_inactive, $bound_ctrl)>;
def Permlane16VarUnusedOld : PermlaneUnusedOld<
    (int_amdgcn_permlane16_var $old, ?, ?, $fetch_inactive, $bound_ctrl)>;
def Permlanex16VarUnusedOld : PermlaneUnusedOld<
    (int_amdgcn_permlanex16_var $old, ?, ?, $fetch_inactive, $bound_ctrl)>;

//===--- Reading a lane before an instruction -----------------------------===//

// The instruction then has uniform operands, and can run on the scalar unit.
// Not every instruction can, so a read moves no further than in stock LLVM.
let Allow = [RemovingConvergent] in {
  defvar Wide = [llvm_i32_ty, llvm_i64_ty, llvm_float_ty, llvm_double_ty];
  // Older processors cannot read a lane of these.
  defvar Narrow = [llvm_i16_ty, llvm_half_ty, llvm_bfloat_ty];

  let Where = [(in_same_block $op)] in {
    def ReadfirstlaneOfUnary : Fold<
        (int_amdgcn_readfirstlane (OneUse (any_unary (OfTypes<Wide> $x))):$op),
        (Again $op, (int_amdgcn_readfirstlane $x))>;
    def ReadfirstlaneOfNarrow : Fold<
        (int_amdgcn_readfirstlane
            (OneUse (any_unary (OfTypes<Narrow> $x))):$op),
        (Again $op, (int_amdgcn_readfirstlane $x)), when = (all Has16BitInsts)>;
  }
  let Where = [(in_same_block $op), (is_uniform_to_llvm $other)],
      Example = (example "inreg":$other) in {
    def ReadfirstlaneOfRight
        : Fold<(int_amdgcn_readfirstlane (OneUse (any_binary $other, $x)):$op),
               (Again $op, $other, (int_amdgcn_readfirstlane $x))>;
    def ReadfirstlaneOfLeft
        : Fold<(int_amdgcn_readfirstlane (OneUse (any_binary $x, $other)):$op),
               (Again $op, (int_amdgcn_readfirstlane $x), $other)>;
  }

  // A lane that is not active gives any value, but that must not become poison.
  let Where = [(in_same_block $op), (makes_no_poison $op)] in {
    def ReadlaneOfUnary : Fold<
        (int_amdgcn_readlane (OneUse (any_unary (OfTypes<Wide> $x))):$op,
                             $lane),
        (Again $op, (int_amdgcn_readlane $x, $lane))>;
    def ReadlaneOfNarrow : Fold<
        (int_amdgcn_readlane (OneUse (any_unary (OfTypes<Narrow> $x))):$op,
                             $lane),
        (Again $op, (int_amdgcn_readlane $x, $lane)),
        when = (all Has16BitInsts)>;
  }
  let Where = [(in_same_block $op), (makes_no_poison $op),
               (is_uniform_to_llvm $other)],
      Example = (example "inreg":$other) in {
    def ReadlaneOfRight : Fold<
        (int_amdgcn_readlane (OneUse (any_binary $other, $x)):$op, $lane),
        (Again $op, $other, (int_amdgcn_readlane $x, $lane))>;
    def ReadlaneOfLeft : Fold<
        (int_amdgcn_readlane (OneUse (any_binary $x, $other)):$op, $lane),
        (Again $op, (int_amdgcn_readlane $x, $lane), $other)>;
  }
  foreach Name = ["Shl", "Lshr", "Ashr"] in {
    defvar Shift = !cast<PlainInstruction>(!tolower(Name));
    def ReadlaneOf # Name : Fold<
        (int_amdgcn_readlane
            (OneUse (Shift (Scalar (i32 $x)), Literal:$amount)):$op, $lane),
        (Shift (int_amdgcn_readlane $x, $lane), $amount),
        where = [(in_same_block $op), (icmp_ult $amount, 32)]>;
  }

  defvar Floats = [llvm_float_ty, llvm_half_ty, llvm_bfloat_ty, llvm_double_ty];
  defvar Ints = [llvm_i32_ty, llvm_i16_ty, llvm_i64_ty];
  def Permlane64OfToBits : Fold<
      (int_amdgcn_permlane64 (OneUse (to_bits (OfTypes<Floats> $x))):$op),
      (to_bits (int_amdgcn_permlane64 $x)), where = [(in_same_block $op)]>;
  def Permlane64OfFromBits : Fold<
      (int_amdgcn_permlane64 (OneUse (from_bits (OfTypes<Ints> $x))):$op),
      (from_bits (int_amdgcn_permlane64 $x)), where = [(in_same_block $op)]>;
}

} // TriedInOrder
