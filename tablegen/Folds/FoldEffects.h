//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks a rule against the effects of the calls that it removes and builds.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLDEFFECTS_H
#define ISEM_TABLEGEN_FOLDS_FOLDEFFECTS_H

#include "llvm/ADT/Twine.h"

namespace llvm::isem {

class RecordReader;
struct Fold;
struct IntrinsicInfo;

/// Whether the record of \p Reader is the project's, and a fork has changed the
/// effects of \p I. If the two no longer fit, the project's gives way,
/// and a warning says that the fork's fact turns off \p Rule.
bool givesWayToFork(RecordReader &Reader, const IntrinsicInfo &I,
                    const Twine &Rule);

/// Reports what \p Rule does without permission. Returns false if the rule
/// gives way to a fork instead, and so must be left out.
bool checkPermissions(Fold &Rule, RecordReader &Reader);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLDEFFECTS_H
