//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns the dags of a Fold record into terms.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLDPARSER_H
#define ISEM_TABLEGEN_FOLDS_FOLDPARSER_H

#include "Folds/Fold.h"
#include "Term/TermParser.h"

namespace llvm::isem {

/// Checks form, arity and names, and types the pattern. FoldTypes.h checks the
/// rest afterwards. The result is of use only if \p Reader is still ok.
Fold parseFold(TermScope &Scope, const FoldModel &M, RecordReader &Reader);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLDPARSER_H
