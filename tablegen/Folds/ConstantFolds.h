//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Makes the rules that fold a call of constants from its meaning.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_CONSTANTFOLDS_H
#define ISEM_TABLEGEN_FOLDS_CONSTANTFOLDS_H

#include "Folds/Fold.h"

namespace llvm::isem {

/// They have no names yet.
std::vector<Fold> makeConstantFolds(RecordSet &Records, Vocabulary &Terms,
                                    const Meanings &Known);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_CONSTANTFOLDS_H
