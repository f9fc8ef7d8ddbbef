//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the clamps, and of saturate.
//
//===----------------------------------------------------------------------===//

//===--- Integers ---------------------------------------------------------===//

let TriedInOrder = true in
multiclass Clamp<Intrinsic op, ConstantOperand min, ConstantOperand max,
                 PlainInstruction atMost, BuiltinQuery knownMin,
                 BuiltinQuery knownMax> {
  let Reason = "A clamp is min(max(x, lo), hi)." in {
    def FullRange : Fold<(op $x, min, max), (Use $x)>;
    def EqualBounds : Fold<(op ?, $bound, $bound), (Use $bound)>;
    def CrossedBounds
        : Fold<(op ?, Literal:$lo, Literal:$hi), (Use $hi),
               where = [(atMost $hi, $lo)], sample = (example 8:$lo, 2:$hi)>;
    def Repeated : Fold<(op (op ?, $lo, $hi):$inner, $lo, $hi), (Use $inner)>;
  }

  // A clamp with one needless bound stays. Of a minimum or a maximum,
  // InstCombine would make what the backend cannot lower, such as uadd.sat.
  def InRange
      : Fold<(op $x, $lo, $hi), (Use $x),
             where = [(all (atMost (knownMax $lo), (knownMin $x)),
                           (atMost (knownMax $x), (knownMin $hi)))],
             sample = (example "range(i32 6, 8)":$x, "range(i32 4, 6)":$lo,
                               "range(i32 8, 10)":$hi)>;

  // LLVM's analyses know nothing of the range of a clamp.
  def OfNarrower
      : Fold<(op (op ?, Literal:$least, Literal:$most):$inner, Literal:$lo,
                 Literal:$hi), (Use $inner),
             where = [(all (atMost $lo, $least), (atMost $least, $most),
                           (atMost $most, $hi))],
             sample = (example 2:$lo, 8:$most, 9:$hi)>;
}

defm Uclamp
    : Clamp<int_dx_uclamp, Zero, AllOnes, icmp_ule, known_umin, known_umax>;
defm Sclamp : Clamp<int_dx_sclamp, SignedMin, SignedMax, icmp_sle, known_smin,
                    known_smax>;

//===--- Floating point ---------------------------------------------------===//

// DXIL may flush a denormal, and leaves the sign of max(0, -0) open.
def Saturated : Formula<llvm_anyfloat_ty, (elements APFloat:$X),
    (select (any (is_nan $X), (is_negative $X)), PosZeroFP,
    (select (fcmp_ogt $X, FPValue<"1.0">:$One), $One, $X)),
    domain = [(not (is_denormal $X)),
              (not (all (is_zero $X), (is_negative $X)))]>;

let Reason = "Saturate is min(1, max(0, x)), where max ignores a NaN." in {
  def SaturateRepeated
      : Fold<(int_dx_saturate (int_dx_saturate ?):$inner), (Use $inner),
             where = [(no_extra_nsz $inner)]>;
  def SaturateOfLiteral : Fold<(int_dx_saturate Literal:$c), (Saturated $c)>;
}

// Each of these gives +0, 1 or a number between them that is already flushed.
// With nsz it could give -0 too.
def SaturateOfStep : Fold<(int_dx_saturate (int_dx_step ?, ?):$inner),
                          (Use $inner), where = [(no_extra_nsz $inner)]>;
def SaturateOfTruth : Fold<(int_dx_saturate (uitofp (i1 ?)):$inner),
                           (Use $inner), where = [(no_extra_nsz $inner)]>;
def SaturateOfClamp
    : Fold<(int_dx_saturate (int_dx_nclamp ?, Literal:$lo, Literal:$hi):$inner),
           (Use $inner),
           where = [(not (any (is_negative $lo), (is_denormal $lo),
                              (is_denormal $hi))),
                    (all (fcmp_olt $lo, $hi), (fcmp_ole $hi, FPValue<"1.0">)),
                    (no_extra_nsz $inner)],
           sample = (example "0.25":$lo, "0.5":$hi)>;

let TriedInOrder = true in {
  // Under llc, LLVM 21 does not split a vector saturate into scalars.
  def NclampToSaturate
      : Fold<(int_dx_nclamp (Scalar $x), PosZeroFP, FPValue<"1.0">),
             (CopyFlags (int_dx_saturate $x)),
             reason = "It is one operation of DXIL, where the clamp is two.">;

  def NclampOfSaturate : Fold<
      (int_dx_nclamp (int_dx_saturate ?):$inner, Literal:$lo, Literal:$hi),
      (Use $inner),
      where = [(any (icmp_eq (to_bits $lo), 0),
                    (all (fcmp_olt $lo, PosZeroFP), (not (is_denormal $lo)))),
               (fcmp_oge $hi, FPValue<"1.0">), (no_extra_nsz $inner)],
      sample = (example "-1.0":$lo)>;
}
