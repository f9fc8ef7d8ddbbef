//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What `diff` compares: the intrinsics of one LLVM, as plain values that a
/// reader can hand over.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_SNAPSHOT_H
#define ISEM_TOOLS_ISEM_QUERY_SNAPSHOT_H

#include "Roots.h"
#include "llvm/Support/JSON.h"
#include <map>

namespace llvm::isem::query {

/// A message about a record.
struct Remark {
  Place Where;
  std::string Text;
};

/// A fact that gives or takes away a property.
struct Claim {
  /// The text is the fact.
  Remark Stated;
  std::string Property;
  bool IsPresent = false;
};

struct Entry {
  std::string Record, Prefix, Signature;
  Place Where;
  /// What its definition says. The first is the bound on memory.
  std::vector<std::string> Properties;
  /// The records define it, and LLVM does not.
  bool IsOwn = false;
  /// It looks like the reading of an input, and no record says what it needs.
  bool MayReadInput = false;
  /// Its result may depend on memory or on other lanes.
  bool IsImpure = false;
  /// What the generator says is left to decide, without the intrinsic's name.
  std::vector<std::string> Questions;
  std::vector<Claim> Claims;
  /// It has a fact, a meaning or a rule.
  bool IsDescribed = false;
  /// The records that name it, if only by putting the name together.
  std::vector<Place> NamedAt;
  /// The records that speak of its result or its operands.
  std::vector<Place> TiedToSignature;
};

struct Snapshot {
  unsigned Version = 0;
  /// By name.
  std::map<std::string, Entry> Intrinsics;
  bool HasInputs = false;
  /// The tables in which an impure intrinsic must have an entry.
  std::vector<std::string> RequiredTables;
  /// The generator's errors and warnings, apart from the Questions.
  std::vector<Remark> Complaints;
};

json::Value toJSON(const Snapshot &S);
bool fromJSON(const json::Value &Value, Snapshot &S, json::Path P);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_SNAPSHOT_H
