//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The generic intrinsics that a rule is likely to match or build.
//
//===----------------------------------------------------------------------===//

let Source = "LLVM Language Reference", Elements = [1, 2, 3, 4] in {
  let Types = [llvm_half_ty, llvm_bfloat_ty, llvm_float_ty, llvm_double_ty] in {
    def : Meaning<(int_fabs $x), (fabs $x)>;
    def : Meaning<(int_copysign $x, $y), (copysign $x, $y)>;
    def : Meaning<(int_floor $x), (floor $x)>;
    def : Meaning<(int_sqrt $x), (fsqrt $x)>;
    def : Meaning<(int_fma $x, $y, $z), (fma $x, $y, $z)>;
  }

  let Types = [llvm_i1_ty, llvm_i8_ty, llvm_i16_ty, llvm_i32_ty,
               llvm_i64_ty] in {
    def : Meaning<(int_umin $x, $y), (umin $x, $y)>;
    def : Meaning<(int_umax $x, $y), (umax $x, $y)>;
    def : Meaning<(int_smin $x, $y), (smin $x, $y)>;
    def : Meaning<(int_smax $x, $y), (smax $x, $y)>;
    def : Meaning<(int_ctpop $x), (zext_or_trunc (ctpop $x))>;
  }

  let Types = [llvm_half_ty, llvm_bfloat_ty, llvm_float_ty, llvm_double_ty] in
  def : Meaning<(int_is_fpclass $x, $mask),
                (icmp_ne (and (ClassBitOf $x), (element $mask, 0)), 0)>;
}
