//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A fold rule, checked and typed.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLD_H
#define ISEM_TABLEGEN_FOLDS_FOLD_H

#include "Model/IntrinsicInfo.h"
#include "Term/Term.h"

namespace llvm::isem {

struct Fold {
  enum class Action { Replace, SetOperand, Erase };

  std::string Name;
  Term Root;
  Condition When;
  /// Calls of predicates.
  std::vector<Term> Guards;

  Action Does = Action::Replace;
  /// For SetOperand.
  unsigned Operand = 0;
  Term Value;
  bool CopiesFlags = false;
  /// The inner calls that must have a flag too for it to be copied.
  std::vector<std::string> FlagSources;

  bool AllowsStrictFP = false;
  /// A number, as text, for some of the named literals.
  std::map<std::string, std::string> Example;

  /// As a record would write them.
  std::string PatternSpelling, ResultSpelling, Spelling;
  std::string Reason;
  /// Why the rule needs no proof. Empty unless a Waiver names it.
  std::string WaivedBecause;
  Origin Where;
  /// Higher for a rule that is written later.
  unsigned Position = 0;
  /// Made from a Reads fact.
  bool IsFromReads = false;

  const IntrinsicInfo &getCallee() const { return *Root.Callee; }
  /// Whether the rule can match a call and still leave it alone.
  bool mayDecline() const;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLD_H
