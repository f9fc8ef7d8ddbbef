//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports several errors through LLVM's diagnostics.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_SUPPORT_ERRORBATCH_H
#define ISEM_LIB_SUPPORT_ERRORBATCH_H

#include "llvm/IR/DiagnosticInfo.h"
#include <string>
#include <vector>

namespace llvm::isem {

/// LLVMContext ends the process at the first error that no handler takes, as in
/// opt. This gets every error out before that happens.
class ErrorBatch {
public:
  void add(const Function &F, const Twine &Message);
  void add(const Instruction &I, const Twine &Message);
  void report() const;

private:
  struct Entry {
    const Function *F;
    DiagnosticLocation Where;
    std::string Message;
  };

  std::vector<Entry> Errors;
};

/// The function's name in quotes.
std::string quoteName(const Function &F);

} // namespace llvm::isem

#endif // ISEM_LIB_SUPPORT_ERRORBATCH_H
