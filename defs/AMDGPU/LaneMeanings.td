//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the operations that involve other lanes compute.
//
//===----------------------------------------------------------------------===//

def : LanesInWave<(select IsWave32, 32, 64)>;

// What a lane gets from one that is not active: whatever its register holds.
defvar StaleValue = (select Undef, Undef, $x);

defvar LaneTypes = [llvm_i16_ty, llvm_i32_ty, llvm_i64_ty, llvm_half_ty,
                    llvm_bfloat_ty, llvm_float_ty, llvm_double_ty, llvm_ptr_ty];

defvar ChosenLanesDiffer =
    (wave_or (icmp_ne (and $lane, (sub (wave_size), 1)):$chosen,
                      (from_lane $chosen, (first_lane), $chosen)));

// $old is kept only where the source lane is not active, and neither flag says
// what to take instead.
class PermlaneMeaning<dag call, dag source, list<LLVMType> types,
                      ConstantOperand zero>
    : Meaning<call, (from_lane $x, source,
                               (select $fetch_inactive, Undef,
                                       (select $bound_ctrl, zero, $old)))> {
  let Types = types;
}

// A bit for each active lane in which `holds` is true.
class LaneMaskMeaning<dag call, dag holds>
    : Meaning<call,
              (wave_or (select holds, (shl 1, (zext_or_trunc (lane_id))), 0))>;

// The lane that a control names within a quad or a row of 16, or -1 where it
// shifts out of the row. The controls that cross rows are left open.
def DppSource : Formula<llvm_i32_ty, (elements APInt:$Control, APInt:$Lane),
    (select (icmp_ult (i32 $Control), 0x100),
            (or (and (i32 $Lane), -4),
                (and (lshr $Control, (shl (and $Lane, 3), 1)), 3)),
    (select (icmp_ult (sub $Control, 0x101), 15),
            (select (icmp_ult (add (and $Lane, 15):$place,
                                   (and $Control, 15):$count), 16),
                    (add $Lane, $count), -1),
    (select (icmp_ult (sub $Control, 0x111), 15),
            (select (icmp_uge $place, $count), (sub $Lane, $count), -1),
    (select (icmp_ult (sub $Control, 0x121), 15),
            (or (and $Lane, -16):$row, (and (sub $place, $count), 15)),
    (select (icmp_eq $Control, 0x140), (xor $Lane, 15),
    (select (icmp_eq $Control, 0x141), (xor $Lane, 7),
    (select (icmp_ult (sub $Control, 0x150), 16), (or $row, $count),
    (select (icmp_ult (sub $Control, 0x160), 16), (xor $Lane, $count),
            (Unknown<"dpp_source"> $Control, $Lane)))))))))>;

// A lane that is masked off keeps $old, and so does one whose source lane is
// missing, unless $bound_ctrl asks for zero.
class UpdateDpp<list<LLVMType> types, ConstantOperand zero>
    : Meaning<(int_amdgcn_update_dpp $old, $x, $control, $rows, $banks,
                                     $bound_ctrl),
        (select (i1 (trunc (and (lshr $rows, (lshr (lane_id):$lane, 4)),
                                (lshr $banks, (and (lshr $lane, 2), 3))))),
                (from_lane $x, (DppSource $control, $lane),
                           (select $bound_ctrl, zero, $old)),
                $old)> {
  let Types = types;
  let MovesAnyType = true;
}

let Source = "LLVM's IntrinsicsAMDGPU.td, and AMD's instruction set guides" in {
  def : Meaning<(int_amdgcn_wavefrontsize), (wave_size)>;
  def : Meaning<(int_amdgcn_kill $stays_alive), (not $stays_alive)>;

  defvar LanesBelow = (i64 (sub (shl 1, (zext (lane_id))), 1));
  def : Meaning<(int_amdgcn_mbcnt_lo $mask, $sum),
                (add (ctpop (and $mask, (low_half LanesBelow))), $sum)>;
  def : Meaning<(int_amdgcn_mbcnt_hi $mask, $sum),
                (add (ctpop (and $mask, (high_half LanesBelow))), $sum)>;

  let Types = [llvm_i32_ty, llvm_i64_ty] in
  def : LaneMaskMeaning<(int_amdgcn_ballot $x), (Use $x)>;

  let Types = [llvm_i1_ty, llvm_i8_ty, llvm_i16_ty, llvm_i32_ty,
               llvm_i64_ty] in
  def : LaneMaskMeaning<(int_amdgcn_icmp $a, $b, $code),
      (select (IsIntPredicate $code), (compare_ints $a, $b, $code), Undef)>;
  let Types = [llvm_i32_ty, llvm_i64_ty, llvm_half_ty, llvm_float_ty,
               llvm_double_ty] in
  def : LaneMaskMeaning<(int_amdgcn_fcmp $a, $b, $code),
      (select (IsFloatPredicate $code), (compare_floats $a, $b, $code), Undef)>;

  def : Meaning<(int_amdgcn_wqm_vote $x),
                JoinTerms<or, !foreach(Other, [0, 1, 2, 3],
                    (from_lane $x, (xor (lane_id), Other), False))>.Term>;

  let PropagatesPoison = false in {
    let Types = LaneTypes, MovesAnyType = true in {
      def : Meaning<(int_amdgcn_readfirstlane $x),
                    (from_lane $x, (first_lane), $x)>;
      def : Meaning<(int_amdgcn_readlane $x, $lane),
          (select ChosenLanesDiffer, StaleValue,
                  (from_lane $x, $chosen,
                             (from_lane StaleValue, (first_lane), $x)))>;
      def : Meaning<(int_amdgcn_writelane $x, $lane, $old),
          (select ChosenLanesDiffer, StaleValue,
                  (select (icmp_eq $chosen, (lane_id)),
                          (from_lane $x, (first_lane), $x), $old))>;
      def : Meaning<(int_amdgcn_permlane64 $x),
                    (select (icmp_eq (wave_size), 32), $x,
                            (from_lane $x, (xor (lane_id), 32), StaleValue))>;
    }
    def : UpdateDpp<[llvm_i16_ty, llvm_i32_ty, llvm_i64_ty], Zero>;
    def : UpdateDpp<[llvm_half_ty, llvm_bfloat_ty, llvm_float_ty,
                     llvm_double_ty], PosZeroFP>;
    def : UpdateDpp<[llvm_ptr_ty], NullPtr>;

    let MovesAnyType = true in
    foreach Op = [int_amdgcn_permlane16, int_amdgcn_permlanex16] in {
      defvar Call = (Op $old, $x, $low, $high, $fetch_inactive, $bound_ctrl);
      defvar Choice = (Unknown<!cast<string>(Op)> $low, $high, (lane_id));
      def : PermlaneMeaning<Call, Choice, [llvm_i32_ty, llvm_i64_ty], Zero>;
      def : PermlaneMeaning<Call, Choice, [llvm_float_ty, llvm_double_ty],
                            PosZeroFP>;
    }
    foreach Op = [int_amdgcn_permlane16_var, int_amdgcn_permlanex16_var] in
      def : PermlaneMeaning<
          (Op $old, $x, $choice, $fetch_inactive, $bound_ctrl),
          (Unknown<!cast<string>(Op)> $choice, (lane_id)), [], Zero>;

    // In a wave of 64, some processors stay within each half of it.
    def : Meaning<(int_amdgcn_ds_bpermute $address, $x),
        (from_lane $x, (select (Unknown<"permutes_within_32_lanes">),
                               (or (and (lshr $address, 2):$index, 31),
                                   (and (lane_id), 32)),
                               (and $index, (sub (wave_size), 1))), 0)>;
  }
}
