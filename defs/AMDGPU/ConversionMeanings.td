//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the conversions compute, and the digits that trig.preop looks up.
//
//===----------------------------------------------------------------------===//

let Source = GuideForInstruction in {

// Each element of the result comes from the operand at its index.
defvar OperandOfElement = (select (icmp_eq (element_index), 0),
                                  (element $a, 0), (element $b, 0));

// LLVM lets an operation give a NaN unchanged, although this one quiets it.
defvar SameNaN =
    (from_bits (trunc (or (and (lshr (to_bits $x):$bits, 16), 0x8000),
                          (and (lshr $bits, 13), 0x7FFF))));

let CheckedAgainst = "LLVM's InstCombine", PropagatesPoison = false,
    FoldsIf = [(fcmp_ord $a, $b),
               (not (is_denormal (f16 (fptrunc_toward_zero $a)))),
               (not (is_denormal (f16 (fptrunc_toward_zero $b))))] in
def : Meaning<(int_amdgcn_cvt_pkrtz $a, $b),
    (select (is_nan (Use OperandOfElement):$x),
            (select (all (may_keep_nan), (is_nan (Use SameNaN):$same)),
                    $same, NaN),
            (fptrunc_toward_zero $x))>;

let PropagatesPoison = false in {
  def : Meaning<(int_amdgcn_cvt_pknorm_i16 $a, $b),
                (Unknown<"signed_norm"> OperandOfElement)>;
  def : Meaning<(int_amdgcn_cvt_pknorm_u16 $a, $b),
                (Unknown<"unsigned_norm"> OperandOfElement)>;
}

let CheckedAgainst = "LLVM's InstCombine", IsExact = true in
def : Meaning<(int_amdgcn_cvt_off_f32_i4 $x),
              (fmul (sitofp (ashr (shl $x, 28), 28)), FPValue<"0.0625">)>;

}

// The first 1,184 bits of 2 / pi, 64 at a time, and then zeros.
def LaterBitsOfTwoOverPi : Formula<llvm_i64_ty, (elements APInt:$Index),
    (select (icmp_eq (i64 $Index), 10), 0x9C845F8BBDF9283B,
    (select (icmp_eq $Index, 11), 0x1FF897FFDE05980F,
    (select (icmp_eq $Index, 12), 0xEF2F118B5A0A6D1F,
    (select (icmp_eq $Index, 13), 0x6D367ECF27CB09B7,
    (select (icmp_eq $Index, 14), 0x4F463F669E5FEA2D,
    (select (icmp_eq $Index, 15), 0x7527BAC7EBE5F17B,
    (select (icmp_eq $Index, 16), 0x3D0739F78A5292EA,
    (select (icmp_eq $Index, 17), 0x6BFB5FB11F8D5D08,
    (select (icmp_eq $Index, 18), 0x5603304600000000,
            0)))))))))>;

def BitsOfTwoOverPi : Formula<llvm_i64_ty, (elements APInt:$Index),
    (select (icmp_eq $Index, 0), 0xA2F9836E4E441529,
    (select (icmp_eq $Index, 1), 0xFC2757D1F534DDC0,
    (select (icmp_eq $Index, 2), 0xDB6295993C439041,
    (select (icmp_eq $Index, 3), 0xFE5163ABDEBBC561,
    (select (icmp_eq $Index, 4), 0xB7246E3A424DD2E0,
    (select (icmp_eq $Index, 5), 0x06492EEA09D1921C,
    (select (icmp_eq $Index, 6), 0xFE1DEB1CB129A73E,
    (select (icmp_eq $Index, 7), 0xE88235F52EBB4484,
    (select (icmp_eq $Index, 8), 0xE99C7026B45F7E41,
    (select (icmp_eq $Index, 9), 0x3991D639835339F4,
            (LaterBitsOfTwoOverPi $Index)))))))))))>;

// The 53 bits that follow the first `Skipped`.
def SegmentOfTwoOverPi : Formula<llvm_i64_ty, (elements APInt:$Skipped),
    (lshr (or (shl (BitsOfTwoOverPi (lshr $Skipped, 6):$Word),
                   (and $Skipped, 63):$Bit),
              (lshr (BitsOfTwoOverPi (add $Word, 1)), (sub 64, $Bit))), 11)>;

// The result is those bits at their place in the fraction, times 2^128 for a
// large operand. Only the operand's exponent is read, even in a NaN.
let Types = [llvm_double_ty],
    CheckedAgainst = "LLVM's InstCombine, and captures in bjacob/goc" in
def : Meaning<(int_amdgcn_trig_preop $x, $segment),
    (select (icmp_eq (SegmentOfTwoOverPi
                (add (mul (zext (and $segment, 31)), 53),
                     (sub (umax (and (lshr (to_bits $x), 52), 2047):$size,
                                1077),
                          1077)):$skipped):$digits, 0), PosZeroFP,
    (select (icmp_slt (sub (select (icmp_uge $size, 1968), 1161, 1033),
                           (add $skipped, (zext (ctlz $digits)):$zeros)):$field,
                      -51), PosZeroFP,
    (select (icmp_slt $field, 1),
            (flushed (from_bits (and (Unknown<"trig_preop"> $skipped, $size),
                                     0xFFFFFFFFFFFFF))),
            (from_bits (or (shl $field, 52),
                           (lshr (shl $digits, (add $zeros, 1)), 12)))))),
    GuideForInstruction>;
