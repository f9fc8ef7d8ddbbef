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

// A lane that is masked off keeps $old, and so does one whose source lane is
// missing, unless $bound_ctrl asks for zero.
class UpdateDpp<list<LLVMType> types, ConstantOperand zero>
    : Meaning<(int_amdgcn_update_dpp $old, $x, $control, $rows, $banks,
                                     $bound_ctrl),
        (select (i1 (trunc (and (lshr $rows, (lshr (lane_id):$lane, 4)),
                                (lshr $banks, (and (lshr $lane, 2), 3))))),
                (from_lane $x, (Unknown<"dpp_source"> $control, $lane),
                           (select $bound_ctrl, zero, $old)),
                $old)> {
  let Types = types;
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
  def : Meaning<(int_amdgcn_ballot $x),
                (wave_or (select $x, (shl 1, (zext_or_trunc (lane_id))), 0))>;

  def : Meaning<(int_amdgcn_wqm_vote $x),
                JoinTerms<or, !foreach(Other, [0, 1, 2, 3],
                    (from_lane $x, (xor (lane_id), Other), False))>.Term>;

  let PropagatesPoison = false in {
    let Types = LaneTypes in {
      def : Meaning<(int_amdgcn_readfirstlane $x),
                    (from_lane $x, (first_lane), $x)>;
      def : Meaning<(int_amdgcn_readlane $x, $lane),
          (select (wave_or (icmp_ne $lane,
                                    (from_lane $lane, (first_lane), $lane))),
                  StaleValue,
                  (from_lane $x, (and $lane, (sub (wave_size), 1)),
                             (from_lane StaleValue, (first_lane), $x)))>;
      def : Meaning<(int_amdgcn_permlane64 $x),
                    (select (icmp_eq (wave_size), 32), $x,
                            (from_lane $x, (xor (lane_id), 32), StaleValue))>;
    }
    def : UpdateDpp<[llvm_i16_ty, llvm_i32_ty, llvm_i64_ty], Zero>;
    def : UpdateDpp<[llvm_half_ty, llvm_bfloat_ty, llvm_float_ty,
                     llvm_double_ty], PosZeroFP>;
    def : UpdateDpp<[llvm_ptr_ty], NullPtr>;
  }
}
