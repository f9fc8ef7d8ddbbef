//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// `show` and `list`, which look things up in the model of one target.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_LOOKUP_H
#define ISEM_TOOLS_ISEM_QUERY_LOOKUP_H

#include "Setting.h"
#include "llvm/Support/JSON.h"

namespace llvm::isem::query {

/// Prints all that the records say of \p I.
void printIntrinsic(const Model &M, const IntrinsicInfo &I, const Setting &Here,
                    raw_ostream &OS);

/// Writes an array of one object.
void printIntrinsicAsJSON(const Model &M, const IntrinsicInfo &I,
                          const Setting &Here, raw_ostream &OS);

/// Prints the records that the nearest siblings of \p I have and it lacks, or
/// an array of one object.
void printChecklist(const Model &M, const IntrinsicInfo &I, bool AsJSON,
                    raw_ostream &OS);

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

#endif // ISEM_TOOLS_ISEM_QUERY_LOOKUP_H
