//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What generated code can work out of a formula.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_COMPUTABLE_H
#define ISEM_TABLEGEN_TERM_COMPUTABLE_H

#include "Term/Term.h"

namespace llvm::isem {

/// One of the answers that a chain of selects chooses from.
struct Branch {
  /// Null for the last.
  const Term *If;
  /// Null if a meaning leaves the value open.
  const Term *Value;
};

std::vector<Branch> getBranches(const Definition &D);
bool leavesEveryResultOpen(const Definition &D);

/// Whether one element of the result may need any element of an operand.
bool seesWholeVectors(const Definition &D);

/// The operator that \p T joins the elements of a vector with, or null.
const TermOperator *getReduction(const Term &T);
/// A use in \p Part of an operand that has as many elements. May be null.
const Term *findVectorIn(const Term &Part, const Definition &D);

/// Reports a formula that generated code cannot compute. \p H may have none.
void checkComputable(const Helper &H, RecordReader &Reader);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_COMPUTABLE_H
