//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the intrinsics that compute with integers and pointers.
//
//===----------------------------------------------------------------------===//

multiclass BitFieldExtract<Intrinsic op> {
  def OfPoison : Fold<(op Poison, ?, ?), (Use Poison)>;
  let After = [!cast<Fold>(NAME # "OfPoison")] in {
    def OfZeroWidth : Fold<(op ?, ?, Zero), (Use Zero)>;
    let Example = (example 32:$width) in
    def OfWrappedWidth
        : Fold<(op (OfType<llvm_i32_ty> ?), ?, Literal:$width), (Use Zero),
               where = [(LowFiveBitsClear $width)],
               reason = "The instruction reads five bits of the width.">;
  }
}

defm Ubfe : BitFieldExtract<int_amdgcn_ubfe>;
defm Sbfe : BitFieldExtract<int_amdgcn_sbfe>;

multiclass SegmentTest<Intrinsic op> {
  let Allow = [StrictFPCalls] in {
    def OfPoison : Fold<(op Poison), (Use Poison)>;
    def OfNull : Fold<(op NullPtr), (Use False)>;
  }
}

defm IsShared : SegmentTest<int_amdgcn_is_shared>;
defm IsPrivate : SegmentTest<int_amdgcn_is_private>;

// Some pointers are in the segment and some are not.
class ISemSegmentOfUndef<Intrinsic op, Fold ofPoison>
    : Fold<(op Undef), (Use Undef), allow = [StrictFPCalls],
           after = [ofPoison]>;

defvar IsSharedOfUndef =
    ISemSegmentOfUndef<int_amdgcn_is_shared, IsSharedOfPoison>;
defvar IsPrivateOfUndef =
    ISemSegmentOfUndef<int_amdgcn_is_private, IsPrivateOfPoison>;

defvar MakeBufferRsrcOfPoison =
    Fold<(int_amdgcn_make_buffer_rsrc Poison, ?, ?, ?), (Use Poison),
         allow = [StrictFPCalls]>;

//===--- Bit fields of a constant size ------------------------------------===//

// A count of bits, as the instruction reads it for an operand of `Size` bits.
defvar WrappedCount = Formula<llvm_i32_ty, (lanes APInt:$Count, APInt:$Size),
                              (and $Count, (sub $Size, 1))>;
defvar AsShift = Formula<llvm_anyint_ty, (lanes APInt:$Count),
                         (zext_or_trunc $Count)>;
defvar BitsAbove = Formula<llvm_anyint_ty,
    (lanes APInt:$Offset, APInt:$Width, APInt:$Size),
    (zext_or_trunc (sub $Size, (add $Offset, $Width)))>;
defvar BitsBeside = Formula<llvm_anyint_ty, (lanes APInt:$Width, APInt:$Size),
                            (zext_or_trunc (sub $Size, $Width))>;

defvar FieldSource = (Scalar (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x));

class ISemOfField<dag call, dag result, list<dag> guards,
                  list<Statement> earlier, dag operands>
    : Fold<call, result, where = guards, after = earlier, sample = operands,
           allow = [StrictFPCalls]>;

class ISemMaskWidth<Intrinsic op, list<Statement> earlier>
    : ISemOfField<(op FieldSource, ?, Literal:$width),
                  (SetOperand $width, (WrappedCount $width, (width_of $x))), [],
                  earlier, (example 33:$width)>;
class ISemMaskOffset<Intrinsic op, Fold earlier>
    : ISemOfField<(op FieldSource, Literal:$offset, ?),
                  (SetOperand $offset, (WrappedCount $offset, (width_of $x))),
                  [], [earlier], (example 33:$offset)>;

defvar IsInWord = (all (icmp_ult $offset, (width_of $x)),
                       (icmp_ult (sub $width, 1), (sub (width_of $x), 1)));

class ISemToShift<Intrinsic op, PlainInstruction down, Fold earlier>
    : ISemOfField<(op FieldSource, Literal:$offset, Literal:$width),
                  (down $x, (AsShift $offset)),
                  [IsInWord, (icmp_uge (add $offset, $width), (width_of $x))],
                  [earlier], (example 30:$offset)>;
class ISemToShifts<Intrinsic op, PlainInstruction down, Fold earlier>
    : ISemOfField<(op FieldSource, Literal:$offset, Literal:$width),
                  (down (shl $x, (BitsAbove $offset, $width, (width_of $x))),
                        (BitsBeside $width, (width_of $x))),
                  [IsInWord, (icmp_ult (add $offset, $width), (width_of $x))],
                  [earlier], (example)>;

defvar UbfeMaskWidth =
    ISemMaskWidth<int_amdgcn_ubfe, [UbfeOfZeroWidth, UbfeOfWrappedWidth]>;
defvar UbfeMaskOffset = ISemMaskOffset<int_amdgcn_ubfe, UbfeMaskWidth>;
defvar UbfeToShift = ISemToShift<int_amdgcn_ubfe, lshr, UbfeMaskOffset>;
defvar UbfeToShifts = ISemToShifts<int_amdgcn_ubfe, lshr, UbfeToShift>;

defvar SbfeMaskWidth =
    ISemMaskWidth<int_amdgcn_sbfe, [SbfeOfZeroWidth, SbfeOfWrappedWidth]>;
defvar SbfeMaskOffset = ISemMaskOffset<int_amdgcn_sbfe, SbfeMaskWidth>;
defvar SbfeToShift = ISemToShift<int_amdgcn_sbfe, ashr, SbfeMaskOffset>;
defvar SbfeToShifts = ISemToShifts<int_amdgcn_sbfe, ashr, SbfeToShift>;

//===--- The rest ---------------------------------------------------------===//

class ISemDotWithZero<Intrinsic op>
    : Fold<(op (EitherOrder ?, Zero), $sum, ?), (Use $sum),
           allow = [StrictFPCalls]>;

defvar Udot2OfZero = ISemDotWithZero<int_amdgcn_udot2>;
defvar Sdot2OfZero = ISemDotWithZero<int_amdgcn_sdot2>;
defvar Udot4OfZero = ISemDotWithZero<int_amdgcn_udot4>;
defvar Sdot4OfZero = ISemDotWithZero<int_amdgcn_sdot4>;
defvar Udot8OfZero = ISemDotWithZero<int_amdgcn_udot8>;
defvar Sdot8OfZero = ISemDotWithZero<int_amdgcn_sdot8>;

defvar PrngOfPoison =
    Fold<(int_amdgcn_prng_b32 Poison), (Use Poison), allow = [StrictFPCalls]>;
defvar PrngOfUndef = Fold<(int_amdgcn_prng_b32 Undef), (Use Zero),
                          allow = [StrictFPCalls], after = [PrngOfPoison]>;
