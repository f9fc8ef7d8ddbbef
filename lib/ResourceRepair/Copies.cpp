//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns memcpy, memmove and memset into loads and stores.
///
//===----------------------------------------------------------------------===//

#include "Copies.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::isem;

/// The size of the largest cbuffer. An element of a buffer is smaller.
constexpr uint64_t MaxLength = 65536;

/// The destination of \p I, and its source if it has one.
static SmallVector<Route, 2> findSides(Instruction &I,
                                       const ResourceRules &Rules) {
  SmallVector<Route, 2> Sides;
  if (auto *Call = dyn_cast<MemIntrinsic>(&I))
    Sides.push_back(Rules.findRoute(*Call->getRawDest(), I.getDataLayout()));
  if (auto *Copy = dyn_cast<MemTransferInst>(&I))
    Sides.push_back(Rules.findRoute(*Copy->getRawSource(), I.getDataLayout()));
  return Sides;
}

bool isem::copiesResource(Instruction &I, const ResourceRules &Rules) {
  return any_of(findSides(I, Rules), [&](const Route &Side) {
    if (!Side.Kind || !Rules.NeedsPlainScalars(*Side.Kind))
      return false;
    return !isa<MemCpyInst>(I) || I.getOperand(1) != Side.Base ||
           !isa<ConstantInt>(I.getOperand(2)) ||
           !isa_and_nonnull<ArrayType>(Side.Contents) ||
           !Rules.NeedsWholeArrayElements(*Side.Kind);
  });
}

bool isem::copiesHandles(Instruction &I, const ResourceRules &Rules) {
  return any_of(findSides(I, Rules), [&](const Route &Side) {
    return Side.Contents && Rules.holdsHandle(*Side.Contents);
  });
}

/// The field that starts \p Offset bytes into \p Side, if it is no longer than
/// \p Limit. Bytes are padding, and no field.
static Type *findField(const Route &Side, uint64_t Offset, uint64_t Limit,
                       const DataLayout &DL, const ResourceRules &Rules) {
  Type *Ty = Side.Contents;
  if (!Ty || !Ty->isSized() || Ty->isScalableTy())
    return nullptr;
  APInt Rest(64, Side.Constant + Offset);
  while (Ty->isAggregateType())
    if (!DL.getGEPIndexForOffset(Ty, Rest))
      return nullptr;
  if (Ty->isVectorTy() && (!Rest.isZero() || DL.getTypeStoreSize(Ty) > Limit)) {
    Ty = Ty->getScalarType();
    Rest = APInt(64, Rest.urem(DL.getTypeStoreSize(Ty)));
  }
  bool IsField = Rules.holdsHandle(*Ty) || (Ty->getScalarSizeInBits() > 8 &&
                                            Ty->getScalarSizeInBits() % 8 == 0);
  return IsField && Rest.isZero() && DL.getTypeStoreSize(Ty) <= Limit ? Ty
                                                                      : nullptr;
}

/// A \p Ty that has \p Byte in each of its bytes.
static Value *repeatByte(IRBuilderBase &B, Value *Byte, Type *Ty) {
  unsigned Bits = Ty->getScalarSizeInBits();
  if (!Bits)
    return PoisonValue::get(Ty);
  Value *All = B.CreateMul(B.CreateZExt(Byte, B.getIntNTy(Bits)),
                           B.getInt(APInt::getSplat(Bits, APInt(8, 1))));
  All = B.CreateBitCast(All, Ty->getScalarType());
  auto *Vector = dyn_cast<VectorType>(Ty);
  return Vector ? B.CreateVectorSplat(Vector->getElementCount(), All) : All;
}

static void expand(MemIntrinsic &Call, uint64_t Length,
                   const ResourceRules &Rules) {
  const DataLayout &DL = Call.getDataLayout();
  // Any cut copies the same bytes, but that of a resource needs the least work.
  SmallVector<Route, 2> Sides = findSides(Call, Rules);
  if (!Sides.front().Kind && Sides.back().Kind)
    std::swap(Sides.front(), Sides.back());
  IRBuilder<> B(&Call);
  auto Advance = [&](Value *Pointer, uint64_t Offset) {
    Type *Ty = DL.getIndexType(Pointer->getType());
    return Offset ? B.CreatePtrAdd(Pointer, ConstantInt::get(Ty, Offset))
                  : Pointer;
  };

  // The two sides may overlap, so all loads come first.
  SmallVector<std::pair<uint64_t, Value *>> Fields;
  for (uint64_t Offset = 0; Offset != Length;) {
    uint64_t Left = Length - Offset;
    Type *Ty = nullptr;
    for (const Route &Side : Sides)
      Ty = Ty ? Ty : findField(Side, Offset, Left, DL, Rules);
    if (!Ty)
      Ty = B.getIntNTy(8 * MinAlign(Sides.front().Constant + Offset,
                                    bit_floor(std::min<uint64_t>(Left, 4))));
    auto *Copy = dyn_cast<MemTransferInst>(&Call);
    Fields.emplace_back(
        Offset,
        Copy ? B.CreateAlignedLoad(
                   Ty, Advance(Copy->getRawSource(), Offset),
                   commonAlignment(Copy->getSourceAlign().valueOrOne(), Offset),
                   Call.isVolatile())
             : repeatByte(B, Call.getArgOperand(1), Ty));
    Offset += DL.getTypeStoreSize(Ty);
  }
  for (auto [Offset, Field] : Fields)
    B.CreateAlignedStore(
        Field, Advance(Call.getRawDest(), Offset),
        commonAlignment(Call.getDestAlign().valueOrOne(), Offset),
        Call.isVolatile());
  Call.eraseFromParent();
}

bool isem::expandCopies(Function &F, const ResourceRules &Rules) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!copiesResource(I, Rules) && !copiesHandles(I, Rules))
      continue;
    auto &Call = cast<MemIntrinsic>(I);
    auto *Length = dyn_cast<ConstantInt>(Call.getLength());
    if (Length && Length->getValue().ule(MaxLength)) {
      expand(Call, Length->getZExtValue(), Rules);
      Changed = true;
    }
  }
  return Changed;
}
