//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Matches and builds the operators that are not one kind of instruction.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDINSTRUCTIONS_H
#define ISEM_LIB_RUNTIME_FOLDINSTRUCTIONS_H

#include "FoldCalls.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/NoFolder.h"
#include "llvm/IR/PatternMatch.h"

namespace llvm::isem {

/// Makes a matcher of a function.
template <typename Fn> struct FunctionMatch {
  Fn Test;
  bool match(Value *V) const { return Test(V); }
};

template <typename Fn> FunctionMatch(Fn) -> FunctionMatch<Fn>;

/// The half that V is an exact extension of, or null. The extension of a
/// denormal depends on the function's mode, and a signaling NaN may change.
ISEM_COMPACT inline Value *getHalfOf(const Function &F, Value *V) {
  Type *Half = Type::getHalfTy(V->getContext());
  if (auto *Extension = dyn_cast<FPExtInst>(V))
    return Extension->getSrcTy() == Half ? Extension->getOperand(0) : nullptr;
  auto *C = dyn_cast<ConstantFP>(V);
  if (!C || C->getValueAPF().isSignaling() ||
      !(V->getType()->isFloatTy() || V->getType()->isDoubleTy()))
    return nullptr;
  APFloat Narrow = C->getValueAPF();
  bool LosesInfo = true;
  Narrow.convert(APFloat::IEEEhalf(), APFloat::rmTowardZero, &LosesInfo);
  if (LosesInfo ||
      (Narrow.isDenormal() &&
       F.getDenormalMode(Narrow.getSemantics()) != DenormalMode::getIEEE()))
    return nullptr;
  return ConstantFP::get(Half, Narrow);
}

/// The i16 that V is the zero extension of, or null.
ISEM_COMPACT inline Value *getI16Of(Value *V) {
  Type *I16 = Type::getInt16Ty(V->getContext());
  if (auto *Extension = dyn_cast<ZExtInst>(V))
    return Extension->getSrcTy() == I16 ? Extension->getOperand(0) : nullptr;
  auto *C = dyn_cast<ConstantInt>(V);
  if (!C || !V->getType()->isIntegerTy() || C->getBitWidth() <= 16 ||
      !C->getValue().isIntN(16))
    return nullptr;
  return ConstantInt::get(I16, C->getZExtValue());
}

// These are named as in PatternMatch.
// NOLINTBEGIN(readability-identifier-naming)

template <typename P> auto m_FromHalf(FoldSite &Site, const P &Narrow) {
  return FunctionMatch{[F = &Site.F, Narrow](Value *V) {
    Value *Half = getHalfOf(*F, V);
    return Half && PatternMatch::match(Half, Narrow);
  }};
}

template <typename P> auto m_FromI16(const P &Narrow) {
  return FunctionMatch{[=](Value *V) {
    Value *I16 = getI16Of(V);
    return I16 && PatternMatch::match(I16, Narrow);
  }};
}

/// Unlike m_FNeg, this leaves out a subtraction, which may flush or quiet.
template <typename P> auto m_SignFlip(const P &Operand) {
  return FunctionMatch{[=](Value *V) {
    return isa<UnaryOperator>(V) &&
           PatternMatch::match(V, PatternMatch::m_FNeg(Operand));
  }};
}

inline bool hasOneUseOrIsConstant(const Value *V) {
  return isa<Constant>(V) || V->hasOneUse();
}

/// Code is given the predicate, as an i32.
template <typename Class, typename L, typename R, typename P>
auto m_Compare(const L &Left, const R &Right, const P &Code) {
  return FunctionMatch{[=](Value *V) {
    auto *Compare = dyn_cast<Class>(V);
    if (!Compare)
      return false;
    Value *Predicate = ConstantInt::get(Type::getInt32Ty(V->getContext()),
                                        Compare->getPredicate());
    return PatternMatch::match(Compare->getOperand(0), Left) &&
           PatternMatch::match(Compare->getOperand(1), Right) &&
           PatternMatch::match(Predicate, Code);
  }};
}

/// An instruction of one of Kinds. Its operand is a scalar if it has one
/// element, since no guard could tell.
template <typename... Kinds, typename P> auto m_Conversion(const P &Operand) {
  return FunctionMatch{[=](Value *V) {
    Value *Source = isa<Kinds...>(V) ? cast<User>(V)->getOperand(0) : nullptr;
    return Source &&
           Source->getType()->isVectorTy() ==
               (countElements(Source->getType()) > 1) &&
           PatternMatch::match(Source, Operand);
  }};
}

/// A cast of a scalar, or its negation. A cast to another address space is left
/// out, since one pointer may be a different place in each lane.
template <typename P> auto m_AnyUnary(const P &Operand) {
  return FunctionMatch{[=](Value *V) {
    return !isa<AddrSpaceCastInst>(V) &&
           m_Conversion<CastInst, UnaryOperator>(Operand).match(V) &&
           !cast<User>(V)->getOperand(0)->getType()->isVectorTy();
  }};
}

/// A division of integers stands apart, since other operands could make it
/// trap.
template <bool IsDivision = false, typename L, typename R>
auto m_AnyBinary(const L &Left, const R &Right) {
  return FunctionMatch{[=](Value *V) {
    auto *Op = dyn_cast<BinaryOperator>(V);
    return Op && Op->isIntDivRem() == IsDivision &&
           PatternMatch::match(Op->getOperand(0), Left) &&
           PatternMatch::match(Op->getOperand(1), Right);
  }};
}

// NOLINTEND(readability-identifier-naming)

/// Whether V may give either zero only where the root may.
inline bool hasNoExtraNsz(FoldSite &Site, const Value *V) {
  return !getFlagsOf(V).noSignedZeros() ||
         getFlagsOf(Site.Root).noSignedZeros();
}

/// Whether V, or an operand up to Depth levels below it, may be approximated or
/// rearranged in a way that the root may not.
ISEM_COMPACT inline bool isLooser(FoldSite &Site, const Value *V,
                                  unsigned Depth) {
  auto GetLiberties = [](const Value *Of) {
    FastMathFlags Flags = getFlagsOf(Of);
    return Flags.approxFunc() | Flags.allowReassoc() << 1 |
           Flags.allowReciprocal() << 2 | Flags.allowContract() << 3;
  };
  const auto *I = dyn_cast<Instruction>(V);
  if (I && Depth)
    for (const Value *Operand : I->operands())
      if (isLooser(Site, Operand, Depth - 1))
        return true;
  return I && (GetLiberties(I) & ~GetLiberties(Site.Root));
}

/// Builds floating-point arithmetic. IRBuilder folds constants as if denormals
/// were kept, so in other modes that is left to a later visit.
class LLVM_LIBRARY_VISIBILITY FloatBuilder {
public:
  ISEM_COMPACT explicit FloatBuilder(FoldSite &Site)
      : IC(Site.IC),
        Unfolded(Site.II.getContext(), NoFolder(), IC.Builder.getInserter()) {
    Unfolded.SetInsertPoint(Site.Root);
    Unfolded.setFastMathFlags(IC.Builder.getFastMathFlags());
  }
  ISEM_COMPACT ~FloatBuilder() = default;

  ISEM_COMPACT IRBuilderBase *operator->() {
    const Function &F = *Unfolded.GetInsertBlock()->getParent();
    if (F.getDenormalMode(APFloat::IEEEsingle()) == DenormalMode::getIEEE() &&
        F.getDenormalMode(APFloat::IEEEdouble()) == DenormalMode::getIEEE())
      return &IC.Builder;
    return &Unfolded;
  }

private:
  InstCombiner &IC;
  IRBuilder<NoFolder, IRBuilderCallbackInserter> Unfolded;
};

/// A copy of the instruction Old, flags included, with other operands.
ISEM_COMPACT inline Value *buildAgain(IRBuilderBase &Builder, Value *Old,
                                      ArrayRef<Value *> Operands) {
  Instruction *New = cast<Instruction>(Old)->clone();
  for (auto [Index, Operand] : enumerate(Operands))
    New->setOperand(Index, Operand);
  return Builder.Insert(New);
}

ISEM_COMPACT inline Value *buildPair(IRBuilderBase &Builder, Value *First,
                                     Value *Second) {
  Value *Started = Builder.CreateInsertElement(
      FixedVectorType::get(First->getType(), 2), First, uint64_t(0));
  return Builder.CreateInsertElement(Started, Second, 1);
}

/// The elements that Vector lacks are poison. A scalar counts as one element.
template <unsigned Count>
ISEM_COMPACT Value *buildFirstElements(IRBuilderBase &Builder, Value *Vector) {
  if (!Vector->getType()->isVectorTy())
    Vector = Builder.CreateVectorSplat(1, Vector);
  unsigned Size = cast<FixedVectorType>(Vector->getType())->getNumElements();
  SmallVector<int, Count> Mask;
  for (unsigned Element = 0; Element != Count; ++Element)
    Mask.push_back(Element < Size ? int(Element) : PoisonMaskElem);
  return Builder.CreateShuffleVector(Vector, Mask);
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDINSTRUCTIONS_H
