//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints a formula as C++.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_PRINTCXX_H
#define ISEM_TABLEGEN_TERM_PRINTCXX_H

#include "Term/Term.h"

namespace llvm::isem {

/// Sets the Body of a helper that has a formula, and makes the names of its
/// parameters fit for C++. Reports a formula that a compiler cannot work out.
void printBody(Helper &H, RecordReader &Reader);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_PRINTCXX_H
