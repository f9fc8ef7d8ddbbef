//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the intrinsics that involve other lanes or the size of the wave.
//
//===----------------------------------------------------------------------===//

defvar RebuildsLaneCall = [RemovingConvergent, StrictFPCalls, StrictFPResult];

// The backend can read a lane only of a type for which it has registers.
def FitsRegisters : Criterion<(elements APInt:$Width, APInt:$Count),
    (select (icmp_eq (i32 $Width), 16),
            (all (icmp_eq (ctpop (i32 $Count)), 1):$IsPower,
                 (icmp_ule $Count, 32)):$IsShortPower,
    (select (icmp_eq $Width, 32), (any (icmp_ule $Count, 12), $IsShortPower),
            (all (icmp_eq $Width, 64), (icmp_ule $Count, 16),
                 (any (icmp_eq $Count, 3), $IsPower))))>;

let TriedInOrder = true in {

//===--- Constants --------------------------------------------------------===//

// A constant is the same in every lane, whichever lanes are active.
let Allow = [RemovingConvergent, StrictFPCalls] in {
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
  def WqmVoteOfConstant : Fold<(int_amdgcn_wqm_vote AnyConstant:$c), (Use $c)>;
}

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
                          when = (all IsWave32), allow = RebuildsLaneCall>;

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
let Allow = RebuildsLaneCall in {
  // To read an i1 takes one instruction more than to read its extension.
  defvar Wide =
      (OfTypes<[llvm_i32_ty, llvm_i64_ty, llvm_float_ty, llvm_double_ty]> $x);
  // Older processors cannot read a lane of these.
  defvar Narrow = (OfTypes<[llvm_i16_ty, llvm_half_ty, llvm_bfloat_ty]> $x);
  defvar Fits = (FitsRegisters (width_of $x), (elements_of $x));

  // On gfx1250, the flat address of private memory holds the lane's number.
  defvar IsOneAddress =
      (any (icmp_ne (address_space_of $x), PrivateAS),
           (icmp_ne (address_space_of $op), FlatAddressSpace));

  // These drop the flags with which the shift could make poison.
  foreach Name = ["Shl", "Lshr", "Ashr"] in {
    defvar Shift = !cast<PlainInstruction>(!tolower(Name));
    def ReadlaneOf # Name : Fold<
        (int_amdgcn_readlane
            (OneUse (Shift (Scalar (i32 $x)), Literal:$amount)):$op, $lane),
        (Shift (int_amdgcn_readlane $x, $lane), $amount),
        where = [(in_same_block $op), (icmp_ult $amount, 32)]>;
  }

  // A lane that is not active gives any value, but that must not become poison.
  foreach Name = ["Readfirstlane", "Readlane"] in {
    defvar Op = !cast<Intrinsic>("int_amdgcn_" # !tolower(Name));
    defvar IsFirst = !eq(Name, "Readfirstlane");
    defvar Lane = !if(IsFirst, (Op), (Op $lane));
    defvar Read = !con((Op $x), Lane);
    defvar IsSafe = [(in_same_block $op)] #
                    !if(IsFirst, []<dag>, [(makes_no_poison $op)]);

    def Name # OfUnary : Fold<
        !con((Op (OneUse (any_conversion Wide)):$op), Lane), (Again $op, Read),
        where = IsSafe # [Fits]>;
    def Name # OfNarrow : Fold<
        !con((Op (OneUse (any_conversion Narrow)):$op), Lane),
        (Again $op, Read), when = (all Has16BitInsts),
        where = IsSafe # [Fits]>;
    def Name # OfPointer : Fold<
        !con((Op (OneUse (any_conversion (OfType<llvm_anyptr_ty> $x))):$op),
             Lane),
        (Again $op, Read), where = IsSafe # [Fits, IsOneAddress]>;

    let Example = (example "inreg":$other) in {
      defvar IsUniform = (is_uniform_to_llvm $other);
      defvar LeftIsSafe = [(in_same_block $op), IsUniform] #
                          !if(IsFirst, []<dag>, [(takes_any_left $op)]);
      def Name # OfRight : Fold<
          !con((Op (OneUse (any_binary $other, $x)):$op), Lane),
          (Again $op, $other, Read), where = IsSafe # [IsUniform]>;
      def Name # OfLeft : Fold<
          !con((Op (OneUse (any_binary $x, $other)):$op), Lane),
          (Again $op, Read, $other), where = LeftIsSafe>;
      if IsFirst then
        def Name # OfDivisor : Fold<
            (Op (OneUse (any_division $other, $x)):$op),
            (Again $op, $other, Read), where = LeftIsSafe>;
      def Name # OfDividend : Fold<
          !con((Op (OneUse (any_division $x, $other)):$op), Lane),
          (Again $op, Read, $other), where = LeftIsSafe>;
    }
  }

  defvar Floats = [llvm_float_ty, llvm_half_ty, llvm_bfloat_ty, llvm_double_ty];
  defvar Ints = [llvm_i32_ty, llvm_i16_ty, llvm_i64_ty];
  def Permlane64OfToBits : Fold<
      (int_amdgcn_permlane64 (OneUse (to_bits (OfTypes<Floats> $x))):$op),
      (to_bits (int_amdgcn_permlane64 $x)), where = [(in_same_block $op)]>;
  def Permlane64OfFromBits : Fold<
      (int_amdgcn_permlane64 (OneUse (from_bits (OfTypes<Ints> $x))):$op),
      (from_bits (int_amdgcn_permlane64 $x)), where = [(in_same_block $op)]>;

  def Permlane64OfBitcast : Fold<
      (int_amdgcn_permlane64 (OneUse (any_bitcast $x)):$op),
      (Again $op, (int_amdgcn_permlane64 $x)),
      where = [(in_same_block $op), (makes_no_poison $op), Fits],
      sample = (example f16:$x, bf16:$op)>;
}

} // TriedInOrder
