//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Parses a flag that names fold rules.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDFLAG_H
#define ISEM_LIB_RUNTIME_FOLDFLAG_H

#include "llvm/Support/CommandLine.h"

namespace llvm::isem {

template <bool (*HasRuleNamed)(StringRef)>
struct RuleNameParser : cl::parser<std::string> {
  using parser::parser;

  bool parse(cl::Option &O, StringRef, StringRef Name, std::string &Value) {
    Value = Name;
    return !HasRuleNamed(Name) &&
           O.error("no fold rule is named '" + Name + "'");
  }
};

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDFLAG_H
