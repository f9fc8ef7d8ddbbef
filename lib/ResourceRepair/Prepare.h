//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Brings other obstacles into a form that splitting can remove.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_PREPARE_H
#define ISEM_LIB_RESOURCEREPAIR_PREPARE_H

#include "ResourceWeb.h"

namespace llvm::isem {

/// Erases the assumptions about resources, which the backend cannot lower.
/// Returns whether there were any.
bool dropAssumptions(Function &F, const ResourceRules &Rules);

/// Reports each argument of a source that must be a constant, and is chosen at
/// run time.
void checkConstantOperands(Function &F, const ResourceRules &Rules,
                           ReportFn Report);

/// Turns a source with such an argument into a select of one call for each
/// constant. Returns false, having reported it, if there is one for which that
/// cannot be done.
bool unfoldConstantOperands(Function &F, const ResourceRules &Rules,
                            ReportFn Report);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_PREPARE_H
