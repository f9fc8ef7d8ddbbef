//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the integer and bit operations compute.
//
//===----------------------------------------------------------------------===//

let Source = "AMD's instruction set guides, under the instruction's name" in {

//===--- Multiplies of 24 bits --------------------------------------------===//

multiclass Multiply24<Intrinsic low, Intrinsic high, ConstantOperand isSigned> {
  defvar Product = (mul (BitField $a, 0, 24, isSigned),
                        (BitField $b, 0, 24, isSigned));
  let Types = [llvm_i32_ty, llvm_i64_ty] in
  def : Meaning<(low $a, $b), (zext_or_trunc Product)>;
  def : Meaning<(high $a, $b), (high_half Product)>;
}

defm : Multiply24<int_amdgcn_mul_u24, int_amdgcn_mulhi_u24, False>;
defm : Multiply24<int_amdgcn_mul_i24, int_amdgcn_mulhi_i24, True>;

//===--- Bits and bytes ---------------------------------------------------===//

let Types = [llvm_i32_ty] in {
  def : Meaning<(int_amdgcn_ubfe $x, $offset, $width),
                (and (lshr $x, (and $offset, 31)),
                     (sub (shl 1, (and $width, 31)), 1))>;
  def : Meaning<(int_amdgcn_sbfe $x, $offset, $width),
                (ashr (shl (ashr $x, (and $offset, 31)),
                           (sub 32, (and $width, 31)):$rest), $rest)>;
  def : Meaning<(int_amdgcn_sffbh $x),
                (select (icmp_eq (xor $x, (ashr $x, 31)):$unlike_sign, 0), -1,
                        (ctlz $unlike_sign))>;
}

defvar BothWords = Formula<llvm_i64_ty, (lanes APInt:$High, APInt:$Low),
    (or (shl (zext (i32 $High)), 32), (zext (i32 $Low)))>;

// 0 to 7 pick a byte, 8 to 11 spread the sign of a 16-bit half, 12 gives zeros,
// and the rest ones.
defvar PermutedByte = Formula<llvm_i64_ty, (lanes APInt:$Bytes, APInt:$Pick),
    (and (select (icmp_ult $Pick, 8), (lshr $Bytes, (shl $Pick, 3)),
         (select (icmp_ult $Pick, 12),
                 (BitField $Bytes, (add (shl (sub $Pick, 8), 4), 15), 1, True),
         (select (icmp_eq $Pick, 12), 0, -1))), 255)>;

def : Meaning<(int_amdgcn_perm $high, $low, $picks),
    (trunc JoinTerms<or, !foreach(Start, [0, 8, 16, 24],
        (shl (PermutedByte (BothWords $high, $low),
                           (BitField $picks, Start, 8, False)), Start))>.Term)>;

// The guides differ on whether two bits of the count are read, or five.
def : Meaning<(int_amdgcn_alignbyte $high, $low, $count),
    (select (icmp_ult (and $count, 31):$bytes, 4),
            (trunc (lshr (BothWords $high, $low), (zext (shl $bytes, 3)))),
            (Unknown<"alignbyte"> $high, $low, $count))>;

def : Meaning<(int_amdgcn_lerp $a, $b, $round),
    (trunc JoinTerms<or, !foreach(Start, [0, 8, 16, 24],
        (shl (lshr (add (add (BitField $a, Start, 8, False),
                             (BitField $b, Start, 8, False)),
                        (BitField $round, Start, 1, False)), 1), Start))>.Term)>;

// Each row of the table adds the bits at which the operands spell its number.
let Types = [llvm_i16_ty, llvm_i32_ty] in
def : Meaning<(int_amdgcn_bitop3 $a, $b, $c, $table),
    JoinTerms<or, !foreach(Row, !range(8),
        (and (trunc (BitField $table, Row, 1, True)),
             (and (xor $a, !if(!and(Row, 4), 0, -1)),
                  (and (xor $b, !if(!and(Row, 2), 0, -1)),
                       (xor $c, !if(!and(Row, 1), 0, -1))))))>.Term>;

def : Meaning<(int_amdgcn_cvt_pk_u16 $a, $b),
    (select (icmp_eq (element_index), 0),
            (element (trunc (umin $a, 65535)), 0),
            (element (trunc (umin $b, 65535)), 0))>;
def : Meaning<(int_amdgcn_cvt_pk_i16 $a, $b),
    (select (icmp_eq (element_index), 0),
            (element (trunc (smax (smin $a, 32767), -32768)), 0),
            (element (trunc (smax (smin $b, 32767), -32768)), 0))>;

//===--- Sums of absolute differences -------------------------------------===//

// A masked difference skips a field in which the reference is zero.
defvar FieldDistance = Formula<llvm_i64_ty,
    (lanes APInt:$A, APInt:$Reference, APInt:$Start, APInt:$Size, APInt:$Masked),
    (select (all (icmp_eq (BitField $Reference, $Start, $Size, False):$Y, 0),
                 $Masked), 0,
            (sub (umax (BitField $A, $Start, $Size, False):$X, $Y),
                 (umin $X, $Y)))>;

defvar ByteDistances = Formula<llvm_i32_ty,
    (lanes APInt:$A, APInt:$Reference, APInt:$Masked),
    (trunc JoinTerms<add, !foreach(Start, [0, 8, 16, 24],
        (FieldDistance $A, $Reference, Start, 8, $Masked))>.Term)>;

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

}

//===--- Dot products -----------------------------------------------------===//

defvar AddUnsigned = Formula<llvm_i32_ty,
    (lanes APInt:$Dot, APInt:$Sum, APInt:$Clamp),
    (trunc (select $Clamp, (umin (add (i64 $Dot), (zext $Sum)):$Exact,
                                 0xffffffff), $Exact))>;
defvar AddSigned = Formula<llvm_i32_ty,
    (lanes APInt:$Dot, APInt:$Sum, APInt:$Clamp),
    (trunc (select $Clamp, (smax (smin (add (i64 $Dot), (sext $Sum)):$Exact,
                                       0x7fffffff), -2147483648), $Exact))>;

multiclass PackedDots<int size, Intrinsic u, Intrinsic s, Intrinsic mixed> {
  def : Meaning<(u $a, $b, $sum, $clamp),
      (AddUnsigned PackedDot<size, (any), (any)>.Term, $sum, $clamp)>;
  def : Meaning<(s $a, $b, $sum, $clamp),
      (AddSigned PackedDot<size, (all), (all)>.Term, $sum, $clamp)>;
  def : Meaning<(mixed $a_signed, $a, $b_signed, $b, $sum, $clamp),
      (AddSigned PackedDot<size, (Use $a_signed), (Use $b_signed)>.Term,
                 $sum, $clamp)>;
}

let Source = "LLVM's IntrinsicsAMDGPU.td, and AMD's guides for the clamp" in {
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
              (all (icmp_ne (high_half (address $pointer)):$high, 0),
                   (icmp_eq $high, (Unknown<aperture>))),
              "How LLVM's backend lowers it. No aperture holds flat null.">;

def : InAperture<int_amdgcn_is_shared, "shared_aperture">;
def : InAperture<int_amdgcn_is_private, "private_aperture">;
