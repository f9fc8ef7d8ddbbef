//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the integer and bit operations compute.
//
//===----------------------------------------------------------------------===//

defvar GuideForInstruction =
    "AMD's instruction set guides, under the instruction's name";
defvar SelectedByLLC = "IR for which llc selects the instruction";
defvar GocEmulator = "the emulator bjacob/goc and CLRX's GCN manual";

def BothWords : Formula<llvm_i64_ty, (elements APInt:$High, APInt:$Low),
    (or (shl (zext (i32 $High)), 32), (zext (i32 $Low)))>;

// 0 to 7 pick a byte, 8 to 11 spread the sign of a 16-bit half, 12 gives zeros,
// and the rest ones.
def PermutedByte : Formula<llvm_i64_ty, (elements APInt:$Bytes, APInt:$Pick),
    (and (select (icmp_ult $Pick, 8), (lshr $Bytes, (shl $Pick, 3)),
         (select (icmp_ult $Pick, 12),
                 (BitField $Bytes, (add (shl (sub $Pick, 8), 4), 15), 1, True),
         (select (icmp_eq $Pick, 12), 0, -1))), 255)>;

def PermutedWord : Formula<llvm_i32_ty,
    (elements APInt:$High, APInt:$Low, APInt:$Picks),
    (trunc JoinTerms<or, !foreach(Start, [0, 8, 16, 24],
        (shl (PermutedByte (BothWords $High, $Low),
                           (BitField $Picks, Start, 8, False)), Start))>.Term)>;

// The bits at which the operands spell `Row`, if the table has that row.
def TableRow : Formula<llvm_anyint_ty,
    (elements APInt:$A, APInt:$B, APInt:$C, APInt:$Table, APInt:$Row),
    (select (icmp_eq (and (lshr (i32 $Table), $Row), 1), 0), 0,
            (and (select (icmp_eq (and $Row, 4), 0), (xor $A, -1), $A),
            (and (select (icmp_eq (and $Row, 2), 0), (xor $B, -1), $B),
                 (select (icmp_eq (and $Row, 1), 0), (xor $C, -1), $C))))>;

// A masked difference skips a field in which the reference is zero.
def FieldDistance : Formula<llvm_i64_ty,
    (elements APInt:$A, APInt:$Reference, APInt:$Start, APInt:$Size,
           APInt:$Masked),
    (select (all (icmp_eq (BitField $Reference, $Start, $Size, False):$Y, 0),
                 $Masked), 0,
            (sub (umax (BitField $A, $Start, $Size, False):$X, $Y),
                 (umin $X, $Y)))>;

def ByteDistances : Formula<llvm_i32_ty,
    (elements APInt:$A, APInt:$Reference, APInt:$Masked),
    (trunc JoinTerms<add, !foreach(Start, [0, 8, 16, 24],
        (FieldDistance $A, $Reference, Start, 8, $Masked))>.Term)>;

defvar FieldStart =
    (zext_or_trunc (and $offset, (sub (bit_width $x), 1):$top));
defvar FieldSize = (zext_or_trunc (and $width, $top));
defvar UnsignedField = (and (lshr $x, FieldStart), (sub (shl 1, FieldSize), 1));
defvar SignedField =
    (ashr (shl (ashr $x, FieldStart),
               (sub (zext_or_trunc (bit_width $x)), FieldSize):$rest), $rest);

let Source = GuideForInstruction in {

//===--- Multiplies of 24 bits --------------------------------------------===//

multiclass Multiply24<Intrinsic low, Intrinsic high, ConstantOperand isSigned> {
  defvar Product = (mul (BitField $a, 0, 24, isSigned),
                        (BitField $b, 0, 24, isSigned));
  let Types = [llvm_i32_ty, llvm_i64_ty] in
  def : Meaning<(low $a, $b), (zext_or_trunc Product)>;
  def : Meaning<(high $a, $b), (high_half Product)>;
}

let CheckedAgainst = SelectedByLLC in {
  defm : Multiply24<int_amdgcn_mul_u24, int_amdgcn_mulhi_u24, False>;
  defm : Multiply24<int_amdgcn_mul_i24, int_amdgcn_mulhi_i24, True>;
}

//===--- Bits and bytes ---------------------------------------------------===//

// The backend selects no call for i64. It is read as LLVM's tests read it.
let Types = [llvm_i32_ty, llvm_i64_ty],
    CheckedAgainst = "LLVM's InstCombine and what llc makes of constants" in {
  def : Meaning<(int_amdgcn_ubfe $x, $offset, $width), UnsignedField>;
  def : Meaning<(int_amdgcn_sbfe $x, $offset, $width), SignedField>;
}

let Types = [llvm_i32_ty],
CheckedAgainst = "gem5 and the emulator bjacob/goc" in
def : Meaning<(int_amdgcn_sffbh $x),
              (select (icmp_eq (xor $x, (ashr $x, 31)):$unlike_sign, 0), -1,
                      (ctlz $unlike_sign))>;

let CheckedAgainst = "LLVM's constant folding" in
def : Meaning<(int_amdgcn_perm $high, $low, $picks),
              (PermutedWord $high, $low, $picks)>;

// The guides differ on whether two bits of the count are read, or five.
let CheckedAgainst = GocEmulator in
def : Meaning<(int_amdgcn_alignbyte $high, $low, $count),
    (select (icmp_ult (and $count, 31):$bytes, 4),
            (trunc (lshr (BothWords $high, $low), (zext (shl $bytes, 3)))),
            (Unknown<"alignbyte"> $high, $low, $count))>;

let CheckedAgainst = "gem5 and CLRX's GCN manual" in
def : Meaning<(int_amdgcn_lerp $a, $b, $round),
    (trunc JoinTerms<or, !foreach(Start, [0, 8, 16, 24],
        (shl (lshr (add (add (BitField $a, Start, 8, False),
                             (BitField $b, Start, 8, False)),
                        (BitField $round, Start, 1, False)), 1),
             Start))>.Term)>;

let Types = [llvm_i16_ty, llvm_i32_ty],
    CheckedAgainst = SelectedByLLC # ", and tinygrad's emulator" in
def : Meaning<(int_amdgcn_bitop3 $a, $b, $c, $table),
    JoinTerms<or, !foreach(Row, !range(8),
                           (TableRow $a, $b, $c, $table, Row))>.Term>;

let CheckedAgainst = GocEmulator in {

def : Meaning<(int_amdgcn_cvt_pk_u16 $a, $b),
    (select (icmp_eq (element_index), 0),
            (element (trunc (umin $a, 65535)), 0),
            (element (trunc (umin $b, 65535)), 0))>;
def : Meaning<(int_amdgcn_cvt_pk_i16 $a, $b),
    (select (icmp_eq (element_index), 0),
            (element (trunc (smax (smin $a, 32767), -32768)), 0),
            (element (trunc (smax (smin $b, 32767), -32768)), 0))>;

//===--- Sums of absolute differences -------------------------------------===//

def : Meaning<(int_amdgcn_sad_u8 $a, $b, $sum),
              (add (ByteDistances $a, $b, False), $sum)>;
def : Meaning<(int_amdgcn_msad_u8 $a, $b, $sum),
              (add (ByteDistances $a, $b, True), $sum)>;
def : Meaning<(int_amdgcn_sad_hi_u8 $a, $b, $sum),
              (add (shl (ByteDistances $a, $b, False), 16), $sum)>;
def : Meaning<(int_amdgcn_sad_u16 $a, $b, $sum),
              (add (trunc (add (FieldDistance $a, $b, 0, 16, False),
                               (FieldDistance $a, $b, 16, 16, False))), $sum)>;

// Four sums, each over a window that starts one byte further into $a.
class QuadDistances<Intrinsic op, ConstantOperand masked>
    : Meaning<(op $a, $b, $sums), JoinTerms<or, !foreach(I, [0, 1, 2, 3],
        (shl (and (add (zext (ByteDistances (lshr $a, !mul(I, 8)), $b, masked)),
                       (lshr $sums, !mul(I, 16))), 65535), !mul(I, 16)))>.Term>;

def : QuadDistances<int_amdgcn_qsad_pk_u16_u8, False>;
def : QuadDistances<int_amdgcn_mqsad_pk_u16_u8, True>;
def : Meaning<(int_amdgcn_mqsad_u32_u8 $a, $b, $sums),
    (add (ByteDistances (lshr (element $a, 0), (zext (shl (element_index), 3))),
                        (element $b, 0), True), $sums)>;

} // CheckedAgainst
} // Source

def : Meaning<(int_amdgcn_prng_b32 $x),
              (xor (shl $x, 1), (and (ashr $x, 31), 197)), GuideForInstruction>;

//===--- Dot products -----------------------------------------------------===//

def AddUnsigned : Formula<llvm_i32_ty,
    (elements APInt:$Dot, APInt:$Sum, APInt:$Clamp),
    (trunc (select $Clamp, (umin (add (i64 $Dot), (zext $Sum)):$Exact,
                                 0xffffffff), $Exact))>;
def AddSigned : Formula<llvm_i32_ty,
    (elements APInt:$Dot, APInt:$Sum, APInt:$Clamp),
    (trunc (select $Clamp, (smax (smin (add (i64 $Dot), (sext $Sum)):$Exact,
                                       0x7fffffff), -2147483648), $Exact))>;

multiclass PackedDots<int size, Intrinsic u, Intrinsic s, Intrinsic mixed> {
  def : Meaning<(u $a, $b, $sum, $clamp),
      (AddUnsigned PackedDot<size, (Use False), (Use False)>.Term,
                   $sum, $clamp)>;
  def : Meaning<(s $a, $b, $sum, $clamp),
      (AddSigned PackedDot<size, (Use True), (Use True)>.Term, $sum, $clamp)>;
  def : Meaning<(mixed $a_signed, $a, $b_signed, $b, $sum, $clamp),
      (AddSigned PackedDot<size, (Use $a_signed), (Use $b_signed)>.Term,
                 $sum, $clamp)>;
}

let Source = "LLVM's IntrinsicsAMDGPU.td, and AMD's guides for the clamp",
    CheckedAgainst = SelectedByLLC # ", Mesa and the emulator bjacob/goc" in {
  def : Meaning<(int_amdgcn_udot2 $a, $b, $sum, $clamp),
      (AddUnsigned (sum_of_elements (mul (zext $a), (zext $b))), $sum, $clamp)>;
  def : Meaning<(int_amdgcn_sdot2 $a, $b, $sum, $clamp),
      (AddSigned (sum_of_elements (mul (sext $a), (sext $b))), $sum, $clamp)>;
  defm : PackedDots<8, int_amdgcn_udot4, int_amdgcn_sdot4, int_amdgcn_sudot4>;
  defm : PackedDots<4, int_amdgcn_udot8, int_amdgcn_sdot8, int_amdgcn_sudot8>;
}

//===--- Pointers ---------------------------------------------------------===//

class InAperture<Intrinsic op, string aperture>
    : Meaning<(op $pointer),
              (icmp_eq (and (address $pointer), 0xFFFFFFFF00000000),
                       (shl (zext (umax (i32 (Unknown<aperture>)), 1)), 32)),
              "How LLVM's backend lowers it. No aperture holds flat null.">;

def : InAperture<int_amdgcn_is_shared, "shared_aperture">;
def : InAperture<int_amdgcn_is_private, "private_aperture">;

let Types = [llvm_ptr_ty, LLVMQualPointerType<1>, LLVMQualPointerType<4>,
             LLVMQualPointerType<7>, LLVMQualPointerType<8>] in
def : Meaning<(int_amdgcn_make_buffer_rsrc $base, $stride, $size, $flags),
              (Unknown<"resource"> $base, $stride, $size, $flags),
              "LLVM's IntrinsicsAMDGPU.td">;
