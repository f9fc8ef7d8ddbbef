//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Scalar operations on variables and constants: what a term comes to once its
/// types are known. Constants are folded as it is built.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_CIRCUIT_H
#define ISEM_TABLEGEN_TERM_CIRCUIT_H

#include "Term/Operator.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace llvm::isem {

/// With neither an operator nor a constant, it is a variable.
struct Node {
  /// Higher than that of each operand.
  unsigned Id = 0;
  ScalarType Type;
  const TermOperator *Op = nullptr;
  SmallVector<const Node *, 3> Operands;
  std::optional<APInt> Constant;

  bool isVariable() const { return !Op && !Constant; }
};

/// Equal operations are one node.
class Circuit {
public:
  /// One value of a function of which nothing is known.
  struct Unknown {
    std::string Name;
    SmallVector<const Node *> Operands;
    const Node *Result;
    /// A meaning does not say what it gives. Otherwise it may really be
    /// anything.
    bool IsLeftOpen;
  };

  const Node *getConstant(ScalarType Type, const APInt &Bits);
  const Node *getInt(unsigned Width, int64_t Value);
  const Node *getBool(bool Value) { return getInt(1, Value); }
  const Node *makeVariable(ScalarType Type);
  const Node *getUnknown(const Twine &Name, ArrayRef<const Node *> Operands,
                         ScalarType Type, bool IsLeftOpen = false);

  const Node *apply(const TermOperator &Op, ArrayRef<const Node *> Operands,
                    ScalarType Type);
  const Node *apply(StringRef Name, ArrayRef<const Node *> Operands,
                    ScalarType Type = {}) {
    return apply(*findOperator(Name), Operands, Type);
  }
  const Node *all(const Node *A, const Node *B) { return apply("all", {A, B}); }
  const Node *any(const Node *A, const Node *B) { return apply("any", {A, B}); }
  const Node *negate(const Node *A) { return apply("not", A); }
  const Node *select(const Node *If, const Node *Then, const Node *Else) {
    return apply("select", {If, Then, Else}, Then->Type);
  }
  /// Whether the bits are equal, whatever the type.
  const Node *equal(const Node *A, const Node *B) {
    return apply("icmp_eq", {toBits(A), toBits(B)});
  }
  const Node *toBits(const Node *A);
  /// The bits of \p A as a value of \p Type, which is as wide.
  const Node *reinterpret(const Node *A, ScalarType Type);

  const std::vector<Unknown> &getUnknowns() const { return Unknowns; }
  /// That each unknown function gives equal results for equal operands.
  const Node *getCongruence();

  const std::deque<Node> &getNodes() const { return Nodes; }
  /// The nodes that \p Roots depend on, by Id.
  BitVector findUsed(ArrayRef<const Node *> Roots) const;
  /// The value of every node, by Id, given that of each variable.
  std::vector<APInt>
  evaluate(function_ref<APInt(const Node &)> OfVariable) const;

private:
  const Node *intern(const Twine &Key, Node New);

  std::deque<Node> Nodes;
  StringMap<const Node *> ByKey;
  std::vector<Unknown> Unknowns;
};

/// Asserts that \p Goal is 1. Each node is a bit vector named `n<Id>`, so no
/// text of a record reaches the solver. Returns the variables that it declared.
std::vector<const Node *> printAssertion(const Circuit &C, const Node &Goal,
                                         raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_CIRCUIT_H
