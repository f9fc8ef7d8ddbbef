//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the constants that a value is chosen from.
///
//===----------------------------------------------------------------------===//

#include "Choices.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::isem;

constexpr unsigned MaxMaskBits = 4;

static bool isChoice(const Value *V) {
  return isa<PHINode, SelectInst>(V) && !V->getType()->isIntegerTy(1);
}

static bool isArithmetic(const Value &V) {
  return isa<BinaryOperator, ZExtInst, SExtInst, TruncInst>(V) &&
         V.getType()->isIntegerTy() && !V.getType()->isIntegerTy(1);
}

static ValueInputs getInputs(Value &V) {
  if (!isChoice(&V) && !isArithmetic(V))
    return {};
  return ValueInputs(
      drop_begin(cast<User>(V).operand_values(), isa<SelectInst>(V)));
}

std::optional<Choices::Constants>
Choices::merge(ArrayRef<Value *> Merges) const {
  SmallSetVector<Constant *, 2> All;
  size_t Limit = MaxChoices;
  for (Value *Merge : Merges) {
    ValueInputs Inputs = getInputs(*Merge);
    Limit = std::max(Limit, Inputs.size());
    for (Value *Input : Inputs) {
      // Only the merges themselves are not known yet.
      auto Found = Known.find(Input);
      if (Found == Known.end())
        continue;
      const std::optional<Constants> &OfInput = Found->second;
      if (!OfInput)
        return std::nullopt;
      All.insert_range(*OfInput);
    }
  }
  if (All.size() > Limit)
    return std::nullopt;
  return All.takeVector();
}

std::optional<Choices::Constants> Choices::evaluate(Value &V) const {
  if (isa<UndefValue>(V))
    return Constants();
  if (auto *C = dyn_cast<Constant>(&V))
    return Constants{C};
  if (V.getType()->isIntegerTy(1))
    return Constants{ConstantInt::getTrue(V.getType()),
                     ConstantInt::getFalse(V.getType())};
  if (!isArithmetic(V))
    return std::nullopt;

  auto &I = cast<Instruction>(V);
  const std::optional<Constants> &Left = Known.at(I.getOperand(0));
  if (!Left)
    return std::nullopt;
  SmallSetVector<Constant *, 2> Results;
  auto Add = [&](ArrayRef<Constant *> Operands) {
    Results.insert(ConstantFoldInstOperands(&I, Operands, DL));
  };
  if (isa<CastInst>(I)) {
    for (Constant *L : *Left)
      Add({L});
  } else {
    const std::optional<Constants> &Right = Known.at(I.getOperand(1));
    if (!Right || Left->size() * Right->size() >
                      std::max({MaxChoices, Left->size(), Right->size()}))
      return std::nullopt;
    for (Constant *L : *Left)
      for (Constant *R : *Right)
        Add({L, R});
  }
  if (!all_of(Results,
              [](Constant *C) { return isa_and_nonnull<ConstantInt>(C); }))
    return std::nullopt;
  return Results.takeVector();
}

Choices::Constants Choices::find(Value &V) {
  forEachComponent(
      {&V},
      [&](Value &Next) {
        return Known.contains(&Next) ? ValueInputs() : getInputs(Next);
      },
      [&](ArrayRef<Value *> Members, bool IsCycle) {
        if (Known.contains(Members.front()))
          return;
        std::optional<Constants> Result;
        if (all_of(Members, isChoice))
          Result = merge(Members);
        else if (!IsCycle)
          Result = evaluate(*Members.front());
        for (Value *Member : Members)
          Known[Member] = Result;
      });
  return Known.at(&V).value_or(Constants());
}

Choices::Constants Choices::findOrMask(Value &V) {
  Constants Found = find(V);
  if (!Found.empty() || !V.getType()->isIntegerTy())
    return Found;
  KnownBits Bits = computeKnownBits(&V, DL);
  APInt Mask = ~(Bits.Zero | Bits.One);
  if (Mask.popcount() > MaxMaskBits)
    return {};
  APInt Subset = APInt::getZero(Mask.getBitWidth());
  do {
    Found.push_back(ConstantInt::get(V.getType(), Bits.One | Subset));
    Subset = (Subset - Mask) & Mask;
  } while (!Subset.isZero());
  return Found;
}
