//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The pieces of hand-written code in one file that isem may take the place of.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_SURVEY_H
#define ISEM_TOOLS_ISEM_DROP_IN_SURVEY_H

#include "Parts.h"
#include "SourceFile.h"
#include "llvm/ADT/MapVector.h"

namespace llvm::isem::dropin {

struct Piece {
  std::string Name;
  /// All that its meaning rests on, apart from its helpers.
  SmallVector<Tokens, 2> Code;
  /// It is replaced if the records grant any one. A helper has none.
  SmallVector<Claim, 1> Claims;
  /// The names by which other code uses a helper.
  SmallVector<StringRef, 1> Declares;
  /// Pieces that have to be deleted with it.
  std::vector<std::string> GoesWith;
  /// A piece that it runs on into.
  std::string LeadsTo;
  /// Its claim says all that it does, so it needs no hash to be known.
  bool SpeaksForItself = false;
  /// It has no effect once its claim is granted.
  bool Yields = false;
  /// Other code may need it in a way that cannot be seen.
  bool MustStay = false;
  /// Other files can name it, since a header declares it.
  bool IsMethod = false;

  bool isHelper() const { return Claims.empty(); }
  /// Of its name and tokens, so that neither layout nor comments count.
  std::string getHash() const;
};

/// Bytes of a file that are deleted once all of their owners are.
struct Cut {
  size_t Begin, End;
  std::vector<std::string> Owners;
};

class Survey {
public:
  explicit Survey(const SourceFile &File) : File(File) {}

  /// Adds a piece that is just \p Code, or another claim to it.
  Piece &add(const std::string &Name, Tokens Code, const Claim &C);
  /// Adds a piece for each case of \p S whose intrinsic starts with \p Prefix,
  /// and returns their names. Each claims an entry in \p Table.
  std::vector<std::string> addCases(StringRef Function, const Switch &S,
                                    const Scope &Where, StringRef Table,
                                    StringRef Prefix = "");
  /// Adds what \p Code has besides \p Cases, which is needless without them.
  void addFrame(StringRef Function, Tokens Code, const Scope &Where,
                const std::vector<std::string> &Cases);
  /// Adds the declarations that a piece may use. This comes last.
  void addHelpers();
  /// The cut for \p Code, with its comments and the blank line before it.
  Cut &addCut(Tokens Code, std::vector<std::string> Owners);

  /// \p Name, and the pieces that it uses, directly or not.
  std::vector<std::string> getClosure(const std::string &Name) const;
  /// Null if there is none.
  const Piece *find(const std::string &Name) const;

  const SourceFile &File;
  MapVector<std::string, Piece, std::map<std::string, unsigned>> Pieces;
  std::vector<Cut> Cuts;
  /// Each function with cases, and the table in which they claim entries.
  std::vector<std::pair<std::string, Claim>> Tables;
  /// What the hooks are in or use, and so is no helper.
  StringSet<> Hooked;

private:
  StringMap<std::string> HelperByName;
};

/// A method's name without its class.
inline StringRef getBareName(StringRef Function) {
  return Function.substr(Function.rfind(':') + 1);
}

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_SURVEY_H
