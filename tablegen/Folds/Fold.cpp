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
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

bool Fold::mayDecline() const {
  return !Guards.empty() || Of || Does == Action::SetOperand ||
         any_of(Value.postorder(), [](const Term *E) {
           return E->Computation || (E->Callee && E->Callee->isConvergent());
         });
}

std::string isem::getStem(const IntrinsicInfo &I) {
  StringRef Stem = I.Enumerator;
  Stem.consume_front(I.TargetPrefix + "_");
  return convertToCamelFromSnakeCase(Stem, /*capitalizeFirst=*/true);
}
