//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns the values of a function of one block into a circuit, by the meanings.
///
//===----------------------------------------------------------------------===//

#include "EvaluateIR.h"
#include "Term/TypeBinding.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::isem;

TypeFacts isem::getFacts(const Type &Ty) {
  TypeFacts Facts;
  if (Ty.isVoidTy())
    return Facts;
  Facts.Classes = Ty.isIntOrIntVectorTy() ? TypeFacts::Int
                  : Ty.isFPOrFPVectorTy() ? TypeFacts::FP
                                          : TypeFacts::Pointer;
  raw_string_ostream(Facts.Element) << *Ty.getScalarType();
  const auto *Vector = dyn_cast<FixedVectorType>(&Ty);
  Facts.NumElements = Vector ? Vector->getNumElements() : 0;
  return Facts;
}

const IntrinsicInfo &isem::getCallee(const Model &M, const CallInst &Call) {
  static StringMap<const IntrinsicInfo *> ByName;
  if (ByName.empty())
    for (const IntrinsicInfo &I : M.Intrinsics)
      ByName[I.Name] = &I;
  return *ByName.at(Intrinsic::getBaseName(Call.getIntrinsicID()));
}

static ScalarType getScalarType(const TypeFacts &Type) {
  return ScalarType::of(Type).value_or(ScalarType());
}

Values IREvaluator::evaluateConstant(const Constant &V) {
  TypeFacts Type = getFacts(*V.getType());
  ScalarType Of = getScalarType(Type);
  SmallVector<Scalar> FirstLane;
  return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
    // LLVM takes every constant to be the same in all lanes.
    if (Lane)
      return FirstLane[Element];
    const Constant *Part =
        V.getType()->isVectorTy() ? V.getAggregateElement(Element) : &V;
    APInt Bits = APInt::getZero(Of.Width);
    if (const auto *Int = dyn_cast<ConstantInt>(Part))
      Bits = Int->getValue();
    else if (const auto *FP = dyn_cast<ConstantFP>(Part))
      Bits = FP->getValueAPF().bitcastToAPInt();
    else if (!isa<UndefValue, ConstantPointerNull>(Part))
      reportFatalUsageError("cannot evaluate a constant expression");
    bool IsPoison = isa<PoisonValue>(Part);
    return FirstLane.emplace_back(Scalar{isa<UndefValue>(Part) && !IsPoison
                                             ? I.Choose(Of, 0, Element)
                                             : C.getConstant(Of, Bits),
                                         C.getBool(IsPoison)});
  });
}

Values IREvaluator::call(const IntrinsicInfo &Callee, ArrayRef<Values> Operands,
                         const TypeFacts &Type) {
  Overload Types = {Type};
  for (const Values &Operand : Operands)
    Types.push_back(Operand.Type);
  if (const Meaning *Found = M.Computes.find(Callee, Types))
    return I.call(*Found, Operands, Type);

  for (TypeFacts &Each : Types)
    Each.NumElements = 0;
  for (const Meaning &Moves : M.Computes.of(Callee)) {
    if (!Moves.MovesAnyType || !TypeBinding().bind(Moves, Types))
      continue;
    SmallVector<Values> Elements;
    return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
      SmallVector<Values> Parts;
      for (auto [Operand, Part] : zip_equal(Operands, drop_begin(Types)))
        Parts.push_back(
            I.forEach(Part, [&, &Whole = Operand](unsigned In, unsigned) {
              return Whole.at(In, Element % Whole.countElements());
            }));
      if (!Lane)
        Elements.push_back(I.call(Moves, Parts, Types.front()));
      return Elements[Element].at(Lane, 0);
    });
  }

  TypeFacts Known =
      Type.Element.empty() ? TypeFacts{TypeFacts::Int, "i64", 0, false} : Type;
  return I.forEach(Known, [&](unsigned Lane, unsigned Element) {
    SmallVector<const Node *> Key = {C.getInt(32, Lane), C.getInt(32, Element)};
    for (const Values &Operand : Operands)
      for (Scalar S : Operand.Scalars)
        Key.append({S.Bits, S.Poison});
    return I.defined(C.getUnknown(Callee.Name, Key, getScalarType(Known)));
  });
}

Values IREvaluator::compute(const Instruction &Inst,
                            ArrayRef<Values> Operands) {
  TypeFacts Type = getFacts(*Inst.getType());
  if (const auto *Call = dyn_cast<CallInst>(&Inst))
    return call(getCallee(M, *Call), Operands, Type);
  if (const auto *Compare = dyn_cast<CmpInst>(&Inst)) {
    Values Code =
        I.getConstant({ConstantSpec::Kind::Int, Compare->getPredicate(), 0, ""},
                      {TypeFacts::Int, "i32", Type.NumElements, false});
    return I.apply(
        *findOperator(isa<ICmpInst>(Inst) ? "compare_ints" : "compare_floats"),
        {Operands[0], Operands[1], Code}, Type);
  }
  if (isa<InsertElementInst>(Inst))
    return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
      return cast<ConstantInt>(Inst.getOperand(2))->equalsInt(Element)
                 ? Operands[1].at(Lane, 0)
                 : Operands[0].at(Lane, Element);
    });
  if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(&Inst))
    return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
      int From = Shuffle->getMaskValue(Element);
      unsigned Size = Operands[0].countElements();
      return From < 0 ? Scalar{Operands[0].at(Lane, 0).Bits, C.getBool(true)}
                      : Operands[From / Size].at(Lane, From % Size);
    });
  // A rule can only copy these, so any function will do for them.
  if (Inst.isIntDivRem() || isa<PtrToIntInst, AddrSpaceCastInst>(Inst))
    return I.forEach(Type, [&](unsigned Lane, unsigned Element) -> Scalar {
      Scalar A = Operands.front().at(Lane, Element);
      Scalar B = Operands.back().at(Lane, Element);
      return {C.getUnknown(Inst.getOpcodeName(), {A.Bits, B.Bits},
                           getScalarType(Type)),
              C.any(A.Poison, B.Poison)};
    });
  if (isa<BitCastInst>(Inst))
    return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
      ScalarType Of = getScalarType(Type);
      unsigned Size = Operands[0].getScalarType().Width;
      unsigned Start = Element * Of.Width, Offset = Start % Size;
      ScalarType Wide{Of.Width + 2 * Size};
      Scalar Joined = I.defined(C.getInt(Wide.Width, 0));
      for (unsigned At = 0; At < Offset + Of.Width; At += Size) {
        auto [Bits, Poison] = Operands[0].at(Lane, (Start + At) / Size);
        Bits = C.apply("zext", C.toBits(Bits), Wide);
        Bits = C.apply("shl", {Bits, C.getInt(Wide.Width, At)}, Wide);
        Joined = {C.apply("or", {Joined.Bits, Bits}, Wide),
                  C.any(Joined.Poison, Poison)};
      }
      const Node *Bits =
          C.apply("lshr", {Joined.Bits, C.getInt(Wide.Width, Offset)}, Wide);
      return Scalar{C.reinterpret(C.apply("trunc", Bits, {Of.Width}), Of),
                    Joined.Poison};
    });
  const TermOperator *Op = findOperator(Inst.getOpcodeName());
  if (!Op)
    reportFatalUsageError(Twine("cannot evaluate ") + Inst.getOpcodeName());
  Values Result = I.apply(*Op, Operands, Type);
  // LLVM lets fpext keep a NaN as it is.
  if (isa<FPExtInst>(Inst) && Operands[0].Type.spell() == "half") {
    Values Kept = I.apply(*findOperator("from_half"), Operands, Type);
    const Node *Quiets = I.Choose({}, 0, 0);
    for (auto [S, Other] : zip_equal(Result.Scalars, Kept.Scalars))
      S = I.select(Quiets, S, Other);
  }
  return Result;
}

const Node *IREvaluator::breaksFlags(const Instruction &Inst,
                                     ArrayRef<Scalar> Operands, Scalar Result) {
  const Node *Breaks = C.getBool(false);
  unsigned Width = Result.Bits->Type.Width;
  if (Inst.isShift())
    Breaks =
        C.apply("icmp_ugt", {Operands[1].Bits, C.getInt(Width, Width - 1)});
  if (isa<OverflowingBinaryOperator>(Inst))
    for (StringRef Extend : {"sext", "zext"}) {
      if (Extend == "sext" ? !Inst.hasNoSignedWrap()
                           : !Inst.hasNoUnsignedWrap())
        continue;
      ScalarType Wide{2 * Width};
      const Node *Exact = C.apply(Inst.getOpcodeName(),
                                  {C.apply(Extend, Operands[0].Bits, Wide),
                                   C.apply(Extend, Operands[1].Bits, Wide)},
                                  Wide);
      Breaks = C.any(
          Breaks, C.negate(C.equal(Exact, C.apply(Extend, Result.Bits, Wide))));
    }
  SmallVector<Scalar> All(Operands);
  All.push_back(Result);
  if (isa<FPMathOperator>(Inst))
    for (auto [Bits, Poison] : All)
      for (auto [IsSet, Test] : {std::pair(Inst.hasNoNaNs(), "is_nan"),
                                 std::pair(Inst.hasNoInfs(), "is_infinite")})
        if (IsSet && Bits->Type.Semantics)
          Breaks = C.any(Breaks, C.any(Poison, C.apply(Test, Bits)));
  return Breaks;
}

Values IREvaluator::evaluate(const Value &V) {
  if (const auto *A = dyn_cast<Argument>(&V))
    return Arguments[A->getArgNo()];
  if (const auto *Known = dyn_cast<Constant>(&V))
    return evaluateConstant(*Known);
  const auto &Inst = cast<Instruction>(V);
  SmallVector<Values> Operands;
  for (const Value *Operand : Inst.operands())
    if (!isa<Function>(Operand))
      Operands.push_back(evaluate(*Operand));
  // As LLVM's analysis of uniformity has it, an instruction makes its choices
  // in the same way in all lanes.
  std::map<std::pair<std::string, unsigned>, const Node *> Chosen;
  SaveAndRestore Outer(I.Choose);
  if (!isa<CallInst>(Inst))
    I.Choose = [&, Choose = I.Choose](ScalarType Type, unsigned,
                                      unsigned Element) {
      const Node *&Choice = Chosen[{Type.spell(), Element}];
      return Choice = Choice ? Choice : Choose(Type, 0, Element);
    };
  Values Plain = compute(Inst, Operands);
  return I.forEach(Plain.Type, [&](unsigned Lane, unsigned Element) {
    SmallVector<Scalar> Read;
    for (const Values &Operand : Operands)
      Read.push_back(Operand.at(Lane, Element % Operand.countElements()));
    Scalar S = Plain.at(Lane, Element);
    S.Poison = C.any(S.Poison, breaksFlags(Inst, Read, S));
    ScalarType Of = S.Bits->Type;
    if (Of.Semantics && isa<FPMathOperator>(Inst) && Inst.hasNoSignedZeros())
      S.Bits = C.select(
          C.apply("is_zero", S.Bits),
          C.apply("copysign", {S.Bits, I.Choose(Of, Lane, Element)}, Of),
          S.Bits);
    return S;
  });
}
