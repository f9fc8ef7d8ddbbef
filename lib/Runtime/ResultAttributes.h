//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts what is known of a result on its call, as range or nofpclass.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_RESULTATTRIBUTES_H
#define ISEM_LIB_RUNTIME_RESULTATTRIBUTES_H

#include "ResultSite.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/KnownFPClass.h"

namespace llvm::isem {

/// It asks no assumption or branch, because the call may move away from those.
class CallResultSite final : public ResultSite {
public:
  CallResultSite(const CallBase &CB, const MCSubtargetInfo *STI)
      : ResultSite(*CB.getFunction(), STI, /*IsInCodeGen=*/false), CB(CB) {}

  Shape getShape(int Operand) const override {
    Type *Ty = (Operand == Result ? &CB : CB.getArgOperand(Operand))->getType();
    unsigned Width = Ty->getScalarSizeInBits();
    const auto *Vector = dyn_cast<FixedVectorType>(Ty);
    return {Width, Vector ? Vector->getNumElements() : !Ty->isVectorTy(),
            Ty->isFPOrFPVectorTy()
                ? getFloatName(Width, Ty->getScalarType()->isBFloatTy())
                : "",
            Ty->isIntOrIntVectorTy()};
  }
  bool isConstant(unsigned Operand) const override {
    return isa<Constant>(CB.getArgOperand(Operand));
  }
  Bounds getBounds(unsigned Operand) const override {
    WithCache<const Value *> V(CB.getArgOperand(Operand));
    SimplifyQuery Query(CB.getDataLayout());
    return {
        computeConstantRangeIncludingKnownBits(V, /*ForSigned=*/false, Query),
        V.getKnownBits(Query)};
  }
  bool isNever(unsigned Operand, FPClassTest Classes) const override {
    // An nsz flag, here or on the way here, may give a zero either sign.
    if (Classes & fcZero)
      Classes |= fcZero;
    // LLVM 22 keeps nofpclass when it moves a freeze from a call to its
    // operand.
    const Value *V = CB.getArgOperand(Operand);
    return computeKnownFPClass(V, CB.getDataLayout(), Classes)
               .isKnownNever(Classes) &&
           isGuaranteedNotToBeUndefOrPoison(V);
  }

  /// What nofpclass may say.
  FPClassTest getExcludedClasses() const {
    FPClassTest Classes = Never;
    if (~Classes & fcQNan)
      Classes &= ~fcNan;
    if (isa<FPMathOperator>(CB) && CB.hasNoSignedZeros() && (~Classes & fcZero))
      Classes &= ~fcZero;
    return Classes;
  }

private:
  const CallBase &CB;
};

/// It only ever narrows an attribute, so a pass that repeats it comes to an
/// end.
inline bool addResultAttributes(Intrinsic::ID IID, CallBase &CB,
                                ArrayRef<const MCSubtargetInfo *> Subtargets,
                                void (*AddFacts)(Intrinsic::ID, ResultSite &)) {
  bool IsInteger = CB.getType()->isIntOrIntVectorTy();
  if (!IsInteger && !CB.getType()->isFPOrFPVectorTy())
    return false;
  const MCSubtargetInfo *const Unknown = nullptr;
  if (Subtargets.empty())
    Subtargets = Unknown;
  unsigned Width = CB.getType()->getScalarSizeInBits();
  ConstantRange Range = ConstantRange::getEmpty(Width);
  FPClassTest Never = fcAllFlags;
  for (const MCSubtargetInfo *STI : Subtargets) {
    CallResultSite Site(CB, STI);
    AddFacts(IID, Site);
    Never &= Site.getExcludedClasses();
    if (IsInteger ? !Site.Known : !Never)
      return false;
    if (Site.Known)
      Range = Range.unionWith(Site.Known->Range);
  }

  if (!IsInteger) {
    FPClassTest Old = CB.getRetNoFPClass();
    if (Never & ~Old)
      CB.addRetAttr(Attribute::getWithNoFPClass(CB.getContext(), Never | Old));
    return Never & ~Old;
  }
  ConstantRange Old = CB.getRange().value_or(ConstantRange::getFull(Width));
  Range = Range.intersectWith(Old);
  if (Range.isEmptySet() || !Old.contains(Range) || Range == Old)
    return false;
  CB.addRangeRetAttr(Range);
  return true;
}

/// InstCombine looks again only at the direct users of a changed call, but an
/// analysis sees a new attribute from further away, and around a loop.
template <typename CombinerT>
Instruction *revisitUsers(CombinerT &Combiner, Instruction &Call) {
  constexpr unsigned MaxUsers = 64;
  SmallSetVector<Instruction *, 16> Reached;
  Reached.insert(&Call);
  for (unsigned Next = 0; Next != Reached.size(); ++Next)
    for (User *U : Reached[Next]->users()) {
      if (Reached.size() == MaxUsers)
        break;
      if (Reached.insert(cast<Instruction>(U)))
        Combiner.addToWorklist(Reached.back());
    }
  return &Call;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_RESULTATTRIBUTES_H
