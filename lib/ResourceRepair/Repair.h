//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The entry points of the resource repair. This folder needs only LLVM and
/// two headers, so that a backend can compile it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_REPAIR_H
#define ISEM_LIB_RESOURCEREPAIR_REPAIR_H

#include "Tables/EffectTable.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {
class Instruction;
class Module;
class Twine;
} // namespace llvm

namespace llvm::isem {

/// Takes a clause that is meant to follow the name of the function.
using ReportFn = function_ref<void(Instruction &, const Twine &Problem)>;

/// Rewrites the accesses and integers that do not meet \p Demands, and reports
/// the accesses that it cannot rewrite. Returns whether \p M changed.
bool repairResources(Module &M, const ResourceDemands &Demands,
                     ReportFn Report);

/// Reports each place that does not meet \p Demands.
void checkResources(Module &M, const ResourceDemands &Demands, ReportFn Report);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_REPAIR_H
