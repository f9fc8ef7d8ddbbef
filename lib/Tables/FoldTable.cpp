//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Wraps the output of -gen-folds.
///
//===----------------------------------------------------------------------===//

#include "Generated.h"
#include "Tables.h"

#define ISEM_EXPLAINS_FOLDS
#define GET_FOLD_RULES
#include ISEM_GENERATED(GenFolds.inc)

using namespace llvm;

const isem::FoldTable &isem::ISEM_TARGET::getFoldTable() {
  static const FoldTable Table = {
      [](const IntrinsicInst &II) { return !getFoldRules(getID(II)).empty(); },
      hasRuleNamed, applyCommonRules};
  return Table;
}
