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

std::pair<const Term *, unsigned> Fold::findCall() const {
  SmallVector<std::pair<const Term *, unsigned>> Queue = {{&Root, 0}};
  for (size_t Next = 0; Next != Queue.size(); ++Next) {
    auto [T, Depth] = Queue[Next];
    if (T->getCallee() && !T->getCallee()->TargetPrefix.empty())
      return {T, Depth};
    for (const Term &Operand : T->Operands)
      Queue.emplace_back(&Operand, Depth + 1);
  }
  // A model that is read from JSON has no prefixes, and only the call.
  return {&Root, 0};
}

std::vector<const Term *> Fold::getTerms() const {
  std::vector<const Term *> All = Root.preorder();
  append_range(All, Value.preorder());
  return All;
}

bool Fold::mayDecline() const {
  return !Guards.empty() || Of || Does == Action::SetOperand ||
         any_of(Root.preorder(),
                [](const Term *P) { return !P->Match.SharedType.empty(); }) ||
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
