//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Type checking of fold rules.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLDTYPES_H
#define ISEM_TABLEGEN_FOLDS_FOLDTYPES_H

namespace llvm::isem {

class RecordReader;
struct Fold;

/// Fills in every type in \p Rule. Reports a pattern that no call can match,
/// and a result that would be invalid IR for some call that matches.
void checkTypes(Fold &Rule, RecordReader &Reader);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLDTYPES_H
