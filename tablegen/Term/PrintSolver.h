//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints a circuit in SMT-LIB.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_PRINTSOLVER_H
#define ISEM_TABLEGEN_TERM_PRINTSOLVER_H

#include "Term/Circuit.h"

namespace llvm::isem {

/// Asserts that \p Goal is 1. Each node is a bit vector named `n<Id>`, so no
/// text of a record reaches the solver. Returns the variables that it declared.
std::vector<const Node *> printAssertion(const Circuit &C, const Node &Goal,
                                         raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_PRINTSOLVER_H
