//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies a rule to a call of any member of a family.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDFAMILIES_H
#define ISEM_LIB_RUNTIME_FOLDFAMILIES_H

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"

namespace llvm::isem {

/// A set of places among the operands of a call.
template <typename... Ts> constexpr uint32_t at(Ts... Places) {
  return (0U | ... | (1U << Places));
}

struct FamilyMember {
  Intrinsic::ID IID;
  uint32_t First;
  uint32_t Second = 0;
  Intrinsic::ID Sibling = Intrinsic::not_intrinsic;
};

/// What becomes of an operand: empty if the rule does not fire, and null if the
/// operand is dropped.
using OperandChange = std::optional<Value *>;

/// Replaces II with a call of IID that is otherwise the same. Args has a null
/// for each operand that is dropped. False if IID does not take such operands.
inline bool rebuildCall(InstCombiner &IC, IntrinsicInst &II, Intrinsic::ID IID,
                        ArrayRef<Value *> Args) {
  AttributeList Old = II.getAttributes();
  SmallVector<Value *> Kept;
  SmallVector<Type *> Types, Overloads;
  SmallVector<AttributeSet> Attributes;
  for (auto [Index, Arg] : enumerate(Args)) {
    if (!Arg)
      continue;
    Kept.push_back(Arg);
    Types.push_back(Arg->getType());
    Attributes.push_back(Arg == II.getArgOperand(Index)
                             ? Old.getParamAttrs(Index)
                             : AttributeSet());
  }
  if (!Intrinsic::getIntrinsicSignature(
          IID, FunctionType::get(II.getType(), Types, false), Overloads))
    return false;

  SmallVector<OperandBundleDef, 1> Bundles;
  II.getOperandBundlesAsDefs(Bundles);
  CallInst *New = IC.Builder.CreateCall(
      Intrinsic::getOrInsertDeclaration(II.getModule(), IID, Overloads), Kept,
      Bundles);
  New->setAttributes(AttributeList::get(II.getContext(), Old.getFnAttrs(),
                                        Old.getRetAttrs(), Attributes));
  New->setTailCallKind(II.getTailCallKind());
  New->copyMetadata(II);
  New->copyIRFlags(&II);
  New->takeName(&II);
  if (!II.getType()->isVoidTy())
    IC.replaceInstUsesWith(II, New);
  return true;
}

/// Change is given the member's first operand and its second, which may be
/// null.
template <typename Context>
std::optional<Instruction *>
foldMember(InstCombiner &IC, IntrinsicInst &II, Context &Subtargets,
           ArrayRef<FamilyMember> Members,
           OperandChange (*Change)(InstCombiner &, IntrinsicInst &, Context &,
                                   Value *, Value *)) {
  Intrinsic::ID IID = II.getIntrinsicID();
  for (const FamilyMember &Member : Members) {
    if (Member.IID != IID)
      continue;
    Value *Second =
        Member.Second ? II.getArgOperand(countr_zero(Member.Second)) : nullptr;
    SmallVector<Value *, 16> Args(II.args());
    uint32_t Left = Member.First;
    for (; Left; Left &= Left - 1) {
      Value *&Arg = Args[countr_zero(Left)];
      OperandChange New = Change(IC, II, Subtargets, Arg, Second);
      if (!New)
        break;
      Arg = *New;
    }
    if (!Left && !equal(Args, II.args()) &&
        rebuildCall(IC, II, is_contained(Args, nullptr) ? Member.Sibling : IID,
                    Args))
      return IC.eraseInstFromFunction(II);
  }
  return std::nullopt;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDFAMILIES_H
