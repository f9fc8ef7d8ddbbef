//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A C++, TableGen or CMake file as tokens, in which places are found by name,
/// whatever the layout and the comments.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_SOURCEFILE_H
#define ISEM_TOOLS_ISEM_DROP_IN_SOURCEFILE_H

#include "Syntax.h"
#include "llvm/Support/Error.h"

namespace llvm::isem::dropin {

/// A function or a class, from its name to its closing brace.
struct Definition {
  Tokens Head;
  /// With the braces.
  Tokens Body;
};

struct Insertion {
  /// With Unix line ends.
  std::string Text;
  /// It was put into the middle of a line, which taking it out joins again.
  bool SplitsLine = false;
  /// In the text without any insertion.
  size_t Offset = 0;
};

class SourceFile {
public:
  /// The end of \p Path decides the language.
  SourceFile(std::string Path, std::string Text);
  SourceFile(const SourceFile &) = delete;

  bool isCXX() const;
  StringRef getPath() const { return Path; }
  StringRef getText() const { return Text; }
  Tokens getTokens() const { return AllTokens; }
  bool mentions(StringRef Token) const;
  unsigned getLine(StringRef Token) const;
  /// The blanks that the line of \p Token starts with.
  StringRef getIndentation(StringRef Token) const;
  /// An error that names the file.
  Error error(const Twine &Message) const;

  /// These fail unless there is exactly one. A method is `Class::Name`, and may
  /// be defined in its class.
  Expected<Definition> findClass(StringRef Name) const;
  Expected<Definition> findFunction(StringRef Name) const;
  Expected<Tokens> findOne(Tokens Range, Tokens Wanted,
                           const Twine &What) const;

  SmallVector<Definition> findOverloads(StringRef Name) const;

  /// Puts whole lines after \p Token, or after its line if that is its end.
  void insertAfter(StringRef Token, const Twine &Lines);
  /// Puts whole lines before \p Token, which must start its line.
  void insertBefore(StringRef Token, const Twine &Lines);
  /// The text with the insertions, which get its kind of line end.
  std::string getResult() const;

  /// Those at one offset appear in this order.
  std::vector<Insertion> Inserted;

private:
  void insertAt(size_t Offset, const Twine &Lines);

  std::string Path;
  std::string Text;
  std::vector<StringRef> AllTokens;
};

bool isLineStart(StringRef Text, size_t Offset);

/// \p Lines with the kind of line end that \p Text has.
std::string matchLineEnds(StringRef Lines, StringRef Text);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_SOURCEFILE_H
