//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What an InstructionSemantics record says.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_INPUTS_INSTRUCTIONRULE_H
#define ISEM_TABLEGEN_INPUTS_INSTRUCTIONRULE_H

#include "Model/IntrinsicInfo.h"

namespace llvm::isem {

/// See defs/isem/Instructions.td.
struct InstructionTest {
  enum class Kind {
    LacksMetadata,
    PointerInAddressSpace,
    AccessesBits,
    MayAccessAddressSpace,
    NoExcludedRangeStartsAt,
    InSyncScope,
    OperationIs,
    HasReleaseOrdering,
    ValueIsZero,
    IsVariadicCall
  };

  Kind K = Kind::PointerInAddressSpace;
  unsigned Number = 0;
  std::vector<std::string> Names;
  /// As a record would write it.
  std::string Spelling;
};

struct InstructionRule {
  /// Enumerators of llvm::Instruction.
  std::vector<std::string> Opcodes;
  std::vector<InstructionTest> Tests;
  std::vector<Fact> Facts;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_INPUTS_INSTRUCTIONRULE_H
