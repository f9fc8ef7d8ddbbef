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

/// forEachInstructionNeed, which needs Runtime/InstructionTests.h.
void emitInstructionNeeds(const Model &M, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_INPUTS_INSTRUCTIONNEEDS_H
