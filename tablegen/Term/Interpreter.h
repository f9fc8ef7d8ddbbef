//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The one interpreter of terms. It builds a circuit, so it gives a number
/// where the operands are numbers, and a question for the solver where they are
/// not.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_INTERPRETER_H
#define ISEM_TABLEGEN_TERM_INTERPRETER_H

#include "Term/Circuit.h"
#include "Term/Meaning.h"

namespace llvm::isem {

struct Scalar {
  const Node *Bits;
  /// A truth.
  const Node *Poison;
};

/// What a term is in each lane of the wave.
struct Values {
  TypeFacts Type;
  SmallVector<Scalar, 4> Scalars;

  unsigned countElements() const {
    return std::max(Type.NumElements.value_or(0), 1U);
  }
  ScalarType getScalarType() const { return Scalars.front().Bits->Type; }
  Scalar at(unsigned Lane, unsigned Element) const {
    return Scalars[Lane * countElements() + Element];
  }
};

/// One of the few lanes that may be active in a wave of the real size.
struct WaveLane {
  const Node *Id, *IsActive, *IsHelper, *WaveSize;
};

class Interpreter {
public:
  /// Starts with one active lane, and with choices that are zero.
  explicit Interpreter(Circuit &C);

  Circuit &C;
  /// In the order of their ids.
  SmallVector<WaveLane, 4> Wave;
  /// Makes a choice that the program is free to make, as for undef.
  std::function<const Node *(ScalarType, unsigned Lane, unsigned Element)>
      Choose;
  /// The compiler does the arithmetic, and so flushes no denormal.
  bool IsCompileTime = false;
  /// It is the instruction, without the freedom that IR has with NaNs.
  bool IsMachineCode = false;
  /// Whether the domain of every helper has held so far.
  const Node *InDomain;
  /// Set if a helper was given types that it does not take.
  const Helper *Misused = nullptr;

  Values forEach(const TypeFacts &Type,
                 function_ref<Scalar(unsigned Lane, unsigned Element)> Make);
  Scalar defined(const Node *Bits) { return {Bits, C.getBool(false)}; }
  Scalar select(const Node *If, Scalar Then, Scalar Else);
  /// Whether \p Test is true in every lane and element.
  const Node *holdsEverywhere(const Values &Test);

  const Node *test(const Condition &When);
  /// Whether denormals are flushed. \p What is "operands" or "results".
  const Node *flushes(ScalarType Type, StringRef What);
  const Node *flush(const Node *Bits, StringRef What);
  /// NaN is any quiet one.
  Values getConstant(const ConstantSpec &Constant, const TypeFacts &Type);
  /// No operator makes poison here, although an instruction may.
  Values apply(const TermOperator &Op, ArrayRef<Values> Operands,
               const TypeFacts &Type);
  Values call(const Helper &H, ArrayRef<Values> Operands,
              const TypeFacts &Type);
  Values call(const Meaning &M, ArrayRef<Values> Operands,
              const TypeFacts &Type);
  /// Empty if the types do not fit.
  std::optional<Values> instantiate(const Definition &D,
                                    ArrayRef<Values> Operands,
                                    const TypeFacts &Type);

private:
  struct Frame;

  Values evaluate(const Term &T, Frame &F);
  Values applyUnknown(const Term::Unknown &Function, ArrayRef<Values> Operands,
                      const TypeFacts &Type);
  const Node *chooseNaN(ScalarType Type, unsigned Lane, unsigned Element);
};

struct KnownOperand {
  /// May be null.
  const ConstantSpec *Constant;
  TypeFacts Type;
};

/// Whether the helper of \p Call is sure to turn \p Operands down. A type that
/// is open is tried as each of the usual ones.
bool declines(const Term &Call, ArrayRef<KnownOperand> Operands);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_INTERPRETER_H
