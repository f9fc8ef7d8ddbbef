// Intrinsics that mean a term, each with a rule that folds it by a formula or a
// guard of the same term. Together they use every operator that has C++.

include "DirectXSemantics.td"

defvar Ints = [llvm_i1_ty, llvm_i8_ty, llvm_i32_ty, llvm_i64_ty];
defvar Floats = [llvm_half_ty, llvm_bfloat_ty, llvm_float_ty, llvm_double_ty];
defvar Same = LLVMMatchType<0>;
defvar Truths = LLVMScalarOrSameVectorWidth<0, llvm_i1_ty>;

// The operands are $a and $b.
class Probe<LLVMType result, list<LLVMType> operands, list<LLVMType> types,
            dag term>
    : DefaultAttrsIntrinsic<[result], operands, [IntrNoMem]> {
  let TargetPrefix = "dx";
  list<LLVMType> ProbedTypes = types;
  dag ProbedTerm = term;
}

multiclass Means<Probe op> {
  let Types = op.ProbedTypes, Elements = [1, 2] in
  def Meaning : Meaning<(op $a, $b), op.ProbedTerm, "This test">;
}

multiclass Computes<Probe op, LLVMType result, dag parameters> : Means<op> {
  def Formula : Formula<result, parameters, op.ProbedTerm>;
  def Fold : Fold<(op Literal:$a, Literal:$b),
                  (!cast<Formula>(NAME # "Formula") $a, $b)>;
}

defvar TwoInts = (elements APInt:$a, APInt:$b);
defvar TwoFloats = (elements APFloat:$a, APFloat:$b);

// No operand gives the type of its result.
def Resized : Formula<llvm_anyint_ty, (elements APInt:$X), (sext_or_trunc (add $X, 1))>;

// The last makes more numbers than a pool holds in place.
def Mix0 : Formula<llvm_anyint_ty, (elements APInt:$X), (xor (mul $X, 3), (ashr $X, 1))>;
foreach N = 1...7 in {
  defvar Last = !cast<Formula>("Mix" # !sub(N, 1));
  def Mix # N : Formula<llvm_anyint_ty, (elements APInt:$X), (Last (Last $X))>;
}

defvar IntTerms = [
    (add (Mix7 $a), $b),
    (add (Resized (i16 (Resized $a))), $b),
    // The first two become loops, and the others only nearly do.
    JoinTerms<add, !foreach(I, [0, 1, 2, 3], (mul (lshr $a, I), !sub(5, !mul(I, 3))))>.Term,
    JoinTerms<or, !foreach(I, [1, 3, 5, 7, 9], (shl (and $b, I), I))>.Term,
    JoinTerms<add, !foreach(I, [0, 1, 2, 4], (shl $a, I))>.Term,
    (add (add (add (xor $a, 1), (xor $a, 2)), (xor $a, 3)), (xor $b, 4)),
    (sub (mul (add $a, $b), $b), (sub $a, $b)),
    (xor (or $a, 300), (and (add $b, -2), 0x100000003)),
    (shl $a, $b), (lshr $a, $b), (ashr $a, $b), (shl (ashr $a, 3), 9),
    (sub (umax $a, $b), (umin $a, 5)), (sub (smax $a, SignedMin), (smin $a, $b)),
    (zext_or_trunc (add (mul (ctpop $a), (bit_width $b)),
                        (sub (ctlz $a), (cttz $b)))),
    (sext_or_trunc (i16 (zext_or_trunc (sub 5, $a)))),
    (select (icmp_ult $a, $b), (sub SignedMax, $a),
            (select (icmp_sle $a, 0), 1, 0)),
    (add (select (icmp_sgt $a, $b), $a, -1):$picked, (mul $picked, 3)),
    (select (any (icmp_eq $a, 1), (all (icmp_ne $a, $b), (icmp_sge $b, 3))),
            $a, $b),
    (select (not (any (icmp_ule $a, 256), (icmp_slt $b, 1))), 1, $b),
    (select (icmp_eq (icmp_ugt $a, $b), (icmp_uge $b, -2)), $a, 0),
    (select (xor (not (icmp_slt $a, $b)), True), $a, (sub 0, $b))];

foreach I = !range(IntTerms) in {
  def int_dx_probe_int # I
      : Probe<llvm_anyint_ty, [Same, Same], Ints, IntTerms[I]>;
  defm Int # I
      : Computes<!cast<Probe>("int_dx_probe_int" # I), llvm_anyint_ty, TwoInts>;
}

defvar WordTerms = [
    (high_half (i64 (mul (sext $a), (zext $b)))),
    (sext (xor (low_half $a), (high_half $b))),
    (zext (i8 (trunc (add $a, $b)))),
    (sub (swap_predicate (and $a, 47)), (shl (invert_predicate (and $b, 47)), 8)),
    (to_bits (f32 (fadd (sitofp $a), (uitofp $b))))];

foreach I = !range(WordTerms) in {
  def int_dx_probe_word # I
      : Probe<llvm_i32_ty, [llvm_i32_ty, llvm_i32_ty], [], WordTerms[I]>;
  defm Word # I
      : Computes<!cast<Probe>("int_dx_probe_word" # I), llvm_i32_ty, TwoInts>;
}

defvar FloatTerms = [
    (fmul (fadd $a, $b), (fsub $a, FPValue<"0.75">)),
    (fdiv $a, (fdiv $b, FPValue<"3.0">)),
    (fma $a, $b, (fneg $a)),
    (copysign (floor $a), $b),
    (fsub (mantissa $a), (sitofp (exponent (canonicalize (fabs $b))))),
    (from_bits (add (to_bits $a), (lshr (to_bits $b), 1))),
    (select (fcmp_olt $a, $b), NegZeroFP,
            (select (fcmp_ole $a, $b), FPValue<"-inf">, NaN)),
    (select (any (is_signaling $a), (is_infinite $b), (is_zero $a)), $b,
            (select (all (is_denormal $a), (is_negative $b)), PosZeroFP, $a)),
    (select (icmp_ne (fcmp_ord $a, $b), (fcmp_une $a, $b)), $a, (fneg $b))];

foreach I = !range(FloatTerms) in {
  def int_dx_probe_float # I
      : Probe<llvm_anyfloat_ty, [Same, Same], Floats, FloatTerms[I]>;
  defm Float # I : Computes<!cast<Probe>("int_dx_probe_float" # I),
                            llvm_anyfloat_ty, TwoFloats>;
}

def int_dx_probe_convert : Probe<llvm_float_ty, [llvm_double_ty, llvm_half_ty], [],
    (fadd (fptrunc $a), (fpext $b))>;
defm Convert : Computes<int_dx_probe_convert, llvm_float_ty, TwoFloats>;

// A loop over the elements of a vector.
def int_dx_probe_elements
    : Probe<llvm_i32_ty, [llvm_v4i32_ty, llvm_i32_ty], [],
            JoinTerms<add, !foreach(I, [3, 2, 1, 0], (shl (element $a, I), I))>.Term>;
let CheckedAgainst = "This test" in
def : Meaning<(int_dx_probe_elements $a, $b), int_dx_probe_elements.ProbedTerm, "This test">;

// A guard must hold in every element, so these are scalars.
multiclass Guards<Probe op> {
  let Types = op.ProbedTypes in
  def Meaning : Meaning<(op $a, $b), op.ProbedTerm, "This test">;
  def Holds : Fold<(op (Scalar Literal:$a), Literal:$b), (Use True),
                   where = [op.ProbedTerm]>;
  def Fails : Fold<(op (Scalar Literal:$a), Literal:$b), (Use False),
                   where = [(not op.ProbedTerm)],
                   after = [!cast<Fold>(NAME # "Holds")]>;
}

def int_dx_probe_int_guard : Probe<Truths, [llvm_anyint_ty, Same], Ints,
    (any (icmp_ult (add $a, 1):$next, $b), (icmp_eq (and $next, 3), 0))>;
defm IntGuard : Guards<int_dx_probe_int_guard>;

def int_dx_probe_float_guard : Probe<Truths, [llvm_anyfloat_ty, Same], Floats,
    (select (fcmp_uno $a, $b), (is_nan $a),
            (any (fcmp_ogt $a, $b), (fcmp_oeq $b, FPValue<"1.0">),
                 (not (fcmp_oge $a, PosZeroFP))))>;
defm FloatGuard : Guards<int_dx_probe_float_guard>;
