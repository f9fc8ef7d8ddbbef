//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the tests by which a call matches a pattern.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_MATCHEMITTER_H
#define ISEM_TABLEGEN_FOLDS_MATCHEMITTER_H

#include "Folds/Fold.h"
#include "Support/Print.h"
#include "llvm/ADT/StringExtras.h"
#include <deque>

namespace llvm::isem {

std::string emitDouble(double Value);
std::string emitInt(int64_t Value);
/// Whether \p Type, an expression, fits \p Choice.
Phrase emitTypeTest(const std::string &Type, const TypeChoice &Choice);

/// The variables of one rule's function.
struct Variables {
  /// A name that is not taken, or in a draft one that no name could clash with.
  std::string pick(StringRef Hint) {
    return (IsDraft ? "draft" : "") + pickLocal(Hint, Taken);
  }

  bool IsDraft = false;
  StringSet<> Taken;
  /// The variable for each name of the pattern. No such name starts with a
  /// digit, so numbers serve for the values that have none.
  StringMap<std::string> ByKey;
  /// The variables that a matcher sets.
  SmallVector<std::string> Matched;
  /// Those that hold one argument of the call however the pattern matches.
  std::map<unsigned, std::string> Arguments;
  /// A variable that nothing reads is not declared.
  StringSet<> Read;
  /// The function is given the call's arguments as First and Second.
  bool IsOfFamily = false;

  std::string read(StringRef Key) {
    return Read.insert(ByKey.at(Key)).first->getKey().str();
  }
  std::string getArgument(unsigned Index) const;
  std::string declareAll() const;
};

/// Writes the tests by which a call matches one variant of a pattern.
class MatchEmitter {
public:
  /// If \p Negated, each test holds where the call does not match.
  MatchEmitter(const Term &Root, Variables &Names, bool Negated);

  void require(const Phrase &Test) {
    Tests.push_back(enclose(Negated ? "!" : "", Test));
  }

  Phrases Tests;

private:
  void forbid(const Twine &Test) {
    Tests.emplace_back((Negated ? "" : "!") + Test);
  }
  void requireEqual(const Twine &Left, const Twine &Right) {
    Tests.emplace_back(Left + (Negated ? " != " : " == ") + Right);
  }
  /// The variable \p Subject as a test spells it.
  StringRef read(StringRef Subject) {
    return Names.Read.insert(Subject).first->getKey();
  }

  Phrase bind(const Term &P);
  void matchArgument(const Term &P, const std::string &Argument);
  void matchShape(const Term &P, const std::string &Subject);
  void matchType(const Term &P, const std::string &Subject);

  const Term &Root;
  Variables &Names;
  bool Negated;
  StringSet<> Bound;
  unsigned Unnamed = 0;
  /// The terms that are still to be tested, and an expression for each.
  std::deque<std::pair<const Term *, std::string>> Pending;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_MATCHEMITTER_H
