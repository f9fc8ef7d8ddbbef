//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lines of C++, indented by their braces and wrapped when they are printed.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_OUTPUT_CODE_H
#define ISEM_TABLEGEN_OUTPUT_CODE_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include <string>
#include <vector>

namespace llvm::isem {

class Code {
public:
  /// One statement, or the line that opens or closes a block. The line after an
  /// `if` with no brace is indented.
  Code &line(const Twine &Text);
  template <typename... Ts> Code &format(const char *Format, Ts &&...Values) {
    return line(formatv(Format, std::forward<Ts>(Values)...));
  }
  Code &blank() { return line(""); }
  /// \p Text may come from a user: it cannot leave the comment.
  Code &comment(const Twine &Text, StringRef Marker = "//");
  Code &doc(const Twine &Text) { return comment(Text, "///"); }
  /// Text that is already laid out, from its first line that is not blank.
  Code &verbatim(StringRef Text);
  Code &append(const Code &Other);
  /// \p Statement, under an `if` unless \p Test is empty.
  Code &guarded(StringRef Test, const Twine &Statement);

  bool empty() const { return Lines.empty(); }
  /// Equal for equal code.
  std::string getKey() const;
  void print(raw_ostream &OS) const;

private:
  struct Line {
    enum class Kind { Statement, Comment, Verbatim } K;
    std::string Text;
    StringRef Marker;
  };

  std::vector<Line> Lines;
};

/// A switch in which labels with the same body share it.
class Switch {
public:
  /// \p Heading is the comment above the labels.
  void add(const Twine &Label, const Code &Heading, const Code &Body);
  bool empty() const { return Cases.empty(); }

  /// A switch on \p Value whose default is the statement \p Default. With no
  /// cases it is only that statement.
  Code finish(StringRef Value, const Twine &Default) const;

private:
  struct Case {
    std::vector<std::string> Labels;
    Code Heading, Body;
  };

  MapVector<std::string, Case, StringMap<unsigned>> Cases;
};

/// A function definition. Parameters that \p Body does not use are marked so.
Code defineFunction(const Twine &Head, ArrayRef<StringRef> Parameters,
                    const Code &Body);

/// \p Text as a C++ string literal.
std::string quote(StringRef Text);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_OUTPUT_CODE_H
