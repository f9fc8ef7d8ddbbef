//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each narrow operation becomes a wide one between extensions and a
/// truncation. Then each extension becomes a mask, and the truncations die.
///
//===----------------------------------------------------------------------===//

#include "Widen.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::PatternMatch;

static constexpr unsigned WideBits = 32;

static Type *getWideType(const Value &V) {
  return V.getType()->getWithNewBitWidth(WideBits);
}

static bool isNarrow(const Value &V, const ResourceDemands &Demands) {
  return V.getType()->isIntOrIntVectorTy() &&
         Demands.NeedsWidening(V.getType()->getScalarSizeInBits());
}

static bool isAbs(const Instruction &I) {
  return match(&I, m_Intrinsic<Intrinsic::abs>());
}

/// Whether \p I gives the same low bits when its operands are extended.
static bool canWiden(const Instruction &I) {
  // Nothing can follow a terminator in its block, or precede some pads.
  if (isa<PHINode>(I))
    return !I.getFunction()->hasPersonalityFn() &&
           none_of(I.operands(), IsaPred<CallBrInst>);
  return isa<BinaryOperator, ICmpInst, SelectInst, FreezeInst, SwitchInst,
             ExtractElementInst, InsertElementInst, ShuffleVectorInst,
             UIToFPInst, SIToFPInst, FPToUIInst, FPToSIInst, MinMaxIntrinsic>(
             I) ||
         isAbs(I) || match(&I, m_Intrinsic<Intrinsic::ctpop>());
}

static bool readsSigned(const Instruction &I) {
  if (const auto *Compare = dyn_cast<ICmpInst>(&I))
    return Compare->isSigned();
  if (const auto *MinMax = dyn_cast<MinMaxIntrinsic>(&I))
    return MinMax->isSigned();
  return isAbs(I) ||
         is_contained({unsigned(Instruction::SDiv), unsigned(Instruction::SRem),
                       unsigned(Instruction::AShr),
                       unsigned(Instruction::SIToFP)},
                      I.getOpcode());
}

static void extendOperands(Instruction &I, const ResourceDemands &Demands) {
  auto *Phi = dyn_cast<PHINode>(&I);
  // A phi must take one value from a block that it lists twice.
  SmallDenseMap<std::pair<Instruction *, Value *>, Value *> Extended;
  for (Use &U : I.operands()) {
    if (!isNarrow(*U, Demands))
      continue;
    Instruction *Before = Phi ? Phi->getIncomingBlock(U)->getTerminator() : &I;
    Value *&Wide = Extended[{Before, U}];
    if (!Wide)
      Wide =
          IRBuilder<>(Before).CreateIntCast(U, getWideType(*U), readsSigned(I));
    U.set(Wide);
  }
}

/// LLVM 22 does not count the values of the cases among the operands.
static void extendCases(SwitchInst &Switch) {
  for (auto Case : Switch.cases())
    Case.setValue(ConstantInt::get(
        Switch.getContext(), Case.getCaseValue()->getValue().zext(WideBits)));
}

static void widen(Instruction &I, const ResourceDemands &Demands) {
  extendOperands(I, Demands);
  I.dropPoisonGeneratingAnnotations();
  if (auto *Switch = dyn_cast<SwitchInst>(&I))
    extendCases(*Switch);
  if (!isNarrow(I, Demands))
    return;

  IRBuilder<> B(&I);
  Value *Wide = nullptr;
  if (auto *Call = dyn_cast<IntrinsicInst>(&I)) {
    Wide = B.CreateIntrinsic(Call->getIntrinsicID(), getWideType(I),
                             SmallVector<Value *>(Call->args()));
  } else {
    Wide = B.Insert(I.clone());
    Wide->mutateType(getWideType(I));
  }
  Wide->takeName(&I);
  if (isa<PHINode>(I))
    B.SetInsertPoint(I.getParent()->getFirstInsertionPt());
  I.replaceAllUsesWith(B.CreateTrunc(Wide, I.getType()));
  I.eraseFromParent();
}

/// The optimizer takes the low bits of a component by casting its vector to one
/// of narrow elements. Returns whether \p I was that, and is now a shift.
static bool shiftOutOfComponent(Instruction &I) {
  Value *Whole = nullptr;
  uint64_t Index = 0;
  if (!match(&I, m_ExtractElt(m_BitCast(m_Value(Whole)), m_ConstantInt(Index))))
    return false;
  unsigned Bits = I.getType()->getScalarSizeInBits();
  unsigned WholeBits = Whole->getType()->getScalarSizeInBits();
  if (WholeBits <= Bits || WholeBits % Bits || I.getDataLayout().isBigEndian())
    return false;

  IRBuilder<> B(&I);
  unsigned Parts = WholeBits / Bits;
  if (Whole->getType()->isVectorTy())
    Whole = B.CreateExtractElement(Whole, Index / Parts);
  Whole = B.CreateBitCast(Whole, B.getIntNTy(WholeBits));
  I.replaceAllUsesWith(
      B.CreateTrunc(B.CreateLShr(Whole, Index % Parts * Bits), I.getType()));
  return true;
}

/// A wide value whose low bits are \p V.
static Value *getLowBits(IRBuilderBase &B, Value &V) {
  if (!isa<TruncInst, ZExtInst, SExtInst>(V))
    return B.CreateZExt(&V, getWideType(V));
  return B.CreateIntCast(cast<CastInst>(V).getOperand(0), getWideType(V),
                         isa<SExtInst>(V));
}

/// A backend stores the source of a truncation, which must then be as wide as
/// what the loads are extended to.
static bool storeWideSource(StoreInst &Store) {
  auto *Narrow = dyn_cast<TruncInst>(Store.getValueOperand());
  if (!Narrow || Narrow->getSrcTy() == getWideType(*Narrow))
    return false;
  IRBuilder<> B(&Store);
  Store.setOperand(0, B.CreateTrunc(getLowBits(B, *Narrow), Narrow->getType()));
  return true;
}

/// Whether only the low bits of \p Cast count, as after maskCast.
static bool isMasked(Instruction &Cast) {
  unsigned Bits = Cast.getOperand(0)->getType()->getScalarSizeInBits();
  return isa<ZExtInst>(Cast) && Cast.getType() == getWideType(Cast) &&
         !isa<TruncInst, ZExtInst, SExtInst>(Cast.getOperand(0)) &&
         Cast.hasOneUse() &&
         match(
             Cast.user_back(),
             m_CombineOr(m_And(m_Value(),
                               m_SpecificInt(maskTrailingOnes<uint64_t>(Bits))),
                         m_Shl(m_Value(), m_SpecificInt(WideBits - Bits))));
}

/// Spells out what \p Cast does to the high bits. That holds for a loaded value
/// too, since a backend may keep a narrow variable in a wide one.
static void maskCast(Instruction &Cast) {
  IRBuilder<> B(&Cast);
  Value *Narrow = Cast.getOperand(0);
  unsigned Bits = Narrow->getType()->getScalarSizeInBits();
  Value *Wide = getLowBits(B, *Narrow);
  bool IsSigned = isa<SExtInst>(Cast);
  Wide = IsSigned
             ? B.CreateAShr(B.CreateShl(Wide, WideBits - Bits), WideBits - Bits)
             : B.CreateAnd(Wide, maskTrailingOnes<uint64_t>(Bits));
  Cast.replaceAllUsesWith(B.CreateIntCast(Wide, Cast.getType(), IsSigned));
}

static bool widenFunction(Function &F, const ResourceDemands &Demands) {
  auto IsNarrow = [&](const Value *V) { return isNarrow(*V, Demands); };
  bool Changed = false;
  SmallVector<WeakTrackingVH> Replaced;
  for (Instruction *I : to_vector(make_pointer_range(instructions(F)))) {
    if (!IsNarrow(I) && none_of(I->operand_values(), IsNarrow))
      continue;
    if (IsNarrow(I) && shiftOutOfComponent(*I)) {
      Replaced.emplace_back(I);
    } else if (canWiden(*I)) {
      widen(*I, Demands);
      Changed = true;
    }
  }

  for (Instruction *I : to_vector(make_pointer_range(instructions(F)))) {
    if (!isa<ZExtInst, SExtInst, TruncInst, StoreInst>(I))
      continue;
    Value *Operand = I->getOperand(0);
    if (!IsNarrow(Operand))
      continue;
    if (auto *Store = dyn_cast<StoreInst>(I)) {
      if (storeWideSource(*Store))
        Replaced.emplace_back(Operand);
    } else if (!isMasked(*I)) {
      maskCast(*I);
      Replaced.emplace_back(I);
    }
  }
  Changed |= !Replaced.empty();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
  return Changed;
}

bool isem::widenIntegers(Module &M, const ResourceDemands &Demands) {
  // A target that names no width need not have its code read.
  if (none_of(seq(WideBits), Demands.NeedsWidening))
    return false;
  bool Changed = false;
  for (Function &F : M)
    Changed |= widenFunction(F, Demands);
  return Changed;
}
