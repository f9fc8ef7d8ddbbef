//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// `list`: the intrinsics that pass some tests.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_LIST_H
#define ISEM_TOOLS_ISEM_QUERY_LIST_H

#include "Setting.h"
#include "llvm/Support/JSON.h"

namespace llvm::isem::query {

/// As the command line has them. An intrinsic must pass all but the globs, of
/// which it must match one.
struct Filters {
  ArrayRef<std::string> Globs, Needs, Properties, AbsentProperties, Tables;
};

/// Prints a line for each intrinsic, or an array with an object for each. Fails
/// if a filter names something that the target does not have. Of several
/// names, one may be another target's, so its error goes into \p UnknownNames.
Error listIntrinsics(const Model &M, const Filters &Given, const Setting &Here,
                     bool AsJSON, json::Object &UnknownNames, raw_ostream &OS);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_LIST_H
