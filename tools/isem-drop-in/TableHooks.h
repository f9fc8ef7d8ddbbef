//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The lines that make a backend's hand-written tables ask the generated ones.
/// They return only for an intrinsic that the records have an entry for, so a
/// fork's case for any other still runs.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_TABLEHOOKS_H
#define ISEM_TOOLS_ISEM_DROP_IN_TABLEHOOKS_H

#include "Records.h"

namespace llvm::isem::dropin {

struct TableHook {
  StringLiteral Target;
  /// Below llvm/.
  StringLiteral Path;
  StringLiteral Function;
  /// The name of the FactTable.
  StringLiteral Table;
  /// The types that the function's parameters start with, without `const` or
  /// spaces, and separated by commas.
  StringLiteral Parameters;
  /// The statements, in which {0} stands for the first parameter, and so on.
  StringLiteral Lines;
  /// A function of the backend's that Lines call.
  StringLiteral Calls = "";
  /// Lines go before the statement that has this token. If it is `switch` and
  /// there is none, or if it is empty, they go first.
  StringLiteral Before = "switch";

  /// Changes nothing if it fails.
  Error place(HookedFile &File) const;
  /// Fails if the lines would not compile with these records.
  Error checkTables(const SourceFile &File, const Records &R) const;
  /// Whether an earlier run placed this hook.
  bool isAmong(const Insertions &Earlier) const;

private:
  std::string getComment() const;
};

ArrayRef<TableHook> getTableHooks();

inline constexpr StringLiteral UniformityListsPath =
    "lib/Target/AMDGPU/AMDGPUSearchableTables.td";

/// A warning for each entry of \p Lists that the records would overrule.
std::vector<std::string> compareUniformityLists(const SourceFile &Lists,
                                                const Records &R);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_TABLEHOOKS_H
