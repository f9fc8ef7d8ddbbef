//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a fold rule is, and how the rules of a call are found and tried.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDRULES_H
#define ISEM_LIB_RUNTIME_FOLDRULES_H

#include "FoldFamilies.h"
#include "FoldRemarks.h"
#include "FoldUsers.h"
#include "llvm/ADT/Statistic.h"
#include <numeric>

/// How a FoldRule starts: with its ID, its name, and those of its statistic.
#define ISEM_RULE(Name)                                                        \
  RuleID::Fold##Name, #Name, DEBUG_TYPE, "Num" #Name, "Calls folded by " #Name

/// A rule is larger if it counts, and one program may have both kinds.
#if LLVM_ENABLE_STATS
#define ISEM_RULES_ABI counted
#else
#define ISEM_RULES_ABI uncounted
#endif

namespace llvm::isem {
inline namespace ISEM_RULES_ABI {

/// As instCombineIntrinsic returns it: empty if nothing was done.
using FoldResult = std::optional<Instruction *>;

static_assert(Intrinsic::num_intrinsics < UINT16_MAX, "IDs are kept short");

enum StrictFPCalls : bool { NotOnStrictFP, OnStrictFP };

struct FoldRule {
  constexpr FoldRule(uint16_t ID, StringLiteral Name,
                     [[maybe_unused]] const char *DebugType,
                     [[maybe_unused]] const char *Counter,
                     [[maybe_unused]] const char *Description, uint16_t IID,
                     RuleFunction Apply, StrictFPCalls Strict = NotOnStrictFP,
                     uint8_t Depth = 0)
      : Name(Name), Apply(Apply), IID(IID), ID(ID), Strict(Strict), Depth(Depth)
#if LLVM_ENABLE_STATS
        ,
        Fired(DebugType, Counter, Description)
#endif
  {
  }
  template <size_t Size>
  constexpr FoldRule(uint16_t ID, StringLiteral Name, const char *DebugType,
                     const char *Counter, const char *Description,
                     const FamilyPart (&Family)[Size], RuleFunction Apply,
                     StrictFPCalls Strict = NotOnStrictFP)
      : FoldRule(ID, Name, DebugType, Counter, Description, 0, Apply, Strict) {
    Parts = Family;
    NumParts = Size;
  }

  StringLiteral Name;
  RuleFunction Apply;
  /// A rule is for the parts of a family, or else for one intrinsic.
  const FamilyPart *Parts = nullptr;
  uint16_t NumParts = 0, IID, ID;
  StrictFPCalls Strict;
  /// How many uses lead from the call to the root of the pattern.
  uint8_t Depth;
  // LLVM's stand-in for a statistic is not constexpr.
#if LLVM_ENABLE_STATS
  mutable TrackingStatistic Fired;
#endif
};

/// A rule for one intrinsic. Part is null unless the rule is a family's.
struct RuleUse {
  const FoldRule *Rule;
  const FamilyPart *Part;
  uint16_t IID, Sibling;
};

/// The rules of each intrinsic, in the order of their table.
class RuleIndex {
public:
  ISEM_COMPACT explicit RuleIndex(ArrayRef<FoldRule> Rules) {
    auto ForEachUse = [&](function_ref<void(const RuleUse &)> Visit) {
      for (const FoldRule &Rule : Rules) {
        if (!Rule.Parts)
          Visit({&Rule, nullptr, Rule.IID, 0});
        for (const FamilyPart &Part : ArrayRef(Rule.Parts, Rule.NumParts))
          for (const uint16_t *ID = Part.Members.begin();
               ID != Part.Members.end(); ID += 1 + Part.Has)
            Visit({&Rule, &Part, ID[0], ID[Part.Has]});
      }
    };
    ForEachUse([&](const RuleUse &Use) {
      Lowest = std::min<unsigned>(Lowest, Use.IID);
      End = std::max<unsigned>(End, Use.IID + 1);
    });
    // A counting sort. The second pass moves each start down by one place.
    Starts.resize(End - std::min(Lowest, End) + 2);
    ForEachUse([&](const RuleUse &Use) { ++Starts[Use.IID - Lowest + 2]; });
    std::partial_sum(Starts.begin(), Starts.end(), Starts.begin());
    Uses.resize(Starts.back());
    ForEachUse([&](const RuleUse &Use) {
      Uses[Starts[Use.IID - Lowest + 1]++] = Use;
    });
  }

  ArrayRef<RuleUse> lookup(Intrinsic::ID IID) const {
    if (IID < Lowest || IID >= End)
      return {};
    const unsigned *Start = Starts.data() + (IID - Lowest);
    return {Uses.data() + Start[0], Uses.data() + Start[1]};
  }

private:
  unsigned Lowest = UINT16_MAX, End = 0;
  SmallVector<unsigned, 0> Starts;
  SmallVector<RuleUse, 0> Uses;
};

ISEM_COMPACT inline void appendArguments(const CallBase &Call,
                                         SmallVectorImpl<Value *> &Args) {
  for (Value *Arg : Call.args())
    Args.push_back(Arg);
}

/// Carries out what a rule has returned.
ISEM_COMPACT inline Instruction *finishFold(FoldSite &Site, Value *New) {
  Instruction *Changed =
      Site.KeepsUses ? &Site.II : Site.IC.replaceInstUsesWith(Site.II, New);
  return Site.Erases ? Site.IC.eraseInstFromFunction(Site.II) : Changed;
}

/// Applies the first enabled rule that fires. Misses, unless it is null, gets
/// the reason of each that does not.
static inline FoldResult applyFirstRule(ArrayRef<RuleUse> Uses,
                                        InstCombiner &IC, IntrinsicInst &II,
                                        FunctionSubtargets &Subtargets,
                                        function_ref<bool(StringRef)> IsEnabled,
                                        SmallVectorImpl<Miss> *Misses) {
  if (Uses.empty())
    return std::nullopt;
  // A bundle can give a call any other effect, and a musttail call has to stay
  // as the value that its function returns.
  if (II.isMustTailCall() || hasUnknownBundle(II)) {
    if (ISEM_HAS_REASONS && Misses)
      for (const RuleUse &Use : Uses)
        Misses->push_back({Use.Rule->Name,
                           II.isMustTailCall()
                               ? "the call is musttail"
                               : "the call has an operand bundle",
                           {}});
    return std::nullopt;
  }
  SmallVector<Value *, 16> Args;
  appendArguments(II, Args);
  FoldSite Site{IC,         II,         &II, II.getType(), *II.getFunction(),
                Subtargets, Args.data()};
  // Asking is slow, and many rules need not know.
  std::optional<bool> IsStrict;
  FastMathFlags Flags = IC.Builder.getFastMathFlags();
  for (const auto &[Rule, Part, IID, Sibling] : Uses) {
    auto Expect = [&](const char *Why) {
      if (ISEM_HAS_REASONS && Misses)
        Misses->back().Why = Why;
    };
    if (ISEM_HAS_REASONS && Misses)
      Site.Missed =
          &Misses->emplace_back(Miss{Rule->Name, "it is turned off", {}});
    if (!IsEnabled(Rule->Name))
      continue;
    if (Rule->Strict == NotOnStrictFP) {
      if (!IsStrict)
        IsStrict = II.isStrictFP();
      if (*IsStrict) {
        Expect("the call is strictfp, and the rule lacks StrictFPCalls");
        continue;
      }
    }
    Expect(Rule->Depth ? "no user of the call is the instruction that the "
                         "pattern starts with"
                       : "the result cannot be built here");
    Value *New =
        Part ? applyToMember(Site, Rule->Apply, Rule->ID, *Part, Sibling)
        : Rule->Depth
            ? applyToUsers(Site, Rule->Apply, Rule->ID, II, Rule->Depth)
            : Rule->Apply(Site, Rule->ID);
    IC.Builder.setFastMathFlags(Flags);
    if (!New)
      continue;
#if LLVM_ENABLE_STATS
    ++Rule->Fired;
#endif
    return finishFold(Site, New);
  }
  return std::nullopt;
}

/// The same, for one subtarget. STI is null if it is not known.
[[maybe_unused]] static inline FoldResult
applyFirstRule(ArrayRef<RuleUse> Uses, InstCombiner &IC, IntrinsicInst &II,
               const MCSubtargetInfo *STI,
               function_ref<bool(StringRef)> IsEnabled) {
  auto Find = [&] { return FunctionSubtargets::List(&STI, STI ? 1 : 0); };
  FunctionSubtargets Subtargets(Find);
#if ISEM_HAS_REASONS
  if (OptimizationRemarkEmitter &ORE = IC.getOptimizationRemarkEmitter();
      !Uses.empty() && ORE.allowExtraAnalysis(FoldRemarkPass)) {
    SmallVector<Miss, 0> Misses;
    FoldResult Result =
        applyFirstRule(Uses, IC, II, Subtargets, IsEnabled, &Misses);
    if (!Result)
      remarkOnMisses(ORE, II, Misses);
    return Result;
  }
#endif
  return applyFirstRule(Uses, IC, II, Subtargets, IsEnabled, nullptr);
}

/// May be null.
ISEM_COMPACT inline const FoldRule *findRule(ArrayRef<FoldRule> Rules,
                                             StringRef Name) {
  for (const FoldRule &Rule : Rules)
    if (Rule.Name == Name)
      return &Rule;
  return nullptr;
}

} // namespace ISEM_RULES_ABI
} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDRULES_H
