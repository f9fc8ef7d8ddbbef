//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs a helper on as much as a pattern says of its operands.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_DECLINES_H
#define ISEM_TABLEGEN_TERM_DECLINES_H

#include "Term/Term.h"

namespace llvm::isem {

struct KnownOperand {
  /// May be null.
  const ConstantSpec *Constant;
  TypeFacts Type;
};

/// Whether the helper of \p Call is sure to turn \p Operands down. A type that
/// is open is tried as each of the usual ones.
bool declines(const Term &Call, ArrayRef<KnownOperand> Operands);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_DECLINES_H
