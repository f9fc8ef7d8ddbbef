//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the intrinsics that compute with integers and pointers.
//
//===----------------------------------------------------------------------===//

def LowFiveBitsClear
    : Criterion<(lanes APInt:$Width), (icmp_eq (and $Width, 31), 0)>;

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
class SegmentOfUndef<Intrinsic op, Fold ofPoison>
    : Fold<(op Undef), (Use Undef), allow = [StrictFPCalls],
           after = [ofPoison]>;

def IsSharedOfUndef
    : SegmentOfUndef<int_amdgcn_is_shared, IsSharedOfPoison>;
def IsPrivateOfUndef
    : SegmentOfUndef<int_amdgcn_is_private, IsPrivateOfPoison>;

def MakeBufferRsrcOfPoison
    : Fold<(int_amdgcn_make_buffer_rsrc Poison, ?, ?, ?), (Use Poison),
         allow = [StrictFPCalls]>;

//===--- Bit fields of a constant size ------------------------------------===//

// A count of bits, as the instruction reads it for an operand of `Size` bits.
def WrappedCount : Formula<llvm_i32_ty, (lanes APInt:$Count, APInt:$Size),
                              (and $Count, (sub $Size, 1))>;
def AsShift : Formula<llvm_anyint_ty, (lanes APInt:$Count),
                         (zext_or_trunc $Count)>;
def BitsAbove : Formula<llvm_anyint_ty,
    (lanes APInt:$Offset, APInt:$Width, APInt:$Size),
    (zext_or_trunc (sub $Size, (add $Offset, $Width)))>;
def BitsBeside : Formula<llvm_anyint_ty, (lanes APInt:$Width, APInt:$Size),
                            (zext_or_trunc (sub $Size, $Width))>;

defvar FieldSource = (Scalar (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x));

class OfField<dag call, dag result, list<dag> guards,
                  list<Statement> earlier, dag operands>
    : Fold<call, result, where = guards, after = earlier, sample = operands,
           allow = [StrictFPCalls]>;

class MaskWidth<Intrinsic op, list<Statement> earlier>
    : OfField<(op FieldSource, ?, Literal:$width),
                  (SetOperand $width, (WrappedCount $width, (width_of $x))), [],
                  earlier, (example 33:$width)>;
class MaskOffset<Intrinsic op, Fold earlier>
    : OfField<(op FieldSource, Literal:$offset, ?),
                  (SetOperand $offset, (WrappedCount $offset, (width_of $x))),
                  [], [earlier], (example 33:$offset)>;

defvar IsInWord = (all (icmp_ult $offset, (width_of $x)),
                       (icmp_ult (sub $width, 1), (sub (width_of $x), 1)));

class ToShift<Intrinsic op, PlainInstruction down, Fold earlier>
    : OfField<(op FieldSource, Literal:$offset, Literal:$width),
                  (down $x, (AsShift $offset)),
                  [IsInWord, (icmp_uge (add $offset, $width), (width_of $x))],
                  [earlier], (example 30:$offset)>;
class ToShifts<Intrinsic op, PlainInstruction down, Fold earlier>
    : OfField<(op FieldSource, Literal:$offset, Literal:$width),
                  (down (shl $x, (BitsAbove $offset, $width, (width_of $x))),
                        (BitsBeside $width, (width_of $x))),
                  [IsInWord, (icmp_ult (add $offset, $width), (width_of $x))],
                  [earlier], (example)>;

def UbfeMaskWidth
    : MaskWidth<int_amdgcn_ubfe, [UbfeOfZeroWidth, UbfeOfWrappedWidth]>;
def UbfeMaskOffset : MaskOffset<int_amdgcn_ubfe, UbfeMaskWidth>;
def UbfeToShift : ToShift<int_amdgcn_ubfe, lshr, UbfeMaskOffset>;
def UbfeToShifts : ToShifts<int_amdgcn_ubfe, lshr, UbfeToShift>;

def SbfeMaskWidth
    : MaskWidth<int_amdgcn_sbfe, [SbfeOfZeroWidth, SbfeOfWrappedWidth]>;
def SbfeMaskOffset : MaskOffset<int_amdgcn_sbfe, SbfeMaskWidth>;
def SbfeToShift : ToShift<int_amdgcn_sbfe, ashr, SbfeMaskOffset>;
def SbfeToShifts : ToShifts<int_amdgcn_sbfe, ashr, SbfeToShift>;

//===--- The rest ---------------------------------------------------------===//

class DotWithZero<Intrinsic op>
    : Fold<(op (EitherOrder ?, Zero), $sum, ?), (Use $sum),
           allow = [StrictFPCalls]>;

def Udot2OfZero : DotWithZero<int_amdgcn_udot2>;
def Sdot2OfZero : DotWithZero<int_amdgcn_sdot2>;
def Udot4OfZero : DotWithZero<int_amdgcn_udot4>;
def Sdot4OfZero : DotWithZero<int_amdgcn_sdot4>;
def Udot8OfZero : DotWithZero<int_amdgcn_udot8>;
def Sdot8OfZero : DotWithZero<int_amdgcn_sdot8>;

def PrngOfPoison
    : Fold<(int_amdgcn_prng_b32 Poison), (Use Poison), allow = [StrictFPCalls]>;
def PrngOfUndef : Fold<(int_amdgcn_prng_b32 Undef), (Use Zero),
                          allow = [StrictFPCalls], after = [PrngOfPoison]>;
