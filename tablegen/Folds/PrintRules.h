//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the code of the fold rules.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_PRINTRULES_H
#define ISEM_TABLEGEN_FOLDS_PRINTRULES_H

#include "Folds/Fold.h"
#include "Support/Print.h"
#include "Target/PrintTarget.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

namespace llvm::isem {

/// Adds tests of which one holds unless \p Type, an expression, fits \p Choice.
void refuseOtherTypes(const std::string &Type, const TypeChoice &Choice,
                      Phrases &Refusals);

/// A rule does not fire if the test holds.
struct Refusal {
  Phrase Test;
  /// In words. If it is empty, an earlier reason stands.
  std::string Why;
  /// It asks which instruction or constant a value is.
  bool IsOfShape = false;
  /// It is there only to set a variable.
  bool NeverHolds = false;
};

/// The variables of one rule's code.
struct Variables {
  /// Starts with the words of a rule's code that a variable could hide. All the
  /// others start in lower case, or stand beside `::`.
  StringSet<> Taken = {
      "Constant",  "ConstantPointerNull", "FCmpInst", "FloatBuilder",
      "ICmpInst",  "PointerIn",           "Site",     "Value",
      "WidthsUpTo"};
  /// The variable for each name of the pattern. No such name starts with a
  /// digit, so numbers serve for the values that have none.
  StringMap<std::string> ByKey;
  /// The variables that a matcher sets.
  SmallVector<std::string> Matched;
  /// Those that hold one argument of the call however the pattern matches.
  std::map<unsigned, std::string> Arguments;
  /// A variable that nothing reads is not declared.
  StringSet<> Read;

  std::string pick(StringRef Hint) { return pickLocal(Hint, Taken); }
  std::string read(StringRef Key) { return use(ByKey.at(Key)); }
  /// \p Subject is a variable, or any other expression.
  std::string use(const std::string &Subject) {
    Read.insert(Subject);
    return Subject;
  }
  std::string declareAll() const;
};

inline std::string emitArgument(unsigned Index) {
  return formatv("Site.Args[{}]", Index);
}

/// A callee with no enumerator stands for that of the call at the site.
inline std::string emitCallee(const IntrinsicInfo &Callee) {
  return Callee.Enumerator.empty() ? "getID(Site.II)" : emitIntrinsicID(Callee);
}

/// Tests of which one holds unless the call matches \p Root, which is one
/// variant of a pattern. They go from the root inwards. A root that is the
/// rule's own call is given as a variable, since the table has tested it.
std::vector<Refusal> refuseOtherCalls(const Term &Root, bool IsOfFamily,
                                      Variables &Names);

/// Defines RuleID, and for each file of records a function that has a case for
/// each of its rules. Returns the name of each rule's function.
std::vector<std::string> emitFoldRules(const TargetInfo &Target,
                                       ArrayRef<Fold> Rules, raw_ostream &OS);

/// Statements that return true if IID and Site are one of \p Calls. The helpers
/// that they need go to \p OS.
std::string emitRefusals(const TargetInfo &Target, ArrayRef<Fold> Calls,
                         raw_ostream &OS);

/// The names that helpers written in C++ have chosen for their parameters.
std::set<std::string> getWrittenParameters(const Vocabulary &Terms);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_PRINTRULES_H
