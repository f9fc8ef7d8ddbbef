//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a fold rule is, and how the rules of a call are tried.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDRULES_H
#define ISEM_LIB_RUNTIME_FOLDRULES_H

#include "llvm/ADT/Statistic.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"
#include <any>

namespace llvm::isem {

/// The subtargets that one function may be compiled for. They are found and
/// examined once, when a rule first asks.
class FunctionSubtargets {
public:
  using List = ArrayRef<const MCSubtargetInfo *>;

  /// Find must outlive this object. Its list is empty if none is known.
  explicit FunctionSubtargets(function_ref<List()> Find) : Find(Find) {}

  template <typename Subtarget>
  ArrayRef<Subtarget>
  examine(function_ref<Subtarget(const MCSubtargetInfo *)> Examine) {
    using Results = SmallVector<Subtarget, 1>;
    if (!Examined.has_value())
      Examined = Results(map_range(Find(), Examine));
    return std::any_cast<Results &>(Examined);
  }

private:
  function_ref<List()> Find;
  /// Each target has its own type for what it learns.
  std::any Examined;
};

/// As instCombineIntrinsic returns it: empty if nothing was done.
using FoldResult = std::optional<Instruction *>;

struct FoldRule {
  StringLiteral Name;
  FoldResult (*Apply)(InstCombiner &, IntrinsicInst &, FunctionSubtargets &);
  Statistic &Fired;
};

/// Applies the first enabled rule that fires.
inline FoldResult applyFirstRule(ArrayRef<FoldRule> Rules, InstCombiner &IC,
                                 IntrinsicInst &II,
                                 FunctionSubtargets &Subtargets,
                                 function_ref<bool(StringRef)> IsEnabled) {
  // A bundle can give a call any other effect, and a musttail call has to stay
  // as the value that its function returns.
  if (II.isMustTailCall() ||
      II.hasOperandBundlesOtherThan(LLVMContext::OB_convergencectrl))
    return std::nullopt;
  for (const FoldRule &Rule : Rules) {
    if (!IsEnabled(Rule.Name))
      continue;
    if (FoldResult Result = Rule.Apply(IC, II, Subtargets)) {
      ++Rule.Fired;
      return Result;
    }
  }
  return std::nullopt;
}

/// The same, for one subtarget. STI is null if it is not known.
inline FoldResult applyFirstRule(ArrayRef<FoldRule> Rules, InstCombiner &IC,
                                 IntrinsicInst &II, const MCSubtargetInfo *STI,
                                 function_ref<bool(StringRef)> IsEnabled) {
  auto Find = [&] { return FunctionSubtargets::List(&STI, STI ? 1 : 0); };
  FunctionSubtargets Subtargets(Find);
  return applyFirstRule(Rules, IC, II, Subtargets, IsEnabled);
}

/// Searches the rules of the intrinsics whose IDs are below End.
inline bool findRuleNamed(StringRef Name,
                          ArrayRef<FoldRule> (*GetRules)(Intrinsic::ID),
                          Intrinsic::ID End) {
  for (Intrinsic::ID IID = 0; IID != End; ++IID)
    for (const FoldRule &Rule : GetRules(IID))
      if (Rule.Name == Name)
        return true;
  return false;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDRULES_H
