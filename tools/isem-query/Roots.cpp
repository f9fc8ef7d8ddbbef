//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Scans the text of a root file.
///
//===----------------------------------------------------------------------===//

#include "Roots.h"
#include "Driver/IncludeCycles.h"
#include "Driver/SearchPath.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

Expected<Root> query::scanRoot(const char *Argv0, StringRef File) {
  Expected<Search> Plan = planSearch(Argv0, File);
  if (!Plan)
    return Plan.takeError();
  Root R;
  R.Path = Plan->RootFile;
  std::unique_ptr<MemoryBuffer> Text = readRegularFile(R.Path);
  if (!Text)
    return createStringError("'" + File + "' is not a file of records");

  StringRef Keyword, Name;
  bool InTarget = false;
  auto Visit = [&](const RecordToken &Token) {
    auto &Seen = *R.SeenLines.try_emplace(Token.Path).first;
    Seen.getValue().insert(Token.Line);
    if (Token.Text.starts_with("int_") && !Token.Path.contains("llvm/IR/"))
      R.Mentions[Token.Text].emplace_back(Seen.getKey(), Token.Line);
    if (Token.IsString) {
      if (Name == "GoneIntrinsic" || Name == "RenamedIntrinsic")
        R.Settled.insert(Token.Text);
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
  if (visitTokens(*Text, Plan->Dirs, Plan->Macros, Visit))
    return createStringError("cannot read '" + File + "'");
  return R;
}
