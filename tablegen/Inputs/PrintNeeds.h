//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints needs as C++.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_INPUTS_PRINTNEEDS_H
#define ISEM_TABLEGEN_INPUTS_PRINTNEEDS_H

#include "Inputs/Inputs.h"
#include "Target/PrintTarget.h"

namespace llvm::isem {

/// As in `QUEUE_PTR | HEAP_PTR`.
Phrase emitMask(const InputModel &M, InputMask Mask);

/// Calls `Need` for each of \p Facts that has inputs, under its condition.
std::string reportNeeds(unsigned Indent, const InputModel &M,
                        ArrayRef<Fact> Facts);

/// forEachInstructionNeed, which needs Runtime/InstructionTests.h.
void emitInstructionNeeds(const InputModel &M, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_INPUTS_PRINTNEEDS_H
