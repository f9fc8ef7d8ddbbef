//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The places in a tree's own files at which isem is connected. Each is found
/// by the names of files, classes and functions.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_HOOKS_H
#define ISEM_TOOLS_ISEM_DROP_IN_HOOKS_H

#include "Survey.h"

namespace llvm::isem::dropin {

struct Hook {
  Scope Where;
  /// Below llvm/.
  std::string Path;
  /// Inserts its lines, if any, into what is left after the deletions.
  std::function<Error(SourceFile &, const Coverage &)> Place;
  /// Adds the code that its lines take the place of.
  std::function<void(Survey &)> Find = nullptr;
  /// What is lost if its place is missing. Empty if the part cannot do without.
  std::string Loss = {};
  /// Words of its lines. To lose lines that work is an error all the same.
  std::string Mark = {};
};

/// In the order in which their lines appear, and their files are pruned.
ArrayRef<Hook> getHooks();

void addBuildHooks(std::vector<Hook> &Hooks);
void addAttributorHooks(std::vector<Hook> &Hooks);
void addFoldHooks(std::vector<Hook> &Hooks);
void addTableHooks(std::vector<Hook> &Hooks);
void addAccessHooks(std::vector<Hook> &Hooks);
void addResultHooks(std::vector<Hook> &Hooks);

/// The hooks would not compile with a fork's table that has the name of ours.
Error checkTables(const Coverage &Covered);

inline constexpr StringLiteral IntrinsicsPath = "include/llvm/IR/Intrinsics.td";

inline std::string getBackendPath(StringRef Target, const Twine &File) {
  return ("lib/Target/" + Target + "/" + File).str();
}

/// A function, with the names of its first parameters.
struct HookedFunction : Definition {
  SmallVector<StringRef> Parameters;

  /// \p Types are those that the parameters start with, without `const` or
  /// spaces, and separated by commas. A `|` separates alternatives.
  static Expected<HookedFunction> find(const SourceFile &File, StringRef Name,
                                       StringRef Types);

  /// Inserts \p Lines as statements after the token \p After, which must be one
  /// of the body's. In them {0} stands for the first parameter, and so on.
  void insert(SourceFile &File, const StringRef *After,
              const Twine &Lines) const;
  /// The same, so that they run if no label of \p Cases matches.
  void insertAsDefault(SourceFile &File, const Switch &Cases,
                       const Twine &Lines) const;
  std::string fillIn(const Twine &Lines) const;
};

/// The token before the statement that \p Token is part of, or null if no other
/// statement can go there.
const StringRef *findStatementStart(const StringRef *Token);

/// Each line of the result has a line end.
std::string indentLines(StringRef Lines, StringRef Margin);

/// Among the #include lines at the top of the file that no condition guards,
/// and only once.
Error addIncludes(SourceFile &File, const Twine &Lines);

/// The lines that include one section of a generated file.
inline std::string includeSection(StringRef Macro, const Twine &File) {
  return ("#define " + Macro + "\n#include \"" + File + "\"\n").str();
}

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_HOOKS_H
