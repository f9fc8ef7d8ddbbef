//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps a rule to the types at which it can be proved.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_TYPELIMITS_H
#define ISEM_TABLEGEN_FOLDS_TYPELIMITS_H

#include "Folds/Fold.h"
#include "Term/Meaning.h"
#include "Term/TypeBinding.h"

namespace llvm::isem {

/// What a value may be that only instructions touch, as the operand of a cast.
/// A rule that holds for an i16 may fail for an i25.
std::vector<TypeFacts> getCommonElements();

/// Sets the rule's Limits, which leave out what its pattern already settles.
void limitTypes(Fold &Rule, const Meanings &Known);

bool isWithinLimits(const Fold &Rule, const TypeBinding &Types);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_TYPELIMITS_H
