//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the clamps of values that are known to be in range.
//
//===----------------------------------------------------------------------===//

//===--- Integers ---------------------------------------------------------===//

// A clamp with one needless bound stays. As a minimum or a maximum, InstCombine
// would make intrinsics of it that the backend cannot lower, such as uadd.sat.
class ClampInRange<Intrinsic op, dag guard, Fold earlier>
    : Fold<(op $x, $lo, $hi), (Use $x), where = [guard], after = [earlier],
           sample = (example "range(i32 6, 8)":$x, "range(i32 4, 6)":$lo,
                             "range(i32 8, 10)":$hi)>;

def UclampInRange : ClampInRange<int_dx_uclamp,
    (all (icmp_uge (known_umin $x), (known_umax $lo)),
         (icmp_ule (known_umax $x), (known_umin $hi))), UclampRepeated>;
def SclampInRange : ClampInRange<int_dx_sclamp,
    (all (icmp_sge (known_smin $x), (known_smax $lo)),
         (icmp_sle (known_smax $x), (known_smin $hi))), SclampRepeated>;

// LLVM's analyses know nothing of the range of a clamp.
class ClampOfNarrower<Intrinsic op, PlainInstruction atMost, Fold earlier>
    : Fold<(op (op ?, Literal:$least, Literal:$most):$inner, Literal:$lo,
               Literal:$hi),
           (Use $inner), after = [earlier],
           where = [(all (atMost $lo, $least), (atMost $least, $most),
                         (atMost $most, $hi))],
           sample = (example 2:$lo, 8:$most, 9:$hi)>;

def UclampOfNarrower
    : ClampOfNarrower<int_dx_uclamp, icmp_ule, UclampInRange>;
def SclampOfNarrower
    : ClampOfNarrower<int_dx_sclamp, icmp_sle, SclampInRange>;

//===--- Floating point ---------------------------------------------------===//

// Each of these gives +0, 1 or a number between them that is already flushed.
// With nsz it could give -0 too.
class SaturateOf<dag inner, list<dag> guards = [], dag operands = (example)>
    : Fold<(int_dx_saturate inner:$inner), (Use $inner),
           where = guards # [(no_extra_nsz $inner)], sample = operands>;

def SaturateOfStep : SaturateOf<(int_dx_step ?, ?)>;
def SaturateOfTruth : SaturateOf<(uitofp (i1 ?))>;
def SaturateOfClamp
    : SaturateOf<(int_dx_nclamp ?, Literal:$lo, Literal:$hi),
        [(not (any (is_negative $lo), (is_denormal $lo), (is_denormal $hi))),
        (all (fcmp_olt $lo, $hi), (fcmp_ole $hi, FPValue<"1.0">))],
        (example "0.25":$lo, "0.5":$hi)>;

// Under llc, LLVM 21 does not split a vector saturate into scalars.
def NclampToSaturate
    : Fold<(int_dx_nclamp (Scalar $x), PosZeroFP, FPValue<"1.0">),
         (CopyFlags (int_dx_saturate $x)),
         reason = "It is one operation of DXIL, where the clamp is two.">;

def NclampOfSaturate
    : Fold<(int_dx_nclamp (int_dx_saturate ?):$inner, Literal:$lo, Literal:$hi),
         (Use $inner), after = [NclampToSaturate],
         where = [(any (icmp_eq (to_bits $lo), 0),
                       (all (fcmp_olt $lo, PosZeroFP),
                            (not (is_denormal $lo)))),
                  (fcmp_oge $hi, FPValue<"1.0">), (no_extra_nsz $inner)],
         sample = (example "-1.0":$lo)>;
