//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the conversions. Their meanings fold constants.
//
//===----------------------------------------------------------------------===//

def HalfTowardZero : Formula<llvm_half_ty, (elements APFloat:$X),
    (select (is_nan $X), (from_bits (i16 0x7E00)), (fptrunc_toward_zero $X))>;

let TriedInOrder = true, Allow = [StrictFPCalls] in {
  def CvtPkrtzOfPoison
      : Fold<(int_amdgcn_cvt_pkrtz Poison, Poison), (Use Poison)>;
  def CvtPknormI16OfPoison
      : Fold<(int_amdgcn_cvt_pknorm_i16 Poison, Poison), (Use Poison)>;
  def CvtPknormU16OfPoison
      : Fold<(int_amdgcn_cvt_pknorm_u16 Poison, Poison), (Use Poison)>;
  def CvtPkI16OfPoison
      : Fold<(int_amdgcn_cvt_pk_i16 Poison, Poison), (Use Poison)>;
  def CvtPkU16OfPoison
      : Fold<(int_amdgcn_cvt_pk_u16 Poison, Poison), (Use Poison)>;
  def CvtOffOfPoison : Fold<(int_amdgcn_cvt_off_f32_i4 Poison), (Use Poison)>;
  def CvtOffOfUndef : Fold<(int_amdgcn_cvt_off_f32_i4 Undef), (Use PosZeroFP)>;

  // Undef is right only for a conversion that can give every value.
  def CvtPkI16OfUndef : Fold<(int_amdgcn_cvt_pk_i16 Undef, Undef), (Use Undef)>;
  def CvtPkU16OfUndef : Fold<(int_amdgcn_cvt_pk_u16 Undef, Undef), (Use Undef)>;
  def CvtPknormU16OfUndef
      : Fold<(int_amdgcn_cvt_pknorm_u16 Undef, Undef), (Use Undef)>;
  def CvtPkrtzOfUndef
      : Fold<(int_amdgcn_cvt_pkrtz Undef, Undef), (Use PosZeroFP)>;
}

// An operand of cvt.pkrtz whose element of the result is known. Undef is taken
// for zero. Pattern is the call with this operand filled in.
class KnownHalf<string kind, dag call, int index, string name> {
  dag Pattern = !if(!eq(kind, "Half"),
      !setdagarg(call, index, !dag(from_half, ?, [name])),
      !setdagname(!setdagarg(call, index, !cast<ConstantOperand>(kind)), index,
                  name));
  dag Element = !cond(
      !eq(kind, "Half"): !dag(pair, ?, [name]),
      !eq(kind, "Literal"): (pair !dag(HalfTowardZero, ?, [name])),
      !eq(kind, "Poison"): (pair Poison),
      true: (pair PosZeroFP));
}

let TriedInOrder = true in {
  def CvtPkrtzOfHalves
      : Fold<(int_amdgcn_cvt_pkrtz (from_half $a), (from_half $b)),
             (pair $a, $b), where = [(keeps_denormals $a)]>;

  defvar Kinds = ["Half", "Literal", "Poison", "Undef"];
  foreach A = 0...3 in
  foreach B = 0...3 in
  if !and(!gt(!add(A, B), 0), !or(!lt(A, 2), !lt(B, 2))) then {
    defvar First =
        KnownHalf<Kinds[A], (int_amdgcn_cvt_pkrtz:$call ?, ?), 0, "a">;
    defvar Second = KnownHalf<Kinds[B], First.Pattern, 1, "b">;
    def CvtPkrtzOf # Kinds[A] # And # Kinds[B]
        : Fold<Second.Pattern, !con(First.Element, Second.Element),
               where = [(keeps_denormals $call)],
               sample = (example "0x1.0004p0":$a, "0x1.0008p1":$b)>;
  }
}

def : Waiver<CvtPknormU16OfUndef,
             "The float nearest to n / 65535 converts to n, but the meaning "
             "leaves the conversion unknown.">;
