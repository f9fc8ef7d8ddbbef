//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the intrinsics that compute with integers and pointers.
//
//===----------------------------------------------------------------------===//

//===--- Bit fields -------------------------------------------------------===//

// A count of bits, as the instruction reads it for an operand of `Size` bits.
def WrappedCount : Formula<llvm_i32_ty, (elements APInt:$Count, APInt:$Size),
                           (and $Count, (sub $Size, 1))>;
def AsShift
    : Formula<llvm_anyint_ty, (elements APInt:$Count), (zext_or_trunc $Count)>;
def BitsAbove
    : Formula<llvm_anyint_ty, (elements APInt:$Offset, APInt:$Width, APInt:$Size),
              (zext_or_trunc (sub $Size, (add $Offset, $Width)))>;
def BitsBeside : Formula<llvm_anyint_ty, (elements APInt:$Width, APInt:$Size),
                         (zext_or_trunc (sub $Size, $Width))>;

let TriedInOrder = true, Allow = [StrictFPCalls] in
multiclass BitFieldExtract<Intrinsic op, PlainInstruction shiftRight> {
  def OfPoison : Fold<(op Poison, ?, ?), (Use Poison)>;
  def OfZeroWidth : Fold<(op ?, ?, Zero), (Use Zero)>;
  def OfWrappedWidth
      : Fold<(op (i32 ?), ?, Literal:$width), (Use Zero),
             where = [(icmp_eq (and $width, 31), 0)],
             reason = "The instruction reads five bits of the width.",
             sample = (example 32:$width)>;

  defvar Word = (Scalar (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x));
  def MaskWidth
      : Fold<(op Word, ?, Literal:$width),
             (SetOperand $width, (WrappedCount $width, (width_of $x))),
             sample = (example 33:$width)>;
  def MaskOffset
      : Fold<(op Word, Literal:$offset, ?),
             (SetOperand $offset, (WrappedCount $offset, (width_of $x))),
             sample = (example 33:$offset)>;

  defvar IsInWord = (all (icmp_ult $offset, (width_of $x)),
                         (icmp_ult (sub $width, 1), (sub (width_of $x), 1)));
  def ToShift : Fold<(op Word, Literal:$offset, Literal:$width),
      (shiftRight $x, (AsShift $offset)),
      where = [IsInWord, (icmp_uge (add $offset, $width), (width_of $x))],
      sample = (example 30:$offset)>;
  def ToShifts : Fold<(op Word, Literal:$offset, Literal:$width),
      (shiftRight (shl $x, (BitsAbove $offset, $width, (width_of $x))),
                  (BitsBeside $width, (width_of $x))),
      where = [IsInWord, (icmp_ult (add $offset, $width), (width_of $x))]>;
}

defm Ubfe : BitFieldExtract<int_amdgcn_ubfe, lshr>;
defm Sbfe : BitFieldExtract<int_amdgcn_sbfe, ashr>;

def WrappedSum
    : Formula<llvm_i32_ty, (elements APInt:$A, APInt:$B), (add $A, $B)>;
// An instruction can hold such a number at no cost.
def IsInlineInteger : Criterion<(elements APInt:$X),
                                (all (icmp_sge $X, -16), (icmp_sle $X, 64))>;

let TriedInOrder = true, Allow = [StrictFPCalls] in {

//===--- Pointers ---------------------------------------------------------===//

multiclass SegmentTest<Intrinsic op> {
  def OfPoison : Fold<(op Poison), (Use Poison)>;
  def OfNull : Fold<(op NullPtr), (Use False)>;
  // Some pointers are in the segment and some are not.
  def OfUndef : Fold<(op Undef), (Use Undef)>;
}

defm IsShared : SegmentTest<int_amdgcn_is_shared>;
defm IsPrivate : SegmentTest<int_amdgcn_is_private>;

def MakeBufferRsrcOfPoison
    : Fold<(int_amdgcn_make_buffer_rsrc Poison, ?, ?, ?), (Use Poison)>;

//===--- Dot products and random numbers ----------------------------------===//

// A clamp would come between the two additions. The new call stands where the
// addition did, and in another block it might run more often. The old one may
// have been part of a v_add3, so the sum must not come to need a register.
class DotPlusConstant<Intrinsic op, dag factors>
    : Fold<(add (EitherOrder
                    (OneUse !con(factors, (op Literal:$sum, False))):$dot,
                    Literal:$c)),
           !con(factors, (op (WrappedSum $sum, $c), False)),
           where = [(in_same_block $dot),
                    (any (IsInlineInteger (add $sum, $c)),
                         (not (IsInlineInteger $sum)),
                         (not (any (IsInlineInteger $c),
                                   (all (is_uniform $a), (is_uniform $b)))))]>;

foreach Dot = ["Udot2", "Sdot2", "Udot4", "Sdot4", "Udot8", "Sdot8"] in {
  defvar Op = !cast<Intrinsic>("int_amdgcn_" # !tolower(Dot));
  def Dot # OfZero : Fold<(Op (EitherOrder ?, Zero), $sum, ?), (Use $sum)>;
  def Dot # ConstantToRight
      : Fold<(Op AnyConstant:$c, $x, $sum, $clamp), (Op $x, $c, $sum, $clamp),
             where = [(not (is_constant $x))]> {
    let Allow = [StrictFPCalls, StrictFPResult];
  }
  def Dot # PlusConstant : DotPlusConstant<Op, (Op $a, $b)>;
}

foreach Dot = ["Sudot4", "Sudot8"] in {
  defvar Op = !cast<Intrinsic>("int_amdgcn_" # !tolower(Dot));
  def Dot # PlusConstant
      : DotPlusConstant<Op, (Op $a_signed, $a, $b_signed, $b)>;
}

def PrngOfPoison : Fold<(int_amdgcn_prng_b32 Poison), (Use Poison)>;
def PrngOfUndef : Fold<(int_amdgcn_prng_b32 Undef), (Use Undef)>;

} // TriedInOrder, Allow

def : Waiver<PrngOfUndef, "The shift register can step back from any number, "
                          "but the prover does not find that inverse.">;
