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

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"

namespace llvm::isem {

/// None, if V is not an operation that can have any.
inline FastMathFlags getFlagsOf(const Value *V) {
  const auto *Op = dyn_cast<FPMathOperator>(V);
  return Op ? Op->getFastMathFlags() : FastMathFlags();
}

inline Value *getConvergenceToken(const CallBase &Call) {
  auto Bundle = Call.getOperandBundle(LLVMContext::OB_convergencectrl);
  return Bundle ? Bundle->Inputs.front().get() : nullptr;
}

/// Whether a rule may rely on what the intrinsic of the call Inner computes.
inline bool canLookThrough(const Value *Inner) {
  const auto *Call = cast<CallBase>(Inner);
  return !Call->isStrictFP() &&
         !Call->hasOperandBundlesOtherThan(LLVMContext::OB_convergencectrl);
}

/// Whether the call Inner is known to run in the same lanes as II, which uses
/// it. A call with side effects between the two may turn lanes off.
inline bool runsInSameLanes(const Value *Inner, const IntrinsicInst &II) {
  const auto *Call = cast<CallBase>(Inner);
  if (Call->getParent() != II.getParent() ||
      getConvergenceToken(*Call) != getConvergenceToken(II))
    return false;
  constexpr unsigned MaxDistance = 256;
  const Instruction *I = Call->getNextNode();
  for (unsigned Distance = 0; I && I != &II; I = I->getNextNode())
    if (++Distance > MaxDistance ||
        (isa<CallBase>(I) && I->mayHaveSideEffects()))
      return false;
  return I == &II;
}

/// Whether a convergent call can stand where II does. A function may not mix
/// convergent calls that have tokens with ones that have none.
inline bool canBuildConvergentCall(const IntrinsicInst &II) {
  if (II.isConvergent())
    return true;
  return none_of(
      ArrayRef<Intrinsic::ID>({Intrinsic::experimental_convergence_anchor,
                               Intrinsic::experimental_convergence_entry}),
      [&](Intrinsic::ID Source) {
        return Intrinsic::getDeclarationIfExists(II.getModule(), Source);
      });
}

/// Ties New, a call that has just been built, to the lanes that run II. Returns
/// the call to use instead, because a token cannot be added in place.
inline Value *inheritConvergence(InstCombiner &IC, const IntrinsicInst &II,
                                 Value *New) {
  auto *Call = dyn_cast<CallBase>(New);
  if (!Call)
    return New;
  if (II.isConvergent() && !Call->isConvergent())
    Call->setConvergent();
  Value *Token = getConvergenceToken(II);
  if (!Token)
    return Call;
  CallBase *Tied = IC.Builder.Insert(
      CallBase::Create(Call, OperandBundleDef("convergencectrl", Token)));
  IC.eraseInstFromFunction(*Call);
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

/// Gives New, a call that replaces II, what II says that is true of it too.
inline void inheritAnnotations(const IntrinsicInst &II, Value *New) {
  auto *Call = dyn_cast<CallInst>(New);
  if (!Call)
    return;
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
}

/// What the call says about an old argument need not be true of a new one.
inline void forgetArgument(IntrinsicInst &II, unsigned Position) {
  for (Attribute::AttrKind Kind : ValueAttributes)
    II.removeParamAttr(Position, Kind);
  II.removeParamAttr(Position, Attribute::NoAlias);
  II.removeParamAttr(Position, Attribute::Returned);
}

inline Instruction *replaceArgument(InstCombiner &IC, IntrinsicInst &II,
                                    unsigned Position, Value *New) {
  forgetArgument(II, Position);
  // Poison may become a NaN or an infinity, even where it is not read.
  if (isa<PoisonValue>(New) && isa<FPMathOperator>(II)) {
    II.setHasNoNaNs(false);
    II.setHasNoInfs(false);
  }
  return IC.replaceOperand(II, Position, New);
}

/// Simplifies an argument of which the call reads only the bits in Mask.
inline std::optional<Instruction *> demandBits(InstCombiner &IC,
                                               IntrinsicInst &II,
                                               unsigned Position,
                                               int64_t Mask) {
  Value *Old = II.getArgOperand(Position);
  APInt Demanded = APInt(64, Mask, /*isSigned=*/true)
                       .sextOrTrunc(Old->getType()->getScalarSizeInBits());
  KnownBits Known(Demanded.getBitWidth());
  if (IC.SimplifyDemandedBits(&II, Position, Demanded, Known)) {
    forgetArgument(II, Position);
    return &II;
  }
  // InstCombine leaves the other bits of a constant as they are.
  const APInt *C = nullptr;
  if (!PatternMatch::match(Old, PatternMatch::m_APInt(C)) ||
      C->isSubsetOf(Demanded))
    return std::nullopt;
  return replaceArgument(IC, II, Position,
                         ConstantInt::get(Old->getType(), *C & Demanded));
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDCALLS_H
