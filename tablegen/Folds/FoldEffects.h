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

namespace llvm::isem {

class Origin;
class RecordReader;
struct Fold;
struct IntrinsicInfo;
struct Model;

/// Whether the record at \p Where is the project's, and a fork has changed the
/// effects of \p I. If the two no longer fit, the project's gives way.
bool givesWayToFork(const Model &M, const Origin &Where,
                    const IntrinsicInfo &I);

/// Reports what \p Rule does without permission. Returns false if the rule
/// gives way to a fork instead, and so must be left out.
bool checkPermissions(const Model &M, Fold &Rule, RecordReader &Reader);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLDEFFECTS_H
