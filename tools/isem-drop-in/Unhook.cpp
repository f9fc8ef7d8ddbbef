//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds inserted lines by their text.
///
//===----------------------------------------------------------------------===//

#include "Unhook.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace llvm;
using namespace llvm::isem::dropin;

/// Whether only isem's lines would hold \p Token.
static bool mentionsISem(StringRef Token) {
  return Token == "isem" || Token.starts_with("isem_") ||
         Token.contains("/isem") || Token.contains("\"isem/") ||
         Token.contains("GenFolds.inc") || Token.contains("GenWrongConstant") ||
         Token.contains("GenTables.inc") || Token.contains("GenAttribut") ||
         Token == "IntrinsicCorrection";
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

Expected<Unhooked>
isem::dropin::removeInsertions(const SourceFile &File,
                               ArrayRef<Insertion> Inserted) {
  StringRef Text = File.getText();
  std::map<size_t, Insertion> Found;
  std::string Missing;
  for (const Insertion &Lines : Inserted) {
    // A merge or a formatter may have taken the blank lines around them.
    Insertion Bare{StringRef(Lines.Text).trim('\n').str() + "\n"};
    if (std::optional<size_t> Offset = locate(File, Lines))
      Found[*Offset] = Lines;
    else if (std::optional<size_t> Offset = locate(File, Bare))
      Found[*Offset] = Bare;
    else
      Missing += "\n" + StringRef(Bare.Text).drop_back().str();
  }

  Unhooked Result;
  size_t Done = 0;
  // The first trace of isem that is not in a known line.
  StringRef Trace;
  auto Keep = [&](size_t End) {
    StringRef Kept = Text.slice(Done, End);
    for (StringRef Token : File.getTokens())
      if (Trace.empty() && Token.begin() >= Kept.begin() &&
          Token.begin() < Kept.end() && mentionsISem(Token))
        Trace = Token;
    if (Trace.empty())
      Trace = Kept.substr(Kept.find("// isem:"));
    Result.Text += Kept;
  };
  for (const auto &[Offset, Lines] : Found) {
    Keep(Offset);
    Result.Removed.push_back(Lines);
    Result.Removed.back().Offset = Result.Text.size();
    Done = Offset + matchLineEnds(Lines.Text, Text).size();
    // Format 1 stopped code with this line. If the maintainer has deleted that
    // code, the function needs the line.
    if (StringRef Return = "  return std::nullopt;";
        StringRef(Lines.Text).starts_with((Return + " // isem:").str()) &&
        Text.substr(Done).ltrim().starts_with("}"))
      Result.Text += matchLineEnds((Return + "\n").str(), Text);
  }
  Keep(Text.size());

  if (Trace.empty())
    return Result;
  return createStringError(formatv(
      "{}:{}: {}", File.getPath(), File.getLine(Trace),
      Missing.empty()
          ? "this uses isem, but isem-drop-in did not write it; take it out"
          : "a later edit is in the way; take out what is left of these lines, "
            "or put them back as isem-drop-in wrote them, once and under no "
            "condition:" +
                Missing));
}
