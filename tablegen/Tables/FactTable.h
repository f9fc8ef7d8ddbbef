//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A question about intrinsics that records alone declare and answer. See
/// defs/isem/Tables.td.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TABLES_FACTTABLE_H
#define ISEM_TABLEGEN_TABLES_FACTTABLE_H

#include "Model/IntrinsicInfo.h"

namespace llvm::isem {

struct Model;

struct FactTable {
  /// In snake case, as are the answers.
  std::string Name;
  /// Empty if no function is generated.
  std::string Query;
  std::string Description;
  /// The most cautious first. A flag has "false" and "true".
  std::vector<std::string> Answers;
  unsigned Default = 0;
  bool IsFlag = false;
  bool PerOperand = false;
  bool Conditional = false;
  bool RequiredIfImpure = false;
  Origin Where;

  /// The entries of \p I in this table.
  SmallVector<const Fact *> getEntries(const IntrinsicInfo &I) const;
  /// Whether some call of \p I meets none of its entries.
  bool mayGetDefault(const IntrinsicInfo &I, const Universe &Worlds,
                     int Index = Fact::FunctionIndex) const;
  /// The first answer that some call of \p I gets.
  unsigned getCautiousAnswer(const IntrinsicInfo &I, const Universe &Worlds,
                             int Index = Fact::FunctionIndex) const;
};

/// The intrinsics whose most cautious answer in \p Table is \p Answer.
std::vector<const IntrinsicInfo *> getMembers(const Model &M, StringRef Table,
                                              StringRef Answer = "true");

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TABLES_FACTTABLE_H
