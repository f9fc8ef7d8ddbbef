//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Takes a snapshot of parsed records.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_READSNAPSHOT_H
#define ISEM_TOOLS_ISEM_QUERY_READSNAPSHOT_H

#include "Snapshot.h"

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace llvm::isem::query {

/// A root file with LLVM's definitions, and none of ours that could clash.
constexpr StringLiteral BareRoot = "include \"llvm/IR/Intrinsics.td\"\n"
                                   "include \"isem/Common.td\"\n";

/// For BareRoot: the generic intrinsics, and those with one of \p Prefixes.
Snapshot readBareSnapshot(const RecordKeeper &Records,
                          ArrayRef<std::string> Prefixes);

/// For a target's root file. Its errors become part of the snapshot.
Snapshot readSnapshot(const RecordKeeper &Records);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_READSNAPSHOT_H
