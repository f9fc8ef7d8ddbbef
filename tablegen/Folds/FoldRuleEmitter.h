//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the code of the fold rules.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLDRULEEMITTER_H
#define ISEM_TABLEGEN_FOLDS_FOLDRULEEMITTER_H

#include "Folds/Fold.h"

namespace llvm::isem {

/// Defines RuleID, and for each file of records a function that has a case for
/// each of its rules. Returns the name of each rule's function.
std::vector<std::string> emitFoldRules(ArrayRef<Fold> Rules, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLDRULEEMITTER_H
