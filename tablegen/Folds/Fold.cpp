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

std::vector<const Term *> Fold::getTerms() const {
  std::vector<const Term *> All = Root.preorder();
  append_range(All, Value.preorder());
  return All;
}

bool Fold::mayDecline() const {
  return !Guards.empty() || Of || Does == Action::SetOperand ||
         any_of(Value.postorder(), [](const Term *E) {
           return E->getHelper() ||
                  (E->getCallee() && E->getCallee()->isConvergent());
         });
}

const Family *FoldModel::findFamily(const IntrinsicInfo *Call) const {
  auto Found =
      find_if(Families, [&](const Family &F) { return &F.Call == Call; });
  return Found == Families.end() ? nullptr : &*Found;
}

std::string isem::getStem(const IntrinsicInfo &I) {
  StringRef Stem = I.Enumerator;
  Stem.consume_front(I.TargetPrefix + "_");
  return convertToCamelFromSnakeCase(Stem, /*capitalizeFirst=*/true);
}
