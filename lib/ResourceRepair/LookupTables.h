//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Undoes the tables that SimplifyCFG makes of a switch between the addresses
/// of global resources.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_LOOKUPTABLES_H
#define ISEM_LIB_RESOURCEREPAIR_LOOKUPTABLES_H

#include "ResourceRules.h"

namespace llvm::isem {

/// The loads of \p F that pick such an address from a table, in order.
SmallVector<LoadInst *> findLookups(Function &F, const ResourceRules &Rules);

/// Turns each into a switch and a phi, and erases the tables that this leaves
/// unused. Returns whether there were any.
bool unfoldLookups(Function &F, const ResourceRules &Rules);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_LOOKUPTABLES_H
