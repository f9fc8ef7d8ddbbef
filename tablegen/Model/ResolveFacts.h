//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Combines what several records say about one intrinsic.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_MODEL_RESOLVEFACTS_H
#define ISEM_TABLEGEN_MODEL_RESOLVEFACTS_H

namespace llvm::isem {

struct IntrinsicInfo;

/// Drops the facts that overrides replace, reports those that conflict, and
/// fills in IntrinsicInfo::Resolved.
void resolveFacts(IntrinsicInfo &I);

/// Reports what a record must decide about a target intrinsic, and none does.
void checkDecisions(const IntrinsicInfo &I);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_RESOLVEFACTS_H
