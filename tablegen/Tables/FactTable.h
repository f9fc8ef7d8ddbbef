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

#include "Target/TargetInfo.h"

namespace llvm::isem {

class FactReader;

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
  bool OfInstructions = false;
  /// The property that states the flag, if LLVM has it.
  StringRef HostProperty;
  Origin Where;
  /// Null if the table comes from JSON.
  const Record *Def = nullptr;

  /// The entries of \p I in this table.
  SmallVector<const Fact *> getEntries(const IntrinsicInfo &I) const;
  /// Where no entry of \p I holds, unless one always does.
  std::optional<Condition>
  findUnanswered(const IntrinsicInfo &I, const Universe &Worlds,
                 int Index = Fact::FunctionIndex) const;
  /// The first answer that some call of \p I gets.
  unsigned getCautiousAnswer(const IntrinsicInfo &I, const Universe &Worlds,
                             int Index = Fact::FunctionIndex) const;
};

/// A deque, because facts point to their tables.
using FactTables = std::deque<FactTable>;

/// May be null.
const FactTable *findTable(const FactTables &Tables, StringRef Name);

/// The intrinsics whose most cautious answer in \p Table is \p Answer.
std::vector<const IntrinsicInfo *> getMembers(const TargetInfo &M,
                                              const FactTables &Tables,
                                              StringRef Table,
                                              StringRef Answer = "true");

/// Reads the tables, and teaches \p Facts their entries.
void readTables(RecordSet &Records, FactReader &Facts, FactTables &Tables);

/// Gives \p I an entry that follows from \p Cause, unless a record of the same
/// layer or of the fork has one. Returns false if the table lacks the answer.
bool deriveEntry(IntrinsicInfo &I, const FactTable &T, StringRef Answer,
                 int Index, const Fact &Cause);

/// Gives the first answer to each intrinsic that a table requires an entry for,
/// and that has none. Returns a warning for each.
FindingList assumeMissingAnswers(TargetInfo &M, const FactTables &Tables,
                                 ArrayRef<StringRef> InputNames);

void emitTables(const TargetInfo &M, const FactTables &Tables, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TABLES_FACTTABLE_H
