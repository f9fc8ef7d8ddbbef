//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the compares that give a mask of lanes. Their last operand is the
// predicate.
//
//===----------------------------------------------------------------------===//

def SwappedPredicate
    : Formula<llvm_i32_ty, (elements APInt:$Code), (swap_predicate $Code)>;

def IsEquality : Criterion<(elements APInt:$Code),
    (any (icmp_eq (i32 $Code), ICMP_EQ), (icmp_eq $Code, ICMP_NE))>;

// For a compare by `Inner`, whose result the equality `Outer` compares with 0.
def CombinedPredicate : Formula<llvm_i32_ty, (elements APInt:$Outer, APInt:$Inner),
    (select (icmp_eq (i32 $Outer), ICMP_NE), $Inner,
            (invert_predicate $Inner))>;

let TriedInOrder = true, Allow = RebuildsLaneCall in {

//===--- Constants --------------------------------------------------------===//

// The backend takes a ballot of 32 bits only in a wave of that size.
multiclass CompareOfConstants<Intrinsic op, BuiltinOperator compare,
                              list<dag> guards, IntValue eq, IntValue ne> {
  defvar Call = (op (Scalar Literal:$a), Literal:$b, $code);
  defvar Holds = (compare $a, $b, $code);
  def NeverHolds : Fold<Call, (Use Zero), where = guards # [(not Holds)],
                        sample = (example ne:$code)>;
  let Where = guards # [Holds], Example = (example eq:$code) in {
    def AlwaysHolds : Fold<(Scalar (i64 Call)), (int_amdgcn_ballot True)>;
    def AlwaysHoldsInWave32 : Fold<
        (Scalar (i32 Call)), (int_amdgcn_ballot True), when = (all IsWave32)>;
  }
}

defm Icmp : CompareOfConstants<int_amdgcn_icmp, compare_ints,
                               [(IsIntPredicate $code)], ICMP_EQ, ICMP_NE>;

// In a strictfp call, a NaN may raise an exception.
let Allow = [RemovingConvergent] in
defm Fcmp : CompareOfConstants<int_amdgcn_fcmp, compare_floats,
    [(IsFloatPredicate $code),
     (any (keeps_denormals $a),
          (not (any (is_denormal $a), (is_denormal $b))))],
    FCMP_OEQ, FCMP_ONE>;

// Left alone, this would meet LLVM's fold, which reads exec at the wrong width.
let Allow = [RemovingConvergent] in
def IcmpAlwaysHoldsInLowHalf
    : Fold<(Scalar (i32 (int_amdgcn_icmp (Scalar Literal:$a), Literal:$b,
                                         $code))),
           (trunc (i64 (int_amdgcn_ballot True))),
           where = [(IsIntPredicate $code), (compare_ints $a, $b, $code)],
           sample = (example ICMP_EQ:$code)>;

def IcmpConstantToRight
    : Fold<(int_amdgcn_icmp AnyConstant:$c, $x, $code),
           (int_amdgcn_icmp $x, $c, (SwappedPredicate $code)),
           where = [(not (is_constant $x)), (IsIntPredicate $code)],
           sample = (example ICMP_SGT:$code)>;
def FcmpConstantToRight
    : Fold<(int_amdgcn_fcmp AnyConstant:$c, $x, $code),
           (int_amdgcn_fcmp $x, $c, (SwappedPredicate $code)),
           where = [(not (is_constant $x)), (IsFloatPredicate $code)],
           sample = (example FCMP_OLT:$code)>;

//===--- A vote on a truth ------------------------------------------------===//

def IcmpZextToNotZero
    : Fold<(int_amdgcn_icmp (zext (i1 ?)):$x, One, ICMP_EQ),
           (int_amdgcn_icmp $x, Zero, ICMP_NE)>;
def IcmpSextToNotZero
    : Fold<(int_amdgcn_icmp (sext (i1 ?)):$x, AllOnes, ICMP_EQ),
           (int_amdgcn_icmp $x, Zero, ICMP_NE)>;

// A vote on the result of a compare becomes a compare of its operands.
multiclass VoteOnCompare<BuiltinOperator extend> {
  defvar Masks = [llvm_i64_ty, llvm_i32_ty];
  defvar VoteOnInts = (Scalar (OfTypes<Masks>
      (int_amdgcn_icmp (extend (compare_ints $a, $b, Literal:$inner)), Zero,
                       $code)));

  // Integers of each range of widths become the legal type at its end.
  foreach Widths = [[2, 16], [17, 32], [33, 64]] in {
    defvar Legal = !cast<ValueType>("i" # Widths[1]);
    defvar IsInRange = (all (icmp_uge (width_of $a), Widths[0]),
                            (icmp_ule (width_of $a), Widths[1]));
    def Unsigned # Legal.Size : Fold<VoteOnInts,
        (int_amdgcn_icmp (Legal (zext_or_trunc $a)), (zext_or_trunc $b),
                         (CombinedPredicate $code, $inner)),
        where = [(IsEquality $code),
                 (all IsInRange, (IsIntPredicate $inner),
                      (not (IsSignedPredicate $inner)))],
        sample = (example ICMP_EQ:$code, ICMP_UGT:$inner, Legal:$a)>;
    def Signed # Legal.Size : Fold<VoteOnInts,
        (int_amdgcn_icmp (Legal (sext_or_trunc $a)), (sext_or_trunc $b),
                         (CombinedPredicate $code, $inner)),
        where = [(IsEquality $code),
                 (all IsInRange, (IsSignedPredicate $inner))],
        sample = (example ICMP_EQ:$code, ICMP_SGT:$inner, Legal:$a)>;
  }

  // The backend cannot select the predicates false and true.
  defvar LegalFloats = [llvm_float_ty, llvm_half_ty, llvm_double_ty];
  def Floats : Fold<
      (Scalar (OfTypes<Masks> (int_amdgcn_icmp
          (extend (compare_floats (OfTypes<LegalFloats> $a), $b,
                                  Literal:$inner)), Zero, $code))),
      (int_amdgcn_fcmp $a, $b, (CombinedPredicate $code, $inner)),
      where = [(IsEquality $code), (all (icmp_ugt $inner, FCMP_FALSE),
                                        (icmp_ult $inner, FCMP_TRUE))],
      sample = (example ICMP_EQ:$code, FCMP_OLT:$inner)>;
}

defm IcmpOfZext : VoteOnCompare<zext>;
defm IcmpOfSext : VoteOnCompare<sext>;

} // TriedInOrder, Allow
