//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What more than one command asks or says of an intrinsic.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_DESCRIBE_H
#define ISEM_TOOLS_ISEM_QUERY_DESCRIBE_H

#include "Model/Model.h"
#include "llvm/Support/Error.h"

namespace llvm::isem::query {

/// Takes the name in IR, with or without its types or its prefixes, or that of
/// the record.
Expected<const IntrinsicInfo &> findIntrinsic(const Model &M, StringRef Name);

std::string getRecordName(const IntrinsicInfo &I);

/// As in "T0 (T0, i32), where T0 is an integer type".
std::string spellSignature(const Signature &Sig);

/// As in "memory(none)".
std::string spellMemoryAttribute(const Properties &P);

/// The bound on memory, and then every other property as a record writes it.
std::vector<std::string> spellProperties(const Properties &P);

/// As in ", when the subtarget has dpp". Empty if \p C always holds.
std::string spellWhen(const Condition &C);

/// The rules for a call of \p I in the order tried, with those of its families.
std::vector<const Fold *> getRules(const Model &M, const IntrinsicInfo &I);

/// The meanings of \p I, and those of its families.
std::vector<const Meaning *> getMeanings(const Model &M,
                                         const IntrinsicInfo &I);

/// One of the answers that a table has for an intrinsic.
struct Answer {
  unsigned Position;
  /// Null for the table's default.
  const Fact *Entry;
  /// As in "divergent, when the subtarget has dpp".
  std::string Text;
};

/// The entries of \p I, and then the default if some call gets that.
std::vector<Answer> getAnswers(const Model &M, const FactTable &T,
                               const IntrinsicInfo &I);

/// As in ", if bytes 80 to 87 are read in code object version 5 or 6".
std::string spellWhenRead(const HiddenArgument &Argument);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_DESCRIBE_H
