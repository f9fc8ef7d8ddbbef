//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What isem-audit needs beside the intrinsics. See defs/isem/Audit.td.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_INPUTS_AUDITPLAN_H
#define ISEM_TABLEGEN_INPUTS_AUDITPLAN_H

#include "Support/NameGlob.h"
#include "Support/Origin.h"
#include <optional>
#include <vector>

namespace llvm::isem {

struct InputModel;

struct AuditPlan {
  struct Arrival {
    unsigned Input = 0;
    std::string Argument;
    std::vector<std::string> Registers;
    std::string EntryLoadsThrough;
    std::vector<unsigned> ServesCastsFrom;
  };
  struct Recipe {
    std::string Glob;
    std::vector<std::string> Types;
    std::vector<std::string> Operands;
    std::vector<std::string> CallAttributes;
    std::vector<unsigned> InRegOperands;
    std::string Declarations;
    std::string CallingConv;
    std::string Triple;
    std::string FunctionAttributes;
    std::string Parameters;
    std::string Body;
    Origin Where;
  };
  /// Where the backend shows that a call needs whole quads.
  struct QuadTest {
    std::string Triple;
    std::string CallingConv;
    std::string Pass;
    std::vector<NameGlob> Opcodes;
  };
  struct Waiver {
    std::vector<NameGlob> Intrinsics;
    std::vector<NameGlob> Opcodes;
    /// Among EffectNames.
    std::vector<std::string> Effects;
    std::string Reason;
    Origin Where;
  };

  static constexpr StringLiteral EffectNames[] = {
      "reads_memory", "writes_memory", "side_effects", "convergence",
      "whole_quads",  "divergence",    "motion"};

  std::string Triple;
  std::vector<std::string> Processors;
  std::vector<Arrival> Arrivals;
  std::vector<Recipe> Recipes;
  /// Without it, effects are not audited.
  std::optional<QuadTest> Quads;
  std::vector<Waiver> Waivers;
};

AuditPlan readAuditPlan(RecordSet &Records, const InputModel &M);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_INPUTS_AUDITPLAN_H
