//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Helpers for printing C++. Those that take an indentation return whole lines.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_SUPPORT_PRINT_H
#define ISEM_TABLEGEN_SUPPORT_PRINT_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include <string>
#include <vector>

namespace llvm::isem {

/// Text that a line may break only between the items of: Open, then Items with
/// Separator between them, then Close.
struct Phrase {
  std::string Open;
  std::vector<Phrase> Items;
  StringRef Separator;
  std::string Close;

  Phrase() = default;
  template <typename T,
            typename = std::enable_if_t<std::is_convertible_v<T, Twine>>>
  Phrase(const T &Text) : Open(Twine(Text).str()) {}

  bool empty() const { return Open.empty() && Items.empty(); }
  /// All of it on one line.
  std::string str() const;
};

using Phrases = std::vector<Phrase>;

Phrase list(Phrases Items, StringRef Separator);
Phrase enclose(const Twine &Before, Phrase P, const Twine &After = "");
Phrase call(const Twine &Callee, Phrases Arguments);

/// A name like \p Hint that is not yet in \p Taken, to which it is added.
std::string pickVariable(StringRef Hint, StringSet<> &Taken);
/// The same in plain camel case, which no macro has.
std::string pickLocal(StringRef Hint, StringSet<> &Taken);

/// \p Text as a C++ string literal.
std::string quote(StringRef Text);
/// The same as adjacent literals, of at most \p Width columns where spaces
/// allow.
Phrase quoteWithin(StringRef Text, size_t Width);

std::string line(unsigned Indent, const Phrase &P);
/// As in `statement(2, "return ", Value)`. It adds the semicolon.
std::string statement(unsigned Indent, const Twine &Before, const Phrase &P);
/// \p Statement and a semicolon, under an `if` unless \p Test is empty.
std::string guarded(unsigned Indent, const Phrase &Test,
                    const Phrase &Statement);

/// \p Text may come from a user: it cannot leave the comment.
std::string comment(unsigned Indent, const Twine &Text,
                    StringRef Marker = "//");
inline std::string doc(const Twine &Text) { return comment(0, Text, "///"); }

/// A definition and a blank line.
std::string defineFunction(const Twine &Head, ArrayRef<StringRef> Parameters,
                           StringRef Body);

/// A switch in the body of a function. Labels with the same text share it.
class Switch {
public:
  /// \p Heading, the comment above the labels, is indented by 2, and \p Body
  /// by 4.
  void add(const Twine &Label, StringRef Heading, StringRef Body);
  /// A case that only returns \p Value.
  void addReturn(const Twine &Label, StringRef Heading, const Phrase &Value) {
    add(Label, Heading, statement(4, "return ", Value));
  }

  /// A switch on \p Value whose default returns \p Default, which is empty in a
  /// function that returns nothing. With no cases it is only that statement.
  std::string finish(StringRef Value, const Phrase &Default) const;

private:
  struct Case {
    std::string Labels, Body;
  };

  MapVector<std::string, Case, StringMap<unsigned>> Cases;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_SUPPORT_PRINT_H
