//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds an intrinsic by any of the names that people have for it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_NAMES_H
#define ISEM_TOOLS_ISEM_QUERY_NAMES_H

#include "Model/Model.h"
#include "llvm/Support/Error.h"

namespace llvm::isem::query {

/// The word after "llvm." or "int_", which is the prefix of a target's
/// intrinsic.
StringRef getFirstWord(StringRef Name);

/// Takes the name in IR, with or without its types or its prefixes, or that of
/// the record.
Expected<const IntrinsicInfo &> findIntrinsic(const Model &M, StringRef Name);

std::string getRecordName(const IntrinsicInfo &I);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_NAMES_H
