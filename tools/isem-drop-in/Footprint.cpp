//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells what an earlier run wrote from what the maintainer did.
///
//===----------------------------------------------------------------------===//

#include "Footprint.h"
#include "SourceFile.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem::dropin;

Expected<Footprint> Footprint::read(const ChangeSet &Tree) {
  Footprint Result;
  if (Error E = Tree.read(ManifestPath).moveInto(Result.ManifestText))
    return E;
  if (Result.ManifestText)
    if (Error E = Manifest::parse(*Result.ManifestText,
                                  Tree.getFullPath(ManifestPath))
                      .moveInto(Result.Recorded))
      return E;
  return Result;
}

/// The line of the first token that only isem's lines would hold.
static std::optional<unsigned> findMention(const std::string &Path,
                                           const std::string &Text) {
  SourceFile File(Path, Text);
  for (StringRef Token : File.getTokens())
    if (Token == "isem" || Token.starts_with("isem_") ||
        Token.contains("/isem") || Token.contains("\"isem/") ||
        Token.contains("GenFolds.inc") || Token.contains("GenAttribut") ||
        Token == "IntrinsicCorrection")
      return File.getLine(Token, /*WithInsertions=*/false);
  return std::nullopt;
}

Expected<std::string> Footprint::unhook(const ChangeSet &Tree,
                                        const std::string &Path,
                                        std::string Text) const {
  auto Entry = Recorded.Hooks.find(Path);
  ArrayRef<std::string> Inserted;
  if (Entry != Recorded.Hooks.end())
    Inserted = Entry->second.Inserted;

  SmallVector<StringRef> Missing;
  for (StringRef Lines : Inserted) {
    std::string Wanted = matchLineEnds(Lines, Text);
    if (size_t Offset = Text.find(Wanted); Offset != std::string::npos)
      Text.erase(Offset, Wanted.size());
    else
      Missing.push_back(Lines);
  }

  // A file that has lost all of the lines, as in a merge, starts afresh.
  bool HasNone = Missing.size() == Inserted.size();
  std::optional<unsigned> Mention =
      HasNone ? findMention(Path, Text) : std::nullopt;
  if (HasNone && !Mention)
    return Text;
  if (!Missing.empty())
    return createStringError(
        Tree.getFullPath(Path) +
        ": a later edit is in the way; put back these lines as isem-drop-in "
        "wrote them:\n" +
        Missing.front().trim('\n'));
  if (Mention)
    return createStringError(
        formatv("{}:{}: this already uses isem, but {} has no record of it; "
                "take such lines out first",
                Tree.getFullPath(Path), *Mention, ManifestPath));
  return Text;
}

Error Footprint::replaceCopy(ChangeSet &Tree, const std::string &Path,
                             Contents Wanted) const {
  Contents Current;
  if (Error E = Tree.read(Path).moveInto(Current))
    return E;
  if (Current) {
    std::string Hash = hashText(*Current);
    if (Wanted && Hash == hashText(*Wanted))
      return Error::success();
    auto Entry = Recorded.Copies.find(Path);
    if (Entry == Recorded.Copies.end())
      return createStringError(Tree.getFullPath(Path) +
                               ": isem has a file of this name; move yours");
    if (Entry->second != Hash)
      return createStringError(
          Tree.getFullPath(Path) +
          ": a later edit is in the way; this file is isem's, so keep your "
          "change elsewhere, and then restore or delete the file");
  }
  Tree.change(Path, std::move(Current), std::move(Wanted));
  return Error::success();
}
