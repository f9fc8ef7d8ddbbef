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

#include "FoldRules.h"
#include "llvm/Support/CommandLine.h"

namespace llvm::isem {
inline namespace ISEM_RULES_ABI {

/// A hidden list. cl::list would do, but is compiled anew for each parser.
class RuleNamesFlag final : public cl::Option {
public:
  ISEM_COMPACT RuleNamesFlag(StringRef Name, StringRef Help,
                             ArrayRef<FoldRule> Rules)
      : Option(cl::ZeroOrMore, cl::Hidden), Rules(Rules), Parser(*this) {
    setArgStr(Name);
    setDescription(Help);
    setValueExpectedFlag(cl::ValueRequired);
    setMiscFlag(cl::CommaSeparated);
    addArgument();
  }

  bool contains(StringRef Name) const {
    for (const FoldRule *Rule : Named)
      if (Rule->Name == Name)
        return true;
    return false;
  }

private:
  ISEM_COMPACT bool handleOccurrence(unsigned, StringRef,
                                     StringRef Name) override {
    const FoldRule *Rule = findRule(Rules, Name);
    if (!Rule)
      return error("no fold rule is named '" + Name + "'");
    Named.push_back(Rule);
    return false;
  }
  size_t getOptionWidth() const override {
    return Parser.getOptionWidth(*this);
  }
  void printOptionInfo(size_t Width) const override {
    Parser.printOptionInfo(*this, Width);
  }
  void printOptionValue(size_t, bool) const override {}
  void setDefault() override { Named.clear(); }

  ArrayRef<FoldRule> Rules;
  cl::parser<std::string> Parser;
  SmallVector<const FoldRule *, 0> Named;
};

} // namespace ISEM_RULES_ABI
} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDFLAG_H
