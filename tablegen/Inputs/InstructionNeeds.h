//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The part of -gen-attributor that is about instructions.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_INPUTS_INSTRUCTIONNEEDS_H
#define ISEM_TABLEGEN_INPUTS_INSTRUCTIONNEEDS_H

#include "Output/Common.h"

namespace llvm::isem {

/// forEachInstructionNeed, and the helpers that it calls.
Code getInstructionNeeds(const Model &M);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_INPUTS_INSTRUCTIONNEEDS_H
