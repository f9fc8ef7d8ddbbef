//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns condition dags into Conditions.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TARGET_READCONDITIONS_H
#define ISEM_TABLEGEN_TARGET_READCONDITIONS_H

#include "Support/RecordReader.h"
#include "Target/TargetInfo.h"

namespace llvm::isem {

/// Reads the `When` field of \p Owner. Its tests join the target's atoms.
Condition readCondition(TargetInfo &M, RecordReader &Owner);
Condition readCondition(TargetInfo &M, const Init *Value, RecordReader &Reader,
                        DagBudget &Budget, unsigned Depth);

/// Reports the tests in \p When that cannot be asked of \p Callee, which is
/// null where there is no call.
void checkTests(const Condition &When, const IntrinsicInfo *Callee,
                RecordReader &Reader);

/// Holds in a function that has \p Attribute and is no entry function.
Condition getCalleeWith(TargetInfo &M, StringRef Attribute);

/// Without an entry calling convention, no test can be given an entry function.
/// Call this last, so that asking for one is no error.
void ruleOutEntryFunctions(TargetInfo &M);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TARGET_READCONDITIONS_H
