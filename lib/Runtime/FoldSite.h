//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the code of a fold rule is given.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDSITE_H
#define ISEM_LIB_RUNTIME_FOLDSITE_H

#include "FoldConstants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"
#include <memory>

namespace llvm::isem {

/// The subtargets that one function may be compiled for. They are found and
/// examined once, when a rule first asks.
class FunctionSubtargets {
public:
  using List = ArrayRef<const MCSubtargetInfo *>;

  /// Find must outlive this object. Its list is empty if none is known.
  explicit FunctionSubtargets(function_ref<List()> Find) : Find(Find) {}

  /// Examine must give the same type each time.
  template <typename Fn> ISEM_COMPACT auto examine(Fn Examine) {
    using Subtarget = decltype(Examine(List().front()));
    if (!Examined) {
      List Found = Find();
      Size = Found.size();
      auto *Results = new Subtarget[Size];
      std::transform(Found.begin(), Found.end(), Results, Examine);
      Examined = {Results,
                  [](void *Old) { delete[] static_cast<Subtarget *>(Old); }};
    }
    return ArrayRef(static_cast<const Subtarget *>(Examined.get()), Size);
  }

private:
  function_ref<List()> Find;
  /// Each target has its own type for what it learns.
  std::unique_ptr<void, void (*)(void *)> Examined{nullptr, nullptr};
  size_t Size = 0;
};

/// Why a rule did not fire.
struct Miss {
  StringRef Rule;
  const char *Why;
  /// For a rule of a family, the operand that Why calls "it".
  std::optional<unsigned> Operand;
};

/// A call that rules are tried on. A rule returns null if it does not fire, and
/// otherwise what replaces the root, or for a family its first operand.
struct LLVM_LIBRARY_VISIBILITY FoldSite {
  InstCombiner &IC;
  IntrinsicInst &II;
  /// What the pattern starts at and the result replaces: the call, or a user.
  Instruction *Root;
  Type *Ty;
  const Function &F;
  FunctionSubtargets &Subtargets;
  /// Those of the root, or the one or two of a family.
  Value *const *Args;
  bool KeepsUses = false;
  bool Erases = false;
  /// Null unless somebody asks.
  Miss *Missed = nullptr;

  /// A rule returns one of these if its result is more than a replacement.
  Value *edited() {
    KeepsUses = true;
    return &II;
  }
  Value *replaceAndErase(Value *New) {
    Erases = true;
    return New;
  }
  Value *erase() { return replaceAndErase(edited()); }
  Value *dropOperand() { return erase(); }
};

// A rule gives up with ISEM_MISS. ISEM_WHY gives the reason ahead of a value
// that may turn out to be a failure. A build without assertions has neither,
// unless it asks.
#if !defined(NDEBUG) || defined(ISEM_EXPLAINS_FOLDS)
#define ISEM_HAS_REASONS 1
#define ISEM_MISS(Why) miss(Site, Why)
#define ISEM_WHY(Why, ...) (miss(Site, Why), __VA_ARGS__)

ISEM_COMPACT inline Value *miss(FoldSite &Site, const char *Why) {
  if (Site.Missed)
    Site.Missed->Why = Why;
  return nullptr;
}
#else
#define ISEM_HAS_REASONS 0
#define ISEM_MISS(Why) nullptr
#define ISEM_WHY(Why, ...) (__VA_ARGS__)
#endif

/// Tries the rule that has that ID.
using RuleFunction = Value *(*)(FoldSite &, unsigned Rule);

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDSITE_H
