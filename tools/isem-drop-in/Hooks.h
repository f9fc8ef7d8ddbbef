//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The lines that a tree's own files gain, and where. No line of the tree is
/// changed or removed, so taking these out again restores it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_HOOKS_H
#define ISEM_TOOLS_ISEM_DROP_IN_HOOKS_H

#include "SourceFile.h"
#include <set>

namespace llvm::isem::dropin {

/// Code of the tree that the records may take the place of.
struct HandWritten {
  enum class Kind {
    /// The statements of a function, which the inserted lines skip.
    Body,
    /// An input. Name is its enumerator, and Words holds its attribute.
    Input,
    /// The attributor's handling of the intrinsic Name. Words holds the code
    /// that its name leads to.
    Needs,
    /// The case of instCombineIntrinsic for the intrinsic Name.
    Folds,
    /// Statements of a function that otherwise still runs. Name describes them.
    Statements,
    /// The case for the intrinsic Name in Function, which Table answers for.
    TableCase
  };

  Kind K;
  std::string Name;
  /// Its first token.
  StringRef Place;
  Tokens Words = {};
  StringRef Function = {};
  StringRef Table = {};

  std::string describe() const;
};

/// One file while its places are found.
struct HookedFile : SourceFile {
  using SourceFile::SourceFile;

  /// Whether an earlier run took this file over. The maintainer may since have
  /// deleted what no longer runs.
  bool WasHooked = false;
  std::vector<HandWritten> Code;
  /// What should no longer run, but does because its place was not found.
  std::vector<std::string> Warnings;
};

/// After the last #include at the top of the file that no condition guards.
Error addIncludes(SourceFile &File, const Twine &Lines);

/// The enumerator in each `case` label of \p Body that names an intrinsic.
SmallVector<StringRef> findIntrinsicCases(Tokens Body);

struct Hook {
  /// Below llvm/.
  StringLiteral Path;
  /// The target whose records stand for the file's hand-written code.
  StringLiteral Target;
  Error (*Place)(HookedFile &);
};

ArrayRef<Hook> getHooks();

/// The enumerators of intrinsics, by the target whose header declares them.
using IntrinsicsByTarget = std::map<StringRef, std::set<std::string>>;

/// Makes LLVM's generic constant folder leave \p Refused alone. It is not among
/// the hooks, because those are placed before the records can be read.
Error hookConstantFolder(HookedFile &File, const IntrinsicsByTarget &Refused);

inline constexpr StringLiteral ConstantFolderPath =
    "lib/Analysis/ConstantFolding.cpp";
inline constexpr StringLiteral IntrinsicsPath = "include/llvm/IR/Intrinsics.td";

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_HOOKS_H
