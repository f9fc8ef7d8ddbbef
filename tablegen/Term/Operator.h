//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The operators of the term language, and the numbers that they work on.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_OPERATOR_H
#define ISEM_TABLEGEN_TERM_OPERATOR_H

#include "Host/Signature.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"
#include <functional>

namespace llvm {
struct fltSemantics;
} // namespace llvm

namespace llvm::isem {

class Interpreter;
struct Values;

/// A pointer counts as an integer of 64 bits.
struct ScalarType {
  unsigned Width = 1;
  /// Null for an integer.
  const fltSemantics *Semantics = nullptr;

  /// Empty unless the element of \p Type is known, and is a number or pointer.
  static std::optional<ScalarType> of(const TypeFacts &Type);
  std::string spell() const;
  bool operator==(ScalarType Other) const {
    return Width == Other.Width && Semantics == Other.Semantics;
  }
};

struct Number {
  ScalarType Type;
  APInt Bits;
};

struct TermOperator {
  /// How wide the result is beside the first operand.
  enum class Relation { Any, Wider, Narrower, SameWidth, HalfWidth };
  enum Trait : unsigned {
    /// Takes a denormal for zero where the function's mode says so.
    FlushesOperands = 1,
    FlushesResult = 2,
    /// A NaN that it gives may be any quiet one.
    MakesNaN = 4,
    /// As an instruction, it gives poison for an amount of the width or more.
    Shifts = 8,
    ReadsOtherLanes = 16,
    /// Its matcher accepts vectors that do not fit Sig.
    MatchesOnlyScalars = 32,
    /// Its matcher also accepts a constant that the instruction could give.
    MatchesConstants = 64,
    /// Its last operand is the code of the instruction's predicate.
    NamesPredicate = 128,
    /// It matches many instructions, so a proof knows nothing of its value.
    StandsForMany = 256,
    /// Builder names a function of the runtime, which takes the IRBuilder.
    BuiltByRuntime = 512,
    /// Like undef, it has one of several values.
    Chooses = 1024
  };

  /// As a record names it.
  std::string Name;
  Signature Sig;
  Relation Widths = Relation::Any;
  unsigned Traits = 0;

  /// As IR spells it, if it is an instruction.
  std::string Opcode;
  /// Follows `Create` in IRBuilder. Empty if it is no instruction.
  std::string Builder;
  /// Takes a matcher for each operand, as in "m_Add({0}, {1})". Empty if it
  /// cannot stand in a pattern.
  std::string Matcher;
  /// The builder takes the result's type after the operand.
  bool IsCast = false;

  /// A C++ expression of the operands A, B and C, and of the Width or Semantics
  /// of the result. Evaluate is that expression, compiled.
  StringRef Expression;
  std::function<APInt(ArrayRef<Number>, ScalarType)> Evaluate;
  /// The same in SMT-LIB. PrintSolver.cpp lists the words that it may use.
  StringRef SolverForm;
  /// In place of those three, an operator that looks at other elements or lanes
  /// says how it is made of the ones that do not.
  Values (*Expand)(Interpreter &, ArrayRef<Values>,
                   const TypeFacts &) = nullptr;

  bool has(Trait Wanted) const { return Traits & Wanted; }
  /// False for an instruction that only a fork's record describes.
  bool hasMeaning() const { return Evaluate || Expand || has(StandsForMany); }
  bool allowsWidths(unsigned Result, unsigned Operand) const;
};

/// An operator whose \p Types are words, the result's first. I and J stand for
/// integer types, F and G for floating-point ones, P for a pointer and T for
/// any; b, s, w and q are i1, i16, i32 and i64, and h is half. All have one
/// shape, except that `.` after a word makes it a scalar, and `*` gives it a
/// shape of its own.
TermOperator makeOperator(StringRef Name, StringRef Types);

std::vector<TermOperator> makeScalarOperators();
std::vector<TermOperator> makeLaneOperators();
std::vector<TermOperator> makeRuleOperators();
/// Builds a vector of the first \p Count elements of another.
TermOperator makeFirstElements(unsigned Count);

/// May be null.
const TermOperator *findOperator(StringRef Name);

/// An operator's expression or form, with each word that \p Replace knows
/// replaced. It is given the word, as a part of \p Form.
std::string
fillIn(StringRef Form,
       function_ref<std::optional<std::string>(StringRef Word)> Replace);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_OPERATOR_H
