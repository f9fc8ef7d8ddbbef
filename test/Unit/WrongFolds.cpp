//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compiles the rules of Inputs/WrongFolds.td.
///
//===----------------------------------------------------------------------===//

#include "TestSupport.h"

#define GET_FOLD_RULES
#include "WrongFolds/DirectXGenFolds.inc"

using namespace llvm;

const isem::FoldTable &isem::test::getWrongFolds() {
  static const FoldTable Table = {[](const IntrinsicInst &) { return true; },
                                  nullptr, DirectX::applyCommonRules};
  return Table;
}
