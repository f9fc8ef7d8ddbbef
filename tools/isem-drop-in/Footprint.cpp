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

/// Starts the comments in inserted lines.
static constexpr StringLiteral Signature = "// isem:";

/// Whether only isem's lines would hold \p Token.
static bool mentionsISem(StringRef Token) {
  return Token == "isem" || Token.starts_with("isem_") ||
         Token.contains("/isem") || Token.contains("\"isem/") ||
         Token.contains("GenFolds.inc") || Token.contains("GenTables.inc") ||
         Token.contains("GenAttribut") || Token == "IntrinsicCorrection";
}

/// Where \p Lines stand in \p File, if taking them out would leave the code
/// around them as it is.
static std::optional<size_t> locate(const SourceFile &File,
                                    const Insertion &Lines) {
  StringRef Text = File.getText();
  std::string Wanted = matchLineEnds(Lines.Text, Text);
  size_t Offset = Text.find(Wanted);
  if (Offset == StringRef::npos || Offset != Text.rfind(Wanted))
    return std::nullopt;

  Tokens Before = File.getTokens().take_while(
      [&](StringRef Token) { return Token.end() <= Text.begin() + Offset; });
  // An `if` or a loop would take the next statement for its body.
  if (File.isCXX() && !Before.empty() &&
      is_contained({")", "do", "else"}, Before.back()))
    return std::nullopt;

  if (!Lines.SplitsLine)
    return isLineStart(Text, Offset) ? std::optional(Offset) : std::nullopt;
  // A comment would take in the rest of the line.
  StringRef Gap = Text.slice(
      Before.empty() ? 0 : Before.back().end() - Text.begin(), Offset);
  Gap = Gap.substr(Gap.rfind('\n') + 1);
  if (Gap.contains("//") || Gap.contains('#'))
    return std::nullopt;
  return Offset;
}

/// Whether \p Lines only stopped code, and nothing is left of them or of their
/// fellows in \p Inserted. Each names that code in a comment.
static bool isDeleted(const SourceFile &File, const Insertion &Lines,
                      ArrayRef<Insertion> Inserted) {
  return !Lines.Stops.empty() && none_of(Inserted, [&](const Insertion &Other) {
    StringRef Text = Other.Text;
    return Other.Stops == Lines.Stops &&
           File.getText().contains(Text.substr(Text.find(Signature)).rtrim());
  });
}

Expected<Unhooked> Footprint::unhook(const ChangeSet &Tree,
                                     const std::string &Path,
                                     const std::string &Text) const {
  auto Entry = Recorded.Hooks.find(Path);
  ArrayRef<Insertion> Inserted;
  if (Entry != Recorded.Hooks.end())
    Inserted = Entry->second.Inserted;

  SourceFile File(Tree.getFullPath(Path), Text);
  std::map<size_t, const Insertion *> Found;
  const Insertion *Missing = nullptr;
  for (const Insertion &Lines : reverse(Inserted)) {
    if (isDeleted(File, Lines, Inserted))
      continue;
    std::optional<size_t> Offset = locate(File, Lines);
    if (!Offset || !Found.emplace(*Offset, &Lines).second)
      Missing = &Lines;
  }

  // A file that has lost all of the lines, as in a merge, starts afresh.
  const StringRef *Mention = find_if(File.getTokens(), mentionsISem);
  StringRef Trace = Mention != File.getTokens().end()
                        ? *Mention
                        : File.getText().substr(Text.find(Signature));
  if (Found.empty() && Trace.empty())
    return Unhooked{Text, {}};
  if (Missing)
    return File.error(
        "a later edit is in the way; put back these lines as "
        "isem-drop-in wrote them, once and under no condition:\n" +
        StringRef(Missing->Text).trim('\n'));
  if (Found.empty())
    return createStringError(
        formatv("{}:{}: this already uses isem, but {} has no record of it; "
                "take such lines out first",
                Tree.getFullPath(Path),
                File.getLine(Trace, /*WithInsertions=*/false), ManifestPath));

  Unhooked Result;
  size_t Done = 0;
  for (auto [Offset, Lines] : Found) {
    Result.Text += StringRef(Text).slice(Done, Offset);
    Result.Removed.emplace(Result.Text.size(), *Lines);
    Done = Offset + matchLineEnds(Lines->Text, Text).size();
  }
  Result.Text += StringRef(Text).substr(Done);
  return Result;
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
