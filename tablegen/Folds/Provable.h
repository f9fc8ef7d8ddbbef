//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Whether a rule can be proved, and at which types.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_PROVABLE_H
#define ISEM_TABLEGEN_FOLDS_PROVABLE_H

#include "Folds/Fold.h"
#include "Term/TypeBinding.h"

namespace llvm::isem {

/// Why isem-prove cannot decide the rule. Empty if it can try.
std::string findObstacleToProof(const Fold &Rule, const Meanings &Known);

/// What a value may be that only instructions touch, as the operand of a cast.
/// A rule that holds for an i16 may fail for an i25.
std::vector<TypeFacts> getCommonElements();

/// Sets the rule's Limits, which leave out what its pattern already settles.
void limitTypes(Fold &Rule, const Meanings &Known);

bool isWithinLimits(const Fold &Rule, const TypeBinding &Types);

/// Whether a proof for i32 and float serves for one of \p Types, because \p
/// Rule only moves those values.
bool followsFromOtherTypes(const Fold &Rule, const TypeBinding &Types,
                           const Meanings &Known);

/// Whether \p Pattern has an any_conversion or an any_bitcast of what may be a
/// vector. A proof for scalars then serves for all sizes, and so must not rely
/// on elements_of or width_of.
bool convertsAnySize(const Term &Pattern);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_PROVABLE_H
