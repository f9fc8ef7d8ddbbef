//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The one interpreter of terms.
///
//===----------------------------------------------------------------------===//

#include "Term/Interpreter.h"
#include "Term/TypeBinding.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::isem;

struct Interpreter::Frame {
  TypeBinding Types;
  StringMap<Values> Names;
  /// A helper's types are scalars, which stand for each element of this shape.
  std::optional<unsigned> Shape;
};

/// The readers let no other element through.
static ScalarType getScalarType(const TypeFacts &Type) {
  return ScalarType::of(Type).value_or(ScalarType());
}

Interpreter::Interpreter(Circuit &C)
    : C(C), Wave({{C.getInt(32, 0), C.getBool(true), C.getBool(false),
                   C.getInt(32, 1)}}),
      Choose([&C](ScalarType Type, unsigned, unsigned) {
        return C.getConstant(Type, APInt::getZero(Type.Width));
      }),
      InDomain(C.getBool(true)) {}

Values Interpreter::forEach(const TypeFacts &Type,
                            function_ref<Scalar(unsigned, unsigned)> Make) {
  Values Result{Type, {}};
  for (unsigned Lane = 0; Lane != Wave.size(); ++Lane)
    for (unsigned Element = 0; Element != Result.countElements(); ++Element)
      Result.Scalars.push_back(Make(Lane, Element));
  return Result;
}

Scalar Interpreter::select(const Node *If, Scalar Then, Scalar Else) {
  return {C.select(If, Then.Bits, Else.Bits),
          C.select(If, Then.Poison, Else.Poison)};
}

const Node *Interpreter::holdsEverywhere(const Values &Test) {
  const Node *Holds = C.getBool(true);
  for (Scalar S : Test.Scalars)
    Holds = C.all(Holds, S.Bits);
  return Holds;
}

const Node *Interpreter::test(const Condition &When) {
  if (When.K == Condition::Kind::Test)
    return C.getUnknown(When.Test->Spelling, {}, {});
  if (When.K == Condition::Kind::Not)
    return C.negate(test(When.Operands.front()));
  bool IsAll = When.K == Condition::Kind::All;
  const Node *Result = C.getBool(IsAll);
  for (const Condition &Operand : When.Operands)
    Result = C.apply(IsAll ? "all" : "any", {Result, test(Operand)});
  return Result;
}

const Node *Interpreter::chooseNaN(ScalarType Type, unsigned Lane,
                                   unsigned Element) {
  ScalarType Bits{Type.Width};
  const Node *Quiet =
      C.getConstant(Bits, APFloat::getQNaN(*Type.Semantics).bitcastToAPInt());
  return C.reinterpret(
      C.apply("or", {Choose(Bits, Lane, Element), Quiet}, Bits), Type);
}

Values Interpreter::getConstant(const ConstantSpec &Constant,
                                const TypeFacts &Type) {
  ScalarType Of = getScalarType(Type);
  return forEach(Type, [&](unsigned Lane, unsigned Element) {
    if (Constant.K == ConstantSpec::Kind::NaN)
      return defined(chooseNaN(Of, Lane, Element));
    if (Constant.K == ConstantSpec::Kind::Undef)
      return defined(Choose(Of, Lane, Element));
    APInt Bits = Constant.getBits(Of).value_or(APInt::getZero(Of.Width));
    return Scalar{C.getConstant(Of, Bits),
                  C.getBool(Constant.K == ConstantSpec::Kind::Poison)};
  });
}

const Node *Interpreter::flushes(ScalarType Type, StringRef What) {
  return C.getUnknown("denormal " + Type.spell() + " " + What + " are flushed",
                      {}, {});
}

const Node *Interpreter::flush(const Node *Bits, StringRef What) {
  ScalarType Type = Bits->Type;
  if (IsCompileTime || !Type.Semantics)
    return Bits;
  const Node *Zero = C.getConstant(Type, APInt::getZero(Type.Width));
  return C.select(C.all(flushes(Type, What), C.apply("is_denormal", Bits)),
                  C.apply("copysign", {Zero, Bits}, Type), Bits);
}

Values Interpreter::apply(const TermOperator &Op, ArrayRef<Values> Operands,
                          const TypeFacts &Type) {
  if (Op.Expand)
    return Op.Expand(*this, Operands, Type);
  ScalarType Of = getScalarType(Type);
  return forEach(Type, [&](unsigned Lane, unsigned Element) -> Scalar {
    auto At = [&](unsigned I) { return Operands[I].at(Lane, Element); };
    if (Op.Name == "select") {
      Scalar Chosen = select(At(0).Bits, At(1), At(2));
      return {Chosen.Bits, C.any(At(0).Poison, Chosen.Poison)};
    }
    SmallVector<const Node *, 3> Bits;
    const Node *Poison = C.getBool(false);
    for (unsigned I = 0; I != Operands.size(); ++I) {
      Bits.push_back(Op.has(TermOperator::FlushesOperands)
                         ? flush(At(I).Bits, "operands")
                         : At(I).Bits);
      Poison = C.any(Poison, At(I).Poison);
    }
    const Node *Result = C.apply(Op, Bits, Of);
    if (Op.has(TermOperator::FlushesResult))
      Result = flush(Result, "results");
    if (Op.has(TermOperator::MakesNaN))
      Result = C.select(C.apply("is_nan", Result), chooseNaN(Of, Lane, Element),
                        Result);
    return {Result, Poison};
  });
}

Values Interpreter::applyUnknown(const Term::Unknown &Function,
                                 ArrayRef<Values> Operands,
                                 const TypeFacts &Type) {
  return forEach(Type, [&](unsigned Lane, unsigned Element) -> Scalar {
    SmallVector<const Node *> Bits;
    const Node *Poison = C.getBool(false);
    for (const Values &Operand : Operands)
      for (unsigned Other = 0; Other != Operand.countElements(); ++Other)
        if (Function.TakesWholeVectors || Other == Element) {
          Bits.push_back(Operand.at(Lane, Other).Bits);
          Poison = C.any(Poison, Operand.at(Lane, Other).Poison);
        }
    return {C.getUnknown(Function.Name, Bits, getScalarType(Type),
                         /*IsLeftOpen=*/true),
            Poison};
  });
}

Values Interpreter::evaluate(const Term &T, Frame &F) {
  if (T.isVariable())
    return F.Names[T.Name];
  SmallVector<Values, 3> Operands;
  for (const Term &Operand : T.Operands)
    Operands.push_back(evaluate(Operand, F));
  TypeFacts Type = F.Types.get(T.Type);
  if (F.Shape)
    Type.NumElements = F.Shape;

  // The compiler leaves what rests on an unknown to the machine.
  auto IsUnknown = [](const Term *Part) { return Part->getUnknown(); };
  SaveAndRestore Restorer(IsCompileTime,
                          IsCompileTime && none_of(T.preorder(), IsUnknown));
  Values Result;
  if (T.getConstant())
    Result = getConstant(*T.getConstant(), Type);
  else if (T.getOp())
    Result = apply(*T.getOp(), Operands, Type);
  else if (T.getHelper())
    Result = call(*T.getHelper(), Operands, Type);
  else if (T.getTest())
    Result = forEach(Type, [&, Holds = test(*T.getTest())](unsigned, unsigned) {
      return defined(Holds);
    });
  else
    Result = applyUnknown(*T.getUnknown(), Operands, Type);
  if (!T.Name.empty())
    F.Names[T.Name] = Result;
  return Result;
}

std::optional<Values> Interpreter::instantiate(const Definition &D,
                                               ArrayRef<Values> Operands,
                                               const TypeFacts &Type) {
  Frame F;
  Overload Types = {Type};
  for (auto [Parameter, Operand] : zip_equal(D.Parameters, Operands)) {
    Types.push_back(Operand.Type);
    F.Names[Parameter.Name] = Operand;
  }
  if (D.WorksByElement) {
    F.Shape = Type.NumElements;
    for (TypeFacts &Each : Types)
      Each.NumElements = 0;
  }
  if (!F.Types.bind(D, Types))
    return std::nullopt;
  for (const Term &Test : D.Domain)
    InDomain = C.all(InDomain, holdsEverywhere(evaluate(Test, F)));
  return evaluate(D.Value, F);
}

Values Interpreter::call(const Helper &H, ArrayRef<Values> Operands,
                         const TypeFacts &Type) {
  if (H.Formula)
    if (std::optional<Values> Result = instantiate(*H.Formula, Operands, Type))
      return *Result;
  Misused = &H;
  return getConstant({}, Type);
}

Values Interpreter::call(const Meaning &M, ArrayRef<Values> Operands,
                         const TypeFacts &Type) {
  // The reader has seen that it fits each of its overloads.
  Values Result = instantiate(M, Operands, Type).value_or(Values());
  if (!M.PropagatesPoison)
    return Result;
  return forEach(Result.Type, [&](unsigned Lane, unsigned Element) {
    Scalar S = Result.at(Lane, Element);
    // The term says which elements of a vector an element depends on.
    for (const Values &Operand : Operands)
      if (Operand.countElements() == Result.countElements())
        S.Poison = C.any(S.Poison, Operand.at(Lane, Element).Poison);
      else if (Operand.countElements() == 1)
        S.Poison = C.any(S.Poison, Operand.at(Lane, 0).Poison);
    return S;
  });
}
