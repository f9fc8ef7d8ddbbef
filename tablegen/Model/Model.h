//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Everything that the records say about one target, checked and typed.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_MODEL_MODEL_H
#define ISEM_TABLEGEN_MODEL_MODEL_H

#include "Accesses/Accesses.h"
#include "Effects/Effects.h"
#include "Folds/Fold.h"
#include "Inputs/AuditPlan.h"
#include "Inputs/Inputs.h"
#include "Operands/Operands.h"
#include "Results/Results.h"
#include "Tables/FactTable.h"
#include <memory>

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace llvm::isem {

/// It stays where it was made, because its parts point to each other.
struct Model : TargetInfo {
  Model() = default;
  Model(const Model &) = delete;
  Model &operator=(const Model &) = delete;

  /// The major version of the LLVM whose intrinsics were read.
  unsigned HostVersion = 0;
  InputModel Needs{*this};
  FactTables Tables;
  ResourceModel Resources;
  std::vector<Access> Accesses;
  std::vector<OperandCheck> OperandChecks;
  Vocabulary Terms;
  Meanings Computes;
  FoldModel Folds{*this, Terms};
  std::vector<ResultFact> Results;
  AuditPlan Audit;

  /// What the readers and the checks have found. A bad record is left out, so
  /// after an error the rest is incomplete.
  FindingList Findings;
  std::vector<Replacement> Replacements;
};

std::unique_ptr<Model> buildModel(const RecordKeeper &Keeper);

/// For an LLVM without records: its intrinsics that have one of \p Prefixes or
/// none, and what a record would have to decide about them.
std::unique_ptr<Model> buildBareModel(const RecordKeeper &Keeper,
                                      ArrayRef<std::string> Prefixes);

void emitCoverage(const Model &M, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_MODEL_H
