//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Building and evaluating circuits.
///
//===----------------------------------------------------------------------===//

#include "Term/Circuit.h"
#include "Runtime/Arithmetic.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

static std::string getKey(ArrayRef<const Node *> Operands) {
  std::string Key;
  for (const Node *Operand : Operands)
    Key += " " + utostr(Operand->Id);
  return Key;
}

const Node *Circuit::intern(const Twine &Key, Node New) {
  const Node *&Known =
      ByKey[(New.Type.spell() + getKey(New.Operands) + ":" + Key).str()];
  if (!Known) {
    New.Id = Nodes.size();
    Known = &Nodes.emplace_back(std::move(New));
  }
  return Known;
}

const Node *Circuit::getConstant(ScalarType Type, const APInt &Bits) {
  return intern(toString(Bits, 10, /*Signed=*/false),
                {0, Type, nullptr, {}, Bits});
}

const Node *Circuit::getInt(unsigned Width, int64_t Value) {
  return getConstant({Width}, makeInt(Width, Value));
}

const Node *Circuit::makeVariable(ScalarType Type) {
  return intern("%" + Twine(Nodes.size()), {0, Type, nullptr, {}, {}});
}

const Node *Circuit::getUnknown(const Twine &Name,
                                ArrayRef<const Node *> Operands,
                                ScalarType Type, bool IsLeftOpen) {
  size_t Before = Nodes.size();
  const Node *Result =
      intern("?" + getKey(Operands) + ":" + Name, {0, Type, nullptr, {}, {}});
  if (Nodes.size() != Before)
    Unknowns.push_back({Name.str(), to_vector(Operands), Result, IsLeftOpen});
  return Result;
}

/// A NaN is made the same one that the solver's form gives.
static APInt compute(const TermOperator &Op, ArrayRef<Number> Operands,
                     ScalarType Type) {
  APInt Bits = Op.Evaluate(Operands, Type);
  if (Op.has(TermOperator::MakesNaN) && APFloat(*Type.Semantics, Bits).isNaN())
    return APFloat::getQNaN(*Type.Semantics).bitcastToAPInt();
  return Bits;
}

/// An operand that decides the result, or null.
static const Node *simplify(StringRef Name, ArrayRef<const Node *> Operands) {
  if (const std::optional<APInt> &Test = Operands[0]->Constant;
      Name == "select" && Test)
    return Test->isOne() ? Operands[1] : Operands[2];
  if (Name == "select" && Operands[1] == Operands[2])
    return Operands[1];
  if (Name == "all" || Name == "any")
    for (auto [Index, Operand] : enumerate(Operands))
      if (Operand->Constant)
        return Operand->Constant->isOne() == (Name == "any")
                   ? Operand
                   : Operands[1 - Index];
  return nullptr;
}

const Node *Circuit::apply(const TermOperator &Op,
                           ArrayRef<const Node *> Operands, ScalarType Type) {
  if (const Node *Simpler = simplify(Op.Name, Operands))
    return Simpler;
  if (Op.Name == "icmp_eq" && Operands[0] == Operands[1])
    return getBool(true);
  SmallVector<Number, 3> Numbers;
  for (const Node *Operand : Operands)
    if (Operand->Constant)
      Numbers.push_back({Operand->Type, *Operand->Constant});
  if (Numbers.size() == Operands.size())
    return getConstant(Type, compute(Op, Numbers, Type));
  return intern(Op.Name, {0, Type, &Op, to_vector<3>(Operands), {}});
}

const Node *Circuit::toBits(const Node *A) {
  return A->Type.Semantics ? apply("to_bits", A, {A->Type.Width}) : A;
}

const Node *Circuit::reinterpret(const Node *A, ScalarType Type) {
  if (A->Type == Type)
    return A;
  return Type.Semantics ? apply("from_bits", toBits(A), Type) : toBits(A);
}

const Node *Circuit::getCongruence() {
  auto SameType = [](const Node *A, const Node *B) {
    return A->Type == B->Type;
  };
  const Node *Holds = getBool(true);
  for (auto [Index, A] : enumerate(Unknowns))
    for (const Unknown &B : ArrayRef(Unknowns).take_front(Index)) {
      if (A.Name != B.Name || !SameType(A.Result, B.Result) ||
          !llvm::equal(A.Operands, B.Operands, SameType))
        continue;
      const Node *Agree = equal(A.Result, B.Result);
      for (auto [OfA, OfB] : zip_equal(A.Operands, B.Operands))
        Agree = any(Agree, negate(equal(OfA, OfB)));
      Holds = all(Holds, Agree);
    }
  return Holds;
}

BitVector Circuit::findUsed(ArrayRef<const Node *> Roots) const {
  BitVector IsUsed(Nodes.size());
  for (const Node *Root : Roots)
    IsUsed.set(Root->Id);
  for (const Node &N : reverse(Nodes))
    if (IsUsed[N.Id])
      for (const Node *Operand : N.Operands)
        IsUsed.set(Operand->Id);
  return IsUsed;
}

std::vector<APInt>
Circuit::evaluate(function_ref<APInt(const Node &)> OfVariable) const {
  std::vector<APInt> Results;
  for (const Node &N : Nodes) {
    SmallVector<Number, 3> Operands;
    for (const Node *Operand : N.Operands)
      Operands.push_back({Operand->Type, Results[Operand->Id]});
    if (const std::optional<APInt> &Bits = N.Constant)
      Results.push_back(*Bits);
    else
      Results.push_back(N.Op ? compute(*N.Op, Operands, N.Type)
                             : OfVariable(N));
  }
  return Results;
}
