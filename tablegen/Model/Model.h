//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Everything that the records say about one target, checked and typed. The
/// emitters see nothing else.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_MODEL_MODEL_H
#define ISEM_TABLEGEN_MODEL_MODEL_H

#include "Effects/Resources.h"
#include "Folds/Fold.h"
#include "Inputs/AuditPlan.h"
#include "Inputs/Inputs.h"
#include "Model/TargetInfo.h"
#include "Tables/FactTable.h"
#include "Term/Meaning.h"
#include <deque>
#include <memory>

namespace llvm::isem {

/// Deques, because the parts point to each other.
struct Model : TargetInfo, InputModel {
  /// The name of the root file.
  std::string RootFile;
  /// In the <Target>Semantics.td that defines the target. A fork's file that
  /// includes it may have the same name.
  Origin TargetRoot;

  /// The target's and the generic ones, by name.
  std::deque<IntrinsicInfo> Intrinsics;
  std::deque<FactTable> Tables;
  std::vector<const IntrinsicInfo *> InferredByLLVM;
  ResourceModel Resources;

  /// The Attribute::AttrKind that the host has for "never freed" on a result
  /// and on an argument. Empty where it has none.
  std::string NeverFreedResultKind, NeverFreedArgumentKind;

  std::deque<TermOperator> Instructions;
  std::deque<Helper> Helpers;
  std::deque<Family> Families;
  Meanings Computes;
  /// Grouped by intrinsic, each group in the order in which it is tried.
  std::vector<Fold> Folds;
  /// The intrinsics whose rules take the place of a backend's own folds.
  std::vector<const IntrinsicInfo *> FullyFolded;

  AuditPlan Audit;

  /// Whether a record is one of the project's, and not a fork's.
  bool isShipped(const Origin &Where) const {
    return Where.isInFileOf(TargetRoot) || Where.isIncludedBy(TargetRoot);
  }
  std::vector<const IntrinsicInfo *> getNewIntrinsics() const;
  /// The fact by which \p I returns the hidden arguments' address, or null.
  const Fact *findHiddenArgumentsRead(const IntrinsicInfo &I) const;
  /// The family that \p Call stands for, or null.
  const Family *findFamily(const IntrinsicInfo *Call) const;
};

/// Reports every bad record. If there was one, the result is incomplete and
/// fit only for lint().
std::unique_ptr<Model> buildModel(const RecordKeeper &Records);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_MODEL_H
