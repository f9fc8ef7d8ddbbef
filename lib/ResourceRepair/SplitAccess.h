//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Replaces an access with one for each place that it may reach.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_SPLITACCESS_H
#define ISEM_LIB_RESOURCEREPAIR_SPLITACCESS_H

#include "Places.h"

namespace llvm::isem {

struct AccessPlan {
  Use *Operand;
  SmallVector<Place, 1> Places;
};

/// Puts each access behind branches on which place its operand points to. No
/// access moves past another instruction. \p Plans are in the order of the
/// function, and name each instruction once.
void splitAccesses(Function &F, ArrayRef<AccessPlan> Plans,
                   const ResourceWeb &Web, const PlaceAnalysis &Places,
                   const ResourceRules &Rules);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_SPLITACCESS_H
