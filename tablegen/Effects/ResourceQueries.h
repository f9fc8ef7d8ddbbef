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

void emitResourceQueries(const ResourceModel &Resources, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EFFECTS_RESOURCEQUERIES_H
