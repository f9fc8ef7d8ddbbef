//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The generic intrinsics that a rule is likely to match or build.
//
//===----------------------------------------------------------------------===//

// Zeros are ordered by sign. Neither operand is a NaN.
def IsLesser : Criterion<(elements APFloat:$A, APFloat:$B),
    (any (fcmp_olt $A, $B), (all (is_negative $A), (not (is_negative $B))))>;

// These two ignore a NaN of either kind.
def LesserNumber : Formula<llvm_anyfloat_ty, (elements APFloat:$A, APFloat:$B),
    (select (is_nan $A), $B,
    (select (any (is_nan $B), (IsLesser $A, $B)), $A, $B))>;
def GreaterNumber : Formula<llvm_anyfloat_ty, (elements APFloat:$A, APFloat:$B),
    (select (is_nan $A), $B,
    (select (any (is_nan $B), (IsLesser $B, $A)), $A, $B))>;

// `givesNaN` says whether a signaling NaN makes the result a NaN.
class ExtremeMeaning<Intrinsic op, Formula pick, ConstantOperand givesNaN>
    : Meaning<(op $x, $y),
        (select (any (all (is_nan $x), (is_nan $y)),
                     (all (any (is_signaling $x), (is_signaling $y)),
                          givesNaN)),
                NaN, (pick (flushed $x), (flushed $y)))>;

let Source = "LLVM Language Reference", Elements = [1, 2, 3, 4] in {
  let Types = [llvm_half_ty, llvm_bfloat_ty, llvm_float_ty, llvm_double_ty] in {
    def : Meaning<(int_fabs $x), (fabs $x)>;
    def : Meaning<(int_copysign $x, $y), (copysign $x, $y)>;
    def : Meaning<(int_floor $x), (floor $x)>;
    def : Meaning<(int_sqrt $x), (fsqrt $x)>;
    def : Meaning<(int_fma $x, $y, $z), (fma $x, $y, $z)>;
    def : ExtremeMeaning<int_minnum, LesserNumber, Undef>;
    def : ExtremeMeaning<int_maxnum, GreaterNumber, Undef>;
    def : ExtremeMeaning<int_minimumnum, LesserNumber, False>;
    def : ExtremeMeaning<int_maximumnum, GreaterNumber, False>;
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
