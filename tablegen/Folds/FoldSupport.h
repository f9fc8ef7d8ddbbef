//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The fixed C++ that surrounds the generated fold rules.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLDSUPPORT_H
#define ISEM_TABLEGEN_FOLDS_FOLDSUPPORT_H

#include "llvm/ADT/StringRef.h"

namespace llvm::isem {

/// The matchers that PatternMatch lacks.
inline constexpr StringLiteral FoldMatchers = R"(
template <typename Fn> struct Check_match {
  Fn Holds;
  bool match(Value *V) const { return Holds(V); }
};

template <typename Fn> Check_match<Fn> m_Check(Fn Holds) { return {Holds}; }

/// Matches the arguments of a value that is known to be a call.
template <typename... Ps> auto m_Args(Ps... Patterns) {
  return m_Check([=]([[maybe_unused]] Value *V) {
    [[maybe_unused]] unsigned I = 0;
    return (match(cast<CallBase>(V)->getArgOperand(I++), Patterns) && ...);
  });
}

/// Matches an inner call. One that is strictfp never matches.
template <typename... Ps> auto m_Call(Intrinsic::ID IID, Ps... Patterns) {
  return m_Check([=](Value *V) {
    auto *Call = dyn_cast<IntrinsicInst>(V);
    return Call && getID(*Call) == IID && !Call->isStrictFP() &&
           match(Call, m_Args(Patterns...));
  });
}

inline auto m_Flag(bool (FastMathFlags::*Query)() const) {
  return m_Check([=](Value *V) {
    auto *Op = dyn_cast<FPMathOperator>(V);
    return Op && (Op->getFastMathFlags().*Query)();
  });
}

inline auto m_Scalar() {
  return m_Check([](Value *V) { return !V->getType()->isVectorTy(); });
}

inline auto m_Element(bool (Type::*Query)() const) {
  return m_Check(
      [=](Value *V) { return (V->getType()->getScalarType()->*Query)(); });
}

inline auto m_Element(Type *Ty) {
  return m_Check([=](Value *V) { return V->getType()->getScalarType() == Ty; });
}

inline auto m_NullPtr() {
  return m_Check([](Value *V) { return isa<ConstantPointerNull>(V); });
}

inline auto m_NegativeInt(int64_t Wanted) {
  return m_Check([=](Value *V) {
    const APInt *C = nullptr;
    return match(V, m_APInt(C)) && C->trySExtValue() == Wanted;
  });
}

inline unsigned countLanes(const Type *Ty) {
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector ? Vector->getNumElements() : 1;
}

inline Constant *getLane(Value *V, unsigned Lane) {
  auto *C = dyn_cast<Constant>(V);
  return C && isa<FixedVectorType>(C->getType()) ? C->getAggregateElement(Lane)
                                                 : C;
}

/// Matches a number, or a fixed vector with a number in every lane.
inline auto m_Literal() {
  return m_Check([](Value *V) {
    return !isa<ScalableVectorType>(V->getType()) &&
           all_of(seq(countLanes(V->getType())), [&](unsigned Lane) {
             return isa_and_present<ConstantInt, ConstantFP>(getLane(V, Lane));
           });
  });
}
)";

/// Applies helpers to each lane of their operands.
inline constexpr StringLiteral FoldLaneLoops = R"(
template <typename T> const T &getNumber(Value *V, unsigned Lane) {
  if constexpr (std::is_same_v<T, APInt>)
    return cast<ConstantInt>(getLane(V, Lane))->getValue();
  else
    return cast<ConstantFP>(getLane(V, Lane))->getValueAPF();
}

template <typename... Ts, typename... Vs>
bool holdsInAllLanes(bool (*Helper)(const Ts &...), Vs *...Operands) {
  unsigned Lanes = std::max({countLanes(Operands->getType())...});
  return (match(Operands, m_Literal()) && ...) &&
         all_of(seq(Lanes), [&](unsigned Lane) {
           return Helper(getNumber<Ts>(Operands, Lane)...);
         });
}

/// Returns null if the helper declines any lane.
template <typename... Ts, typename... Vs>
Constant *computeLanes(Type *Ty, Constant *(*Helper)(Type *, const Ts &...),
                       Vs *...Operands) {
  if (!(match(Operands, m_Literal()) && ...))
    return nullptr;
  SmallVector<Constant *> Lanes;
  for (unsigned Lane : seq(countLanes(Ty))) {
    Lanes.push_back(
        Helper(Ty->getScalarType(), getNumber<Ts>(Operands, Lane)...));
    if (!Lanes.back())
      return nullptr;
  }
  return Ty->isVectorTy() ? ConstantVector::get(Lanes) : Lanes.front();
}
)";

/// What a rule is.
inline constexpr StringLiteral FoldRuleType = R"(
/// As instCombineIntrinsic returns it: empty if nothing was done.
using FoldResult = std::optional<Instruction *>;

/// The subtargets that a function may be compiled for. Empty if none is known.
using SubtargetList = ArrayRef<const MCSubtargetInfo *>;

struct FoldRule {
  StringLiteral Name;
  FoldResult (*Apply)(InstCombiner &, IntrinsicInst &, SubtargetList);
  TrackingStatistic &Fired;
};

/// What the call says about the old value need not be true of the new one.
inline Instruction *replaceArgument(InstCombiner &IC, IntrinsicInst &II,
                                    unsigned Position, Value *New) {
  for (Attribute::AttrKind Kind :
       {Attribute::Alignment, Attribute::Dereferenceable,
        Attribute::DereferenceableOrNull, Attribute::NoAlias,
        Attribute::NoFPClass, Attribute::NonNull, Attribute::NoUndef,
        Attribute::Range, Attribute::Returned})
    II.removeParamAttr(Position, Kind);
  return IC.replaceOperand(II, Position, New);
}
)";

/// Tries the rules of one call.
inline constexpr StringLiteral FoldDriver = R"(
/// Applies the first enabled rule that fires. One that asks about the subtarget
/// fires only if its condition holds for all of Subtargets, and there are any.
static FoldResult applyCommonRules(InstCombiner &IC, IntrinsicInst &II,
                                   SubtargetList Subtargets,
                                   function_ref<bool(StringRef)> IsEnabled) {
  for (const FoldRule &Rule : getFoldRules(getID(II))) {
    if (!IsEnabled(Rule.Name))
      continue;
    if (FoldResult Result = Rule.Apply(IC, II, Subtargets)) {
      ++Rule.Fired;
      return Result;
    }
  }
  return std::nullopt;
}

/// STI is null if the subtarget is not known.
[[maybe_unused]] static FoldResult
applyFoldRules(InstCombiner &IC, IntrinsicInst &II, const MCSubtargetInfo *STI,
               function_ref<bool(StringRef)> IsEnabled) {
  return applyCommonRules(IC, II, SubtargetList(&STI, STI ? 1 : 0), IsEnabled);
}
)";

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLDSUPPORT_H
