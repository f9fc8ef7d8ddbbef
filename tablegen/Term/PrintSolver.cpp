//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints a circuit in SMT-LIB.
///
//===----------------------------------------------------------------------===//

#include "Term/Circuit.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

static std::string literal(const APInt &Bits) {
  return formatv("(_ bv{} {})", toString(Bits, 10, /*Signed=*/false),
                 Bits.getBitWidth());
}

static std::string literal(unsigned Width, uint64_t Value) {
  return literal(APInt(Width, Value));
}

static std::string bitsOf(const Node &N) {
  return N.Constant ? literal(*N.Constant) : "n" + utostr(N.Id);
}

static unsigned countFractionBits(ScalarType Type) {
  return APFloat::semanticsPrecision(*Type.Semantics) - 1;
}

static std::string formatOf(ScalarType Type) {
  unsigned Digits = countFractionBits(Type) + 1;
  return formatv("{} {}", Type.Width - Digits, Digits);
}

static bool isTruth(const TypeSpec &Spec) { return Spec.Facts.Element == "i1"; }

static std::string asFloat(StringRef Bits, ScalarType Type) {
  return formatv("((_ to_fp {}) {})", formatOf(Type), Bits);
}

/// The zeros at one end of the low \p Count bits, as a number of \p Width bits.
static std::string countZeros(StringRef Bits, unsigned Count, bool Leading,
                              unsigned Width) {
  std::string Text;
  for (unsigned Zeros = 0; Zeros != Count; ++Zeros)
    Text += formatv("(ite (= ((_ extract {0} {0}) {1}) #b1) {2} ",
                    Leading ? Count - 1 - Zeros : Zeros, Bits,
                    literal(Width, Zeros));
  return Text + literal(Width, Count) + std::string(Count, ')');
}

static std::string countOnes(const Node &N) {
  std::string Text = "(bvadd " + literal(32, 0);
  for (unsigned Bit = 0; Bit != N.Type.Width; ++Bit)
    Text += formatv(" ((_ zero_extend 31) ((_ extract {0} {0}) {1}))", Bit,
                    bitsOf(N));
  return Text + ")";
}

/// \p N as a fraction in [0.5, 1) times a power of two.
static std::string splitFloat(const Node &N, bool Mantissa) {
  std::string Bits = bitsOf(N), Float = asFloat(Bits, N.Type);
  unsigned Digits = countFractionBits(N.Type), Top = N.Type.Width - 1;
  unsigned OfOneHalf = APFloat::semanticsMaxExponent(*N.Type.Semantics) - 1;
  std::string Fraction = formatv("((_ extract {} 0) {})", Digits - 1, Bits);
  std::string Normal, Denormal;
  if (Mantissa) {
    auto Assemble = [&](StringRef Low) -> std::string {
      return formatv("(fp ((_ extract {0} {0}) {1}) {2} {3})", Top, Bits,
                     literal(Top - Digits, OfOneHalf), Low);
    };
    Normal = Assemble(Fraction);
    Denormal = Assemble(formatv("(bvshl {} (bvadd {} {}))", Fraction,
                                countZeros(Bits, Digits, true, Digits),
                                literal(Digits, 1))
                            .str());
  } else {
    Normal = formatv("(bvsub ((_ zero_extend {}) ((_ extract {} {}) {})) {})",
                     32 - (Top - Digits), Top - 1, Digits, Bits,
                     literal(32, OfOneHalf));
    Denormal = formatv("(bvneg (bvadd {} {}))", literal(32, OfOneHalf),
                       countZeros(Bits, Digits, true, 32));
  }
  return formatv(
      "(ite (fp.isNormal {0}) {1} (ite (fp.isSubnormal {0}) {2} {3}))", Float,
      Normal, Denormal, Mantissa ? Float : literal(32, 0));
}

/// What a word of an operator's form stands for. A, B and C are the operands,
/// each as a truth, a float or a bit vector.
static std::optional<std::string> explain(StringRef Word, const Node &N) {
  bool WantsBits = Word.consume_front("Bits");
  if (Word.size() == 1 && Word >= "A" && Word <= "C") {
    const Node &Operand = *N.Operands[Word[0] - 'A'];
    std::string Bits = bitsOf(Operand);
    if (isTruth(N.Op->Sig.Params[Word[0] - 'A']))
      return "(= " + Bits + " #b1)";
    return WantsBits || !Operand.Type.Semantics ? Bits
                                                : asFloat(Bits, Operand.Type);
  }
  const Node &A = *N.Operands.front();
  if (Word == "Width" || Word == "Top")
    return utostr(N.Type.Width - (Word == "Top"));
  if (Word == "Format")
    return formatOf(N.Type);
  if (Word == "TopOfA")
    return utostr(A.Type.Width - 1);
  if (Word == "WidthOfA")
    return literal(32, A.Type.Width);
  if (Word == "SignBit")
    return literal(APInt::getSignMask(A.Type.Width));
  if (Word == "QuietBit")
    return literal(
        APInt::getOneBitSet(A.Type.Width, countFractionBits(A.Type) - 1));
  if (Word == "OnesOfA")
    return countOnes(A);
  if (Word == "LeadingZerosOfA" || Word == "TrailingZerosOfA")
    return countZeros(bitsOf(A), A.Type.Width, Word == "LeadingZerosOfA", 32);
  if (Word == "MantissaOfA" || Word == "ExponentOfA")
    return splitFloat(A, Word == "MantissaOfA");
  return std::nullopt;
}

static std::string define(const Node &N) {
  std::string Form = fillIn(N.Op->SolverForm,
                            [&](StringRef Word) { return explain(Word, N); });
  if (isTruth(N.Op->Sig.Results.front()))
    return "(ite " + Form + " #b1 #b0)";
  if (!N.Op->has(TermOperator::MakesNaN))
    return Form;
  // The solver's floats have a single NaN, which has no bits.
  return formatv("(let ((x {})) (ite (fp.isNaN x) {} (fp.to_ieee_bv x)))", Form,
                 literal(APFloat::getQNaN(*N.Type.Semantics).bitcastToAPInt()));
}

std::vector<const Node *>
isem::printAssertion(const Circuit &C, const Node &Goal, raw_ostream &OS) {
  BitVector IsNeeded = C.findUsed(&Goal);
  std::vector<const Node *> Variables;
  // Z3 takes time out of all proportion over a long chain of define-fun.
  std::string Lets, Closers;
  for (const Node &N : C.getNodes()) {
    if (!IsNeeded[N.Id] || N.Constant)
      continue;
    if (N.Op) {
      Lets += formatv("(let (({} {}))\n", bitsOf(N), define(N));
      Closers += ')';
    } else {
      OS << formatv("(declare-const {} (_ BitVec {}))\n", bitsOf(N),
                    N.Type.Width);
      Variables.push_back(&N);
    }
  }
  OS << "(assert\n"
     << Lets << "(= " << bitsOf(Goal) << " #b1)" << Closers << ")\n";
  return Variables;
}
