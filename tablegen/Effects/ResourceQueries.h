//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The queries of -gen-effects that the resource repair asks.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_EFFECTS_RESOURCEQUERIES_H
#define ISEM_TABLEGEN_EFFECTS_RESOURCEQUERIES_H

#include "Output/Common.h"

namespace llvm::isem {

Code getResourceQueries(const Model &M);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EFFECTS_RESOURCEQUERIES_H
