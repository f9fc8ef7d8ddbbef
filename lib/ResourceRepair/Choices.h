//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the constants that a value is chosen from.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_CHOICES_H
#define ISEM_LIB_RESOURCEREPAIR_CHOICES_H

#include "Components.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Constants.h"
#include <optional>

namespace llvm::isem {

/// How many alternatives are told apart, unless one phi lists more. Without a
/// limit, a chain of selects could give each of its accesses an arm for each.
constexpr size_t MaxChoices = 64;

class Choices {
public:
  using Constants = SmallVector<Constant *, 2>;

  explicit Choices(const DataLayout &DL) : DL(DL) {}

  /// What \p V may be, judging by phis, selects and arithmetic on their
  /// results. Empty if that is not known.
  Constants find(Value &V);
  /// The same, or else judging by its bits. InstCombine turns some selects into
  /// masks.
  Constants findOrMask(Value &V);

private:
  std::optional<Constants> merge(ArrayRef<Value *> Merges) const;
  std::optional<Constants> evaluate(Value &V) const;

  const DataLayout &DL;
  /// Poison has no choices, and an unknown value has no list.
  DenseMap<Value *, std::optional<Constants>> Known;
};

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_CHOICES_H
