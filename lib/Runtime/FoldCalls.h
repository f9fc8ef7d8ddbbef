//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What keeps a fold rule safe when it looks through, edits or rebuilds a call.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDCALLS_H
#define ISEM_LIB_RUNTIME_FOLDCALLS_H

#include "FoldSite.h"
#include "llvm/IR/Module.h"

namespace llvm::isem {

/// None, if V is not an operation that can have any.
ISEM_COMPACT inline FastMathFlags getFlagsOf(const Value *V) {
  const auto *Op = dyn_cast<FPMathOperator>(V);
  return Op ? Op->getFastMathFlags() : FastMathFlags();
}

/// What the rule builds gets the flags that the root and all of Others have.
ISEM_COMPACT inline void copyFlags(FoldSite &Site,
                                   ArrayRef<const Value *> Others = {}) {
  FastMathFlags Flags = getFlagsOf(Site.Root);
  for (const Value *Other : Others)
    Flags &= getFlagsOf(Other);
  Site.IC.Builder.setFastMathFlags(Flags);
}

ISEM_COMPACT inline Value *getArgument(const Value *Call, unsigned Index) {
  return cast<CallBase>(Call)->getArgOperand(Index);
}

ISEM_COMPACT inline bool hasUnknownBundle(const CallBase &Call) {
  return Call.hasOperandBundlesOtherThan(LLVMContext::OB_convergencectrl);
}

ISEM_COMPACT inline Value *getConvergenceToken(const CallBase &Call) {
  auto Bundle = Call.getOperandBundle(LLVMContext::OB_convergencectrl);
  return Bundle ? Bundle->Inputs.front().get() : nullptr;
}

/// Whether a rule may rely on what the intrinsic of Call computes. To change a
/// sign is exact in any floating-point environment.
inline bool canLookThrough(const CallBase &Call) {
  return !hasUnknownBundle(Call) &&
         (!Call.isStrictFP() || Call.getIntrinsicID() == Intrinsic::fabs ||
          Call.getIntrinsicID() == Intrinsic::copysign);
}

/// Whether the call Inner is known to run in the same lanes as the root.
/// A call with side effects between the two may turn lanes off.
ISEM_COMPACT inline bool runsInSameLanes(FoldSite &Site, const Value *Inner) {
  const auto *Call = cast<CallBase>(Inner);
  if (Call->getParent() != Site.Root->getParent() ||
      getConvergenceToken(*Call) != getConvergenceToken(Site.II))
    return false;
  constexpr unsigned MaxDistance = 256;
  const Instruction *I = Call->getNextNode();
  for (unsigned Distance = 0; I && I != Site.Root; I = I->getNextNode())
    if (++Distance > MaxDistance ||
        (isa<CallBase>(I) && I->mayHaveSideEffects()))
      return false;
  return I == Site.Root;
}

/// Whether a convergent call can stand at the site. A function may not mix
/// convergent calls that have tokens with ones that have none.
ISEM_COMPACT inline bool canBuildConvergentCall(FoldSite &Site) {
  auto IsDeclared = [&](Intrinsic::ID IID) {
    return Intrinsic::getDeclarationIfExists(Site.F.getParent(), IID);
  };
  return Site.II.isConvergent() ||
         (!IsDeclared(Intrinsic::experimental_convergence_anchor) &&
          !IsDeclared(Intrinsic::experimental_convergence_entry));
}

ISEM_COMPACT inline Value *
buildCall(FoldSite &Site, Type *Ty, Intrinsic::ID IID, ArrayRef<Value *> Args) {
  Value *New = Site.IC.Builder.CreateIntrinsic(Ty, IID, Args);
  if (auto *Call = dyn_cast<CallBase>(New); Call && Site.II.isStrictFP())
    Call->addFnAttr(Attribute::StrictFP);
  return New;
}

/// Ties New, a call that has just been built, to the lanes at the site. Returns
/// the call to use instead, because a token cannot be added in place.
ISEM_COMPACT inline Value *inheritConvergence(FoldSite &Site, Value *New) {
  auto *Call = dyn_cast<CallBase>(New);
  if (!Call)
    return New;
  if (Site.II.isConvergent() && !Call->isConvergent())
    Call->setConvergent();
  Value *Token = getConvergenceToken(Site.II);
  if (!Token)
    return Call;
  CallBase *Tied = Site.IC.Builder.Insert(
      CallBase::Create(Call, OperandBundleDef("convergencectrl", Token)));
  Site.IC.eraseInstFromFunction(*Call);
  return Tied;
}

/// The attributes that describe a value, whichever call it is passed to.
inline constexpr Attribute::AttrKind ValueAttributes[] = {
    Attribute::Alignment,
    Attribute::Dereferenceable,
    Attribute::DereferenceableOrNull,
    Attribute::NoFPClass,
    Attribute::NonNull,
    Attribute::NoUndef,
    Attribute::Range};

/// Gives New what the call that it replaces says and is true of it too.
ISEM_COMPACT inline Value *inheritAnnotations(FoldSite &Site, Value *New) {
  const IntrinsicInst &II = Site.II;
  auto *Call = dyn_cast<CallInst>(New);
  if (!Call)
    return New;
  Call->copyMetadata(II);
  // With no pointer among its operands, it cannot see the caller's stack.
  if (II.getTailCallKind() == CallInst::TCK_Tail &&
      none_of(Call->args(),
              [](Value *V) { return V->getType()->isPtrOrPtrVectorTy(); }))
    Call->setTailCall();
  // These describe the memory that the old call accessed.
  Call->setAAMetadata(AAMDNodes());
  for (unsigned Kind :
       {LLVMContext::MD_access_group, LLVMContext::MD_invariant_load,
        LLVMContext::MD_mem_parallel_loop_access, LLVMContext::MD_mmra,
        LLVMContext::MD_noalias_addrspace})
    Call->setMetadata(Kind, nullptr);

  AttributeList Old = II.getAttributes();
  for (Attribute::AttrKind Kind :
       {Attribute::Cold, Attribute::Hot, Attribute::NoDuplicate,
        Attribute::NoMerge, Attribute::StrictFP})
    if (Old.hasFnAttr(Kind))
      Call->addFnAttr(Kind);
  for (Attribute::AttrKind Kind : ValueAttributes)
    if (Old.hasRetAttr(Kind))
      Call->addRetAttr(Old.getRetAttr(Kind));
  for (Attribute::AttrKind Kind : {Attribute::SExt, Attribute::ZExt})
    if (Old.hasRetAttr(Kind))
      Call->addRetAttr(Kind);

  // Without noundef, a broken promise only gave the old call a poison argument,
  // which it may have ignored.
  for (const Use &To : Call->args())
    for (const Use &From : II.args())
      if (To.get() == From.get() && !isa<Constant>(To) &&
          Old.hasParamAttr(From.getOperandNo(), Attribute::NoUndef))
        for (Attribute::AttrKind Kind : ValueAttributes)
          if (Attribute A = Old.getParamAttr(From.getOperandNo(), Kind);
              A.isValid())
            Call->addParamAttr(To.getOperandNo(), A);
  return New;
}

/// What the call says about an old argument need not be true of a new one.
ISEM_COMPACT inline void forgetArgument(IntrinsicInst &II, unsigned Position) {
  for (Attribute::AttrKind Kind : ValueAttributes)
    II.removeParamAttr(Position, Kind);
  II.removeParamAttr(Position, Attribute::NoAlias);
  II.removeParamAttr(Position, Attribute::Returned);
}

/// Null if the argument is New already.
ISEM_COMPACT inline Value *replaceArgument(FoldSite &Site, unsigned Position,
                                           Value *New) {
  IntrinsicInst &II = Site.II;
  if (Site.Args[Position] == New)
    return nullptr;
  forgetArgument(II, Position);
  // Poison may become a NaN or an infinity, even where it is not read.
  if (isa<PoisonValue>(New) && isa<FPMathOperator>(II)) {
    II.setHasNoNaNs(false);
    II.setHasNoInfs(false);
  }
  Site.IC.replaceOperand(II, Position, New);
  return Site.edited();
}

/// Simplifies an argument of which the call reads only the bits in Mask.
ISEM_COMPACT inline Value *demandBits(FoldSite &Site, unsigned Position,
                                      int64_t Mask) {
  Value *Old = Site.Args[Position];
  APInt Demanded = APInt(64, Mask, /*isSigned=*/true)
                       .sextOrTrunc(Old->getType()->getScalarSizeInBits());
  KnownBits Known(Demanded.getBitWidth());
  if (Site.IC.SimplifyDemandedBits(&Site.II, Position, Demanded, Known)) {
    forgetArgument(Site.II, Position);
    return Site.edited();
  }
  // InstCombine leaves the other bits of a constant as they are.
  const APInt *C = nullptr;
  if (!PatternMatch::match(Old, PatternMatch::m_APInt(C)) ||
      C->isSubsetOf(Demanded))
    return nullptr;
  return replaceArgument(Site, Position,
                         ConstantInt::get(Old->getType(), *C & Demanded));
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDCALLS_H
