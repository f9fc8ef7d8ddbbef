//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What intrinsics compute. docs/meanings.md describes it.
//
//===----------------------------------------------------------------------===//

// `call` names the operands, as in (int_foo $x, $y). For an intrinsic with no
// result, `term` is a number that decides its effect, and is zero for none.
// A fork's meaning replaces the project's for the overloads that it lists. Two
// of a fork's, or two of the project's, must not list the same overload.
// Any Meaning replaces the one that a Reads fact of the same records gives.
class Meaning<dag call, dag term, string source = ""> : Statement {
  dag Call = call;
  dag Term = term;
  // Where the definition comes from. It must not be empty.
  string Source = source;
  // What the backend supports for each overloaded type: these element types, in
  // vectors of these sizes, where 1 is a scalar. Rules are proved for these,
  // and fire for no others.
  list<LLVMType> Types = [];
  list<int> Elements = [1];
  // The intrinsic only moves values, and moves each element of any other type
  // in the same way. A rule that only moves them too then fires for all types,
  // if Types has i32 and float. The proof for those two serves for all, since
  // the few values of a counterexample could be renamed to such numbers. Only
  // `select` and `from_lane` may take the values in the term.
  bit MovesAnyType = false;
  // Whether an operand that is poison makes the result poison even where the
  // term does not use it. It must be false for an operation across lanes.
  bit PropagatesPoison = true;
  // The independent source that agrees with the term. If there is one, a call
  // with constant operands is folded wherever the term leaves nothing open and
  // the tests in FoldsIf hold, and no element is undef or poison. Write the
  // term as a chain of selects, with the open cases in branches of their own.
  // The intrinsic must be a target's, and neither be convergent nor touch
  // memory. A fork's meaning for any of the same overloads turns the fold off,
  // unless it has this field too.
  string CheckedAgainst = "";
  list<dag> FoldsIf = [];
  // It is exact and raises no exception, so a strictfp call is folded too.
  // A call of integers does not need this.
  bit IsExact = false;
}

// An operator of which nothing is known but that equal operands give equal
// results. With no operands it is a setting of the machine.
class Unknown<string name, bit takesWholeVectors = false> {
  string Name = name;
  // Then it gives a scalar. Otherwise it works element by element.
  bit TakesWholeVectors = takesWholeVectors;
}

// What (wave_size) is. Without this record it is anything from 1 to 128.
class LanesInWave<dag term> : Statement {
  dag Term = term;
}

// isem-prove reports the rule as waived, and does not try it.
class Waiver<Fold rule, string reason> : Statement {
  Fold Rule = rule;
  string Reason = reason;
}

// Joins terms with an operator of two operands: JoinTerms<...>.Term.
class JoinTerms<PlainInstruction op, list<dag> terms> {
  dag Term = !foldl(!head(terms), !tail(terms), Left, Right, (op Left, Right));
}

// The `Size` bits of `X` from bit `Start` upwards.
def BitField : Formula<llvm_i64_ty,
    (elements APInt:$X, APInt:$Start, APInt:$Size, APInt:$IsSigned),
    (select $IsSigned,
            (ashr (shl (zext_or_trunc $X),
                       (sub (sub 64, $Size):$Rest, $Start)):$Top, $Rest),
            (lshr $Top, $Rest))>;

// The sum of the products of the fields of the 32-bit words $a and $b.
class PackedDot<int size, dag aIsSigned, dag bIsSigned>
    : JoinTerms<add, !foreach(Start, !range(0, 32, size),
                              (mul (BitField $a, Start, size, aIsSigned),
                                   (BitField $b, Start, size, bIsSigned)))>;

// The bit of llvm::FPClassTest that describes a number.
def ClassBitOf : Formula<llvm_i32_ty, (elements APFloat:$X),
    (select (is_nan $X), (select (is_signaling $X), 1, 2),
    (select (is_infinite $X), (select (is_negative $X):$Minus, 4, 512),
    (select (is_zero $X), (select $Minus, 32, 64),
    (select (is_denormal $X), (select $Minus, 16, 128),
                              (select $Minus, 8, 256)))))>;
