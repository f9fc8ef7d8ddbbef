//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the root files, and scans their text.
///
//===----------------------------------------------------------------------===//

#include "Roots.h"
#include "Driver/IncludeCycles.h"
#include "Driver/SearchPath.h"
#include "Support/TableGenOptions.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

Expected<Root> query::scanRoot(const char *Argv0, StringRef File) {
  Root R;
  R.Path = findRootFile(Argv0, File);
  if (!sys::fs::is_regular_file(R.Path))
    return createStringError("'" + File + "' is not a file of records");

  std::vector<std::string> Dirs = getListOption("I");
  append_range(Dirs, getRecordDirs(Argv0, R.Path));
  StringRef Keyword, Name;
  bool InTarget = false;
  auto Visit = [&](const RecordToken &Token) {
    auto &Seen = *R.SeenLines.try_emplace(Token.Path).first;
    Seen.getValue().insert(Token.Line);
    if (Token.Text.starts_with("int_") && !Token.Path.contains("llvm/IR/"))
      R.Mentions[Token.Text].emplace_back(Seen.getKey(), Token.Line);
    if (Token.IsString) {
      if (InTarget)
        R.Prefixes.push_back(Token.Text.str());
      return;
    }
    // The words of a Target's arguments are their names, if it gives those.
    if (Keyword == "def" && Token.Text == "Target") {
      InTarget = true;
      R.Target = Name;
      StringRef Defs =
          sys::path::parent_path(sys::path::parent_path(Token.Path));
      std::string Base = (Defs + "/" + Name + "Semantics.td").str();
      if (sys::fs::exists(Base) && !sys::fs::equivalent(Base, R.Path))
        R.Base = Base;
    } else if (!is_contained({"architectures", "intrinsicPrefixes"},
                             Token.Text)) {
      InTarget = false;
    }
    Keyword = std::exchange(Name, Token.Text);
  };
  if (visitTokens(R.Path, Dirs, getListOption("D"), Visit))
    return createStringError("cannot read '" + File + "'");
  return R;
}

std::optional<std::string> query::findTree(ArrayRef<std::string> IncludeDirs) {
  for (const std::string &Dir : IncludeDirs) {
    // The folder may be a link out of the tree, or into it.
    SmallString<128> AsTyped(Dir + "/..");
    sys::path::remove_dots(AsTyped, /*remove_dot_dot=*/true);
    for (std::string Tree :
         {AsTyped.empty() ? "." : std::string(AsTyped), Dir + "/.."})
      if (sys::fs::is_directory(Tree + "/utils/isem/defs"))
        return Tree;
  }
  return std::nullopt;
}

Expected<std::vector<std::string>>
query::listDefaultRoots(const char *Argv0,
                        const std::optional<std::string> &Tree) {
  std::vector<std::string> Files;
  std::error_code EC;
  for (sys::fs::directory_iterator Entry(findShippedRecords(Argv0), EC), End;
       !EC && Entry != End; Entry.increment(EC))
    if (StringRef Target = sys::path::filename(Entry->path());
        Target.consume_back("Semantics.td"))
      Files.push_back(Tree ? formatv("{0}/lib/Target/{1}/{1}LocalSemantics.td",
                                     *Tree, Target)
                                 .str()
                           : Entry->path());
  if (EC || Files.empty())
    return createStringError(
        "there are no records in ../share/isem/defs beside "
        "this program; name a root file with -records=");
  sort(Files);
  return Files;
}
