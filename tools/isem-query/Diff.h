//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// `diff`: what a move from one LLVM to another means for each target.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_DIFF_H
#define ISEM_TOOLS_ISEM_QUERY_DIFF_H

#include "Common/Subprocess.h"
#include "Export/JSONReader.h"
#include "Roots.h"
#include "llvm/Support/JSON.h"
#include <set>

namespace llvm::isem::query {

/// All that could be read.
struct Evidence {
  const Root &Records;
  /// LLVM's definitions. Either may have those of other targets too.
  const StoredModel &Old, &New;
  /// Whether New was read together with all of the records.
  bool NewHasRecords;
  /// If it was not: the records as read against the old LLVM, or null.
  const StoredModel *OldWithRecords;
};

/// A file, a line, and a sentence about the record there.
using Remark = std::tuple<std::string, unsigned, std::string>;

struct Comparison {
  /// From a sentence to the names of the intrinsics that it is true of.
  using Groups = std::map<std::string, std::set<std::string>>;
  /// The same for a sentence about the record at some place.
  using GroupsByPlace = std::map<Remark, std::set<std::string>>;

  std::string Target;
  unsigned OldVersion = 0, NewVersion = 0;
  /// If the records cannot be parsed against the new LLVM: what the parser
  /// says.
  std::string ParseFailure;
  Groups Decisions;
  /// The records that name an intrinsic that is gone.
  GroupsByPlace Stale;
  std::vector<Remark> Complaints;
  GroupsByPlace Needless;
  std::set<std::string> Added, Gone;
  Groups Changed;
  /// The group of each intrinsic above.
  StringMap<std::string> GroupOf;
};

/// The generator's errors and warnings, apart from those that ask for a
/// decision.
std::vector<Remark> getComplaints(const Model &M);

Comparison compare(const Evidence &Given);

/// Starts one reader for each list of options.
using Readers = function_ref<std::vector<Reply>(ArrayRef<CommandLine>)>;

/// Reads both LLVMs and the records, as far as they can be read, and makes one
/// comparison for each of \p Roots.
Expected<std::vector<Comparison>> diff(Readers Read, ArrayRef<Root> Roots,
                                       StringRef OldInclude,
                                       StringRef NewInclude);

/// Prints what needs attention first. Unless \p ListAll is set, a large group
/// that needs no decision is counted.
void printComparison(const Comparison &C, bool ListAll, raw_ostream &OS);

json::Value toJSON(const Comparison &C);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_DIFF_H
