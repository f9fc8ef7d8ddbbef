//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What one target's records say about a tree, as isem-tblgen reports it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_RECORDS_H
#define ISEM_TOOLS_ISEM_DROP_IN_RECORDS_H

#include "Hooks.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace llvm::isem::dropin {

/// Runs isem-tblgen on one target's records, as the tree's build will.
struct Generator {
  std::string Program;
  /// The folder of isem's own records.
  std::string Defs;
  /// The others, with the tree's own last.
  std::vector<std::string> IncludeDirs;
  std::string RootFile;
  /// Where the output is written before it is read.
  std::string ScratchFile;

  Expected<std::string> run(ArrayRef<StringRef> Options) const;
};

class Records {
public:
  /// Fails if a correction has not reached its intrinsic.
  static Expected<Records> read(const Generator &G);

  /// Whether \p Code no longer runs, and is worth telling the maintainer of.
  bool supersede(const HandWritten &Code) const;
  /// What \p Code knows and the records lack. Empty if there is nothing.
  std::string findGap(const HandWritten &Code) const;
  /// The enumerators of the intrinsics that the constant folder gets wrong.
  const std::set<std::string> &getWronglyFolded() const {
    return WronglyFolded;
  }

  /// Whether no table of the maintainer's has taken the place of this one.
  bool hasShippedTable(StringRef Name) const {
    return ShippedTables.contains(Name);
  }
  /// The answers that the entries of \p Enumerator in \p Table give. An entry
  /// with a condition adds an empty one.
  ArrayRef<std::string> getAnswers(StringRef Enumerator, StringRef Table) const;

private:
  struct Intrinsic {
    StringSet<> Inputs;
    /// The maintainer has overridden its needs, or said that it has none.
    bool IsSettled = false;
    bool ReplacesBackendFolds = false;
    /// By table.
    StringMap<std::vector<std::string>> Answers;
  };
  struct Input {
    std::string Name;
    std::string Attribute;
  };

  std::string findMissingNeeds(const HandWritten &Code) const;

  /// Both by enumerator.
  StringMap<Input> Inputs;
  StringMap<Intrinsic> Intrinsics;
  /// The enumerator of the input that points to the hidden arguments.
  std::string HiddenArguments;
  /// The names of the inputs that some record gives to something.
  StringSet<> UsedInputs;
  std::set<std::string> WronglyFolded;
  StringSet<> ShippedTables;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_RECORDS_H
