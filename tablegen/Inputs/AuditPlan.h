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

#include "Model/Origin.h"
#include <vector>

namespace llvm::isem {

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
    Origin Where;
  };

  std::string Triple;
  std::vector<std::string> Processors;
  std::vector<Arrival> Arrivals;
  std::vector<Recipe> Recipes;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_INPUTS_AUDITPLAN_H
