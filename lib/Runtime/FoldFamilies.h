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

#include "FoldCalls.h"
#include "HostLLVM.h"

namespace llvm::isem {

/// A set of places among the operands of a call.
template <typename... Ts> constexpr uint32_t at(Ts... Places) {
  return (0U | ... | (1U << Places));
}

/// A sibling is what is left of a member without the family's first operand.
enum Siblings : bool { NoSiblings, WithSiblings };

/// The members that have the family's two operands in the same places.
struct FamilyPart {
  uint32_t First, Second;
  Siblings Has;
  /// With siblings, each member is followed by its own.
  std::initializer_list<uint16_t> Members;
};

/// Builds a call of IID that is otherwise like II. Args has a null for each
/// operand that is dropped. Null if IID does not take such operands.
ISEM_COMPACT inline Value *rebuildCall(InstCombiner &IC, IntrinsicInst &II,
                                       Intrinsic::ID IID,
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
  if (!findOverloads(IID, FunctionType::get(II.getType(), Types, false),
                     Overloads))
    return nullptr;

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
  return New;
}

/// Applies Rule to each place of the member's first operand. It fires for the
/// call if it does so for all of them.
ISEM_COMPACT inline Value *applyToMember(FoldSite &Site, RuleFunction Apply,
                                         unsigned Rule, const FamilyPart &Part,
                                         Intrinsic::ID Sibling) {
  Value *Operands[2] = {};
  if (Part.Second)
    Operands[1] = Site.Args[countr_zero(Part.Second)];
  FoldSite OfFamily = Site;
  OfFamily.Args = Operands;
  SmallVector<Value *, 16> Args;
  bool Changes = false;
  for (uint32_t Left = Part.First; Left; Left &= Left - 1) {
    unsigned Place = countr_zero(Left);
    Operands[0] = Site.Args[Place];
    if (ISEM_HAS_REASONS && Site.Missed)
      Site.Missed->Operand = Place;
    Value *New = Apply(OfFamily, Rule);
    if (!New)
      return nullptr;
    if (Args.empty())
      Args.append(Site.Args, Site.Args + Site.II.arg_size());
    Args[Place] = OfFamily.Erases ? nullptr : New;
    Changes |= Args[Place] != Operands[0];
  }
  Value *Call =
      Changes
          ? rebuildCall(Site.IC, Site.II,
                        OfFamily.Erases ? Sibling : Site.II.getIntrinsicID(),
                        Args)
          : nullptr;
  if (!Call)
    return ISEM_MISS(Changes ? "the intrinsic does not take the new operand"
                             : "it is that already");
  return Site.replaceAndErase(Call);
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDFAMILIES_H
