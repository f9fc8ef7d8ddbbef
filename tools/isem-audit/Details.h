//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints what the audit saw of each intrinsic.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_DETAILS_H
#define ISEM_TOOLS_ISEM_AUDIT_DETAILS_H

#include "Runner.h"

namespace llvm::isem::audit {

/// \p Outcomes has one entry for each subject of \p R.
void printDetails(const Records &R, StringRef CPU, const Selector &Backend,
                  ArrayRef<Outcome> Outcomes, raw_ostream &OS);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_DETAILS_H
