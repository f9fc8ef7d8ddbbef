//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What became of the intrinsics that the records name and LLVM lacks.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_HOST_FATES_H
#define ISEM_TABLEGEN_HOST_FATES_H

#include "Support/RecordSet.h"

namespace llvm::isem {

/// Fills in Records.Gone, and reports each such intrinsic of which no record
/// tells. Returns the former enumerators of each one that has been renamed.
DenseMap<const Record *, std::vector<std::string>>
settleFates(RecordSet &Records);

/// Adds to \p Missing the lines that would tell what became of the record
/// \p Name. \p Successor is a guess, and may be empty.
void askForFate(Finding &Missing, const RecordSet &Records, StringRef Name,
                StringRef Successor = "");

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_HOST_FATES_H
