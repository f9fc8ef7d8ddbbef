//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the types in a term by unification.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_TYPESOLVER_H
#define ISEM_TABLEGEN_TERM_TYPESOLVER_H

#include "Term/Term.h"

namespace llvm::isem {

/// Gives each term of a pattern what a match proves of its type.
void solvePattern(Term &Root, RecordReader &Reader);

/// Types a definition whose parameters and value are as \p Sig says. Every type
/// in it must follow from those.
void solveDefinition(Definition &D, const Signature &Sig, RecordReader &Reader);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_TYPESOLVER_H
