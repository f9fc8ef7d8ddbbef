//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One error or note of the audit.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_REMARK_H
#define ISEM_TOOLS_ISEM_AUDIT_REMARK_H

#include "Runner.h"

namespace llvm::isem::audit {

struct Remark {
  std::string Intrinsic;
  /// It starts with the intrinsic's name.
  std::string Message;
  Origin Where;
  /// For an error: a module, with its llc command in a comment.
  std::string Reproducer;
  /// Whole families get this note, so the text report gives it once.
  bool IsCommon = false;
};

/// As in "gfx900, code object 4, callable function, SelectionDAG".
std::string describeSetting(const Records &R, StringRef CPU,
                            const Outcome::Selected &Call);

/// The error that \p Call of the intrinsic \p I does \p What.
Remark makeError(const Records &R, const Subject &I, StringRef CPU,
                 const Outcome::Selected &Call, const Twine &What,
                 const Origin &Where);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_REMARK_H
