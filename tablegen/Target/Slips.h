//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the names in records that can hardly be what was meant. A slip that
/// can give a false promise or a wrong fold is an error.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TARGET_SLIPS_H
#define ISEM_TABLEGEN_TARGET_SLIPS_H

#include "Support/RecordSet.h"
#include "Target/TargetInfo.h"

namespace llvm::isem {

FindingList checkSubtargetFeatures(RecordSet &Records);
/// \p Known are the attributes that the records themselves bring.
FindingList checkTestedNames(RecordSet &Records, std::vector<StringRef> Known);
/// The names and globs by which records choose their intrinsics.
FindingList checkSubjects(RecordSet &Records, const TargetInfo &M);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TARGET_SLIPS_H
