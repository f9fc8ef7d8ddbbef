//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints numbers as C++, and helpers as functions.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_PRINTCXX_H
#define ISEM_TABLEGEN_TERM_PRINTCXX_H

#include "Support/Print.h"
#include "Term/Term.h"

namespace llvm::isem {

std::string emitDouble(double Value);
std::string emitInt(int64_t Value);

/// A function of the folds that is compiled for size, and a blank line.
std::string defineCompact(const Twine &Head, const Phrases &Parameters,
                          StringRef Body);

/// Defines the functions of helpers and of their operators, each when it is
/// first asked for. Every formula must have passed checkComputable.
class HelperPrinter {
public:
  explicit HelperPrinter(raw_ostream &OS) : OS(OS) {}

  /// Equal formulas share one. Only the one for a rule asks about the domain.
  std::string getFunction(const Helper &H, bool IsForRule);
  /// If \p TakesInt, the last operand is a plain integer.
  std::string getFunction(const TermOperator &Op, bool TakesInt);

private:
  raw_ostream &OS;
  /// Each with the prefix of its function's name.
  std::vector<std::pair<const Helper *, StringRef>> Helpers;
  std::vector<std::pair<const TermOperator *, bool>> Operators;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_PRINTCXX_H
