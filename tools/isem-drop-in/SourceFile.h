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

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <map>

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

/// The C++ statements between the braces of \p Block. A directive counts as
/// one.
SmallVector<Tokens> splitStatements(Tokens Block);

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
  /// The name of the code that it stops, if that is all it does. The lines with
  /// one name may be deleted together, and stay as they are until then.
  std::string Stops;
};

/// By offset in the text without them.
using Insertions = std::multimap<size_t, Insertion>;

class SourceFile {
public:
  /// The end of \p Path decides the language.
  SourceFile(std::string Path, std::string Text);
  SourceFile(const SourceFile &) = delete;

  bool isCXX() const;
  StringRef getPath() const { return Path; }
  StringRef getText() const { return Text; }
  Tokens getTokens() const { return AllTokens; }
  /// An error that names the file.
  Error error(const Twine &Message) const;

  /// These fail unless there is exactly one. A method is `Class::Name`, and may
  /// be defined in its class.
  Expected<Definition> findClass(StringRef Name) const;
  Expected<Definition> findFunction(StringRef Name) const;
  Expected<Tokens> findOne(Tokens Range, Tokens Wanted,
                           const Twine &What) const;

  /// Puts whole lines after \p Token, or after its line if that is its end.
  void insertAfter(StringRef Token, const Twine &Lines, StringRef Stops = "");
  /// Puts whole lines before \p Token, which must start its line.
  void insertBefore(StringRef Token, const Twine &Lines);
  /// Moves each insertion to where its predecessor stands, so that it passes no
  /// code that the maintainer has since added.
  void keepPlaces(const Insertions &Earlier);
  std::vector<Insertion> getInsertions() const;
  /// The text with the insertions, which get its kind of line end.
  std::string getResult() const;
  unsigned getLine(StringRef Token, bool WithInsertions) const;

private:
  void insertAt(size_t Offset, const Twine &Lines, StringRef Stops = "");
  void keepStops(const Insertions &Earlier, Insertions &Fresh);

  std::string Path;
  std::string Text;
  std::vector<StringRef> AllTokens;
  Insertions Inserted;
};

bool isLineStart(StringRef Text, size_t Offset);

/// \p Lines with the kind of line end that \p Text has.
std::string matchLineEnds(StringRef Lines, StringRef Text);

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_SOURCEFILE_H
