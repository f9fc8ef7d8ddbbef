//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The steps by which readFolds makes a rule of a record.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_RULESTEPS_H
#define ISEM_TABLEGEN_FOLDS_RULESTEPS_H

#include "Folds/Fold.h"
#include "Support/RecordReader.h"

namespace llvm::isem {

/// Checks form, arity and names, and types the pattern. checkTypes checks the
/// rest afterwards. The result is of use only if \p Reader is still ok.
Fold parseFold(TermScope &Scope, const FoldModel &M, RecordReader &Reader);

/// Keeps the pattern to the types for which the result is valid, where it
/// leaves them open.
void inferTypes(Fold &Rule, RecordReader &Reader);

/// Fills in every type in \p Rule. Reports a pattern that no call can match,
/// and a result that would be invalid IR for some call that matches.
void checkTypes(Fold &Rule, RecordReader &Reader);

/// Whether the record of \p Reader is the project's, and a fork has changed the
/// effects of \p I. If the two no longer fit, the project's gives way,
/// and a warning says that the fork's fact turns off \p Rule.
bool givesWayToFork(RecordReader &Reader, const IntrinsicInfo &I,
                    StringRef Rule);

/// Reports what \p Rule does without permission. Returns false if the rule
/// gives way to a fork instead, and so must be left out.
bool checkPermissions(Fold &Rule, RecordReader &Reader);

/// Whether every constant of \p Type that matches \p Narrow matches \p Wide.
bool subsumes(const ConstantSpec &Wide, const ConstantSpec &Narrow,
              const TypeFacts &Type);

/// Whether any call matches the pattern of \p Rule.
bool canMatch(const Fold &Rule);

/// Whether some call may match both rules and get different results. A helper
/// is taken to accept whatever it is not seen to turn down.
bool conflict(const Fold &A, const Fold &B, const Universe &Worlds);

/// Whether \p Earlier is certain to take every call that \p Later matches.
bool shadows(const Fold &Earlier, const Fold &Later, const Universe &Worlds);

/// The rule that folds a call of \p I from the meaning \p Read.
std::optional<Fold> makeConstantFold(StringRef Name, const IntrinsicInfo &I,
                                     const Meaning &Read, Vocabulary &Terms,
                                     RecordReader &Reader);

/// Fills in Abandoned. Returns the names of the derived rules that are
/// withdrawn, and where.
StringMap<Origin> readWithdrawals(RecordSet &Records, const TermScope &Scope,
                                  FoldModel &M);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_RULESTEPS_H
