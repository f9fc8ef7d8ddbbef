//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What functions need once the code generator has lowered the globals of an
/// address space, which it does over the whole module.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_GLOBALLOWERING_H
#define ISEM_LIB_INPUTS_GLOBALLOWERING_H

#include "Support/IR.h"
#include "Tables/Tables.h"

namespace llvm::isem {

/// See LoweredGlobals in defs/isem/Inputs.td.
struct LoweringNeeds {
  LoweringNeeds(const Module &M, const GlobalLowering &Lowering,
                bool (*IsEntryFunction)(const Function &),
                bool BeforeLink = false);

  /// They read the lowering's inputs, and the code generator does not withdraw
  /// the promises of them or of a caller.
  FunctionSet Overlooked;
  /// They gain calls of the sanitizer's runtime.
  FunctionSet Instrumented;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_GLOBALLOWERING_H
