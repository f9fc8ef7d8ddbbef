//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where a record was written, and diagnostics that point there.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_MODEL_ORIGIN_H
#define ISEM_TABLEGEN_MODEL_ORIGIN_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/SMLoc.h"

namespace llvm {
class Record;
class Twine;
} // namespace llvm

namespace llvm::isem {

class Origin {
public:
  Origin() = default;
  explicit Origin(const Record &Def);
  /// For a reader of the JSON. It has a path and a line, and nothing else.
  Origin(StringRef Path, unsigned Line) : Path(Path), Line(Line) {}

  /// The file as an `include` would name it, so the same on every machine.
  StringRef getFile() const;
  /// The file as it was opened.
  StringRef getPath() const { return Path; }
  unsigned getLine() const { return Line; }
  std::string str() const { return Path.str() + ":" + std::to_string(Line); }
  /// The place in the nearest file of this name that is this file or includes
  /// it. If there is none, the result is in no file.
  Origin findEnclosing(const Twine &FileName) const;
  bool isInFileOf(const Origin &Other) const { return Path == Other.Path; }
  /// Whether the file of \p File includes this file, directly or not.
  bool isIncludedBy(const Origin &File) const;

  void error(const Twine &Message) const;
  void warning(const Twine &Message) const;
  void note(const Twine &Message) const;

private:
  explicit Origin(SMLoc Loc);

  SMLoc Loc;
  StringRef Path;
  unsigned Line = 0;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_ORIGIN_H
