//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The little of C++ that it takes to tell statements, cases and declarations
/// apart, without a compiler.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_SYNTAX_H
#define ISEM_TOOLS_ISEM_DROP_IN_SYNTAX_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm::isem::dropin {

/// A run of a file's tokens. Each is a part of the file's text, and a
/// preprocessor directive is one token.
using Tokens = ArrayRef<StringRef>;

/// Each run of \p Range that starts with \p Wanted and ends where \p Range
/// does.
SmallVector<Tokens> findAll(Tokens Range, Tokens Wanted);

/// The bracket that \p Range starts with, its match, and what lies between.
/// Empty if it is never closed.
Tokens takeBrackets(Tokens Range);

inline Tokens getInside(Tokens Brackets) {
  return Brackets.drop_front().drop_back();
}

/// The statements between the braces of \p Block. A directive counts as one.
SmallVector<Tokens> splitStatements(Tokens Block);

/// The statement of \p Block that holds \p Part.
Tokens findStatement(Tokens Block, Tokens Part);

/// Whether control surely does not run off the end of \p Statement.
bool leaves(Tokens Statement);

/// Some labels of a switch, and the statements that they share.
struct Arm {
  /// Each is from `case` or `default` to the colon.
  SmallVector<Tokens> Labels;
  Tokens Code;
  /// It may run on into the next arm.
  bool FallsThrough = true;

  bool isDefault() const;
};

/// The enumerator in \p Label, if that is an intrinsic's.
StringRef getIntrinsic(Tokens Label);

struct Switch {
  Tokens Statement;
  SmallVector<Arm, 0> Arms;

  /// Whether a label is that of an intrinsic whose enumerator starts so.
  bool hasIntrinsic(StringRef Prefix) const;
};

/// Each comes before those that it holds.
std::vector<Switch> findSwitches(Tokens Body);

/// The first switch in \p Body with a case for an intrinsic whose enumerator
/// starts with \p Prefix, or else the first with no case at all.
std::optional<Switch> findSwitch(Tokens Body, StringRef Prefix = "");

/// A function, variable or enumeration, or a label such as `private:`.
struct Declaration {
  enum class Kind {
    /// No other file can name it.
    Local,
    /// A method that is defined outside its class.
    Method,
    /// Code that is elsewhere may need it.
    Shared,
    /// It applies to the members up to the next one, or to the End.
    Access,
    End
  };

  Kind K;
  Tokens Code;
  /// Its own name, and then those of its enumerators. None if no code could
  /// call or read it by name.
  SmallVector<StringRef> Names = {};
};

/// The declarations in \p Range and its namespaces, with the members of
/// \p Classes.
std::vector<Declaration> splitDeclarations(Tokens Range, Tokens Classes);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_SYNTAX_H
