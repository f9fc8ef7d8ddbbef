//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Queries on fold rules.
///
//===----------------------------------------------------------------------===//

#include "Folds/Fold.h"

using namespace llvm;
using namespace llvm::isem;

bool Fold::mayDecline() const {
  return !Guards.empty() || Of || Does == Action::SetOperand ||
         any_of(Value.postorder(), [](const Term *E) {
           return E->Computation || (E->Callee && E->Callee->isConvergent());
         });
}
