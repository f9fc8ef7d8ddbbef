//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The records lie at the same place relative to the program in the build
/// folder and in an installed prefix.
///
//===----------------------------------------------------------------------===//

#include "Driver/SearchPath.h"
#include "Driver/IncludeCycles.h"
#include "Support/TableGenOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::isem;

constexpr StringLiteral DefsInTree = "/utils/isem/defs";

std::string isem::findShippedRecords(const char *Argv0) {
  std::string Self = sys::fs::getMainExecutable(
      Argv0, reinterpret_cast<void *>(&findShippedRecords));
  SmallString<128> Defs;
  if (sys::fs::real_path(sys::path::parent_path(Self) + "/../share/isem/defs",
                         Defs))
    return "";
  return std::string(Defs);
}

/// The first -I folder that holds \p File, or nothing.
static StringRef findIncludeDir(StringRef File) {
  for (StringRef Dir : getListOption("I"))
    if (sys::fs::exists(Dir + "/" + File))
      return Dir;
  return "";
}

std::optional<std::string> isem::findTree(StringRef RootFile,
                                          ArrayRef<std::string> Includes) {
  // Each may be a link out of the tree, or into it.
  std::vector<std::string> Folders;
  auto AddParent = [&](const std::string &Dir, StringRef Up) {
    SmallString<128> AsTyped(Dir + Up.str());
    sys::path::remove_dots(AsTyped, /*remove_dot_dot=*/true);
    append_values(Folders, AsTyped.empty() ? "." : std::string(AsTyped),
                  Dir + Up.str());
  };
  // The root files lie in lib/Target/<Target> and utils/isem/defs.
  if (StringRef Dir = sys::path::parent_path(RootFile);
      sys::fs::is_regular_file(RootFile))
    AddParent(Dir.empty() ? "." : Dir.str(), "/../../..");
  for (const std::string &Dir : Includes)
    AddParent(Dir, "/..");

  StringRef Chosen = findIncludeDir("isem/Schema.td");
  for (const std::string &Tree : Folders)
    if (sys::fs::is_directory(Tree + DefsInTree) &&
        (Chosen.empty() || sys::fs::equivalent(Chosen, Tree + DefsInTree)))
      return Tree;
  return std::nullopt;
}

/// The target, if \p Path is the project's root file for one, in \p Defs.
static StringRef getTargetOfRoot(StringRef Path, const Twine &Defs) {
  StringRef Target = sys::path::filename(Path);
  return sys::fs::equivalent(Path, Defs + "/" + Target) &&
                 Target.consume_back("Semantics.td")
             ? Target
             : "";
}

static std::string getLocalRoot(StringRef Tree, StringRef Target) {
  return formatv("{0}/lib/Target/{1}/{1}LocalSemantics.td", Tree, Target);
}

std::vector<std::string>
isem::listRootFiles(const char *Argv0, const std::optional<std::string> &Tree) {
  std::string Defs =
      Tree ? *Tree + DefsInTree.str() : findShippedRecords(Argv0);
  std::vector<std::string> Files;
  std::error_code EC;
  for (sys::fs::directory_iterator Entry(Defs, EC), End; !EC && Entry != End;
       Entry.increment(EC))
    if (StringRef Target = getTargetOfRoot(Entry->path(), Defs);
        !Target.empty())
      Files.push_back(Tree ? getLocalRoot(*Tree, Target) : Entry->path());
  sort(Files);
  return Files;
}

static std::string readText(const Twine &Path) {
  std::unique_ptr<MemoryBuffer> File = readRegularFile(Path);
  return File ? File->getBuffer().str() : "";
}

/// Whether \p Tree has the tables of the target whose root file \p RootFile is
/// or includes. A tree that lists no parts has them all.
static bool hasTables(const std::string &Tree, StringRef RootFile) {
  std::string Root =
      sys::path::filename(RootFile).str() + "\n" + readText(RootFile);
  std::string List = readText(Tree + "/utils/isem/Files.cmake");
  SmallVector<StringRef> Line;
  Regex Parts("set\\(([A-Za-z0-9]+)_parts([^)]*)");
  for (StringRef Rest = List; Parts.match(Rest, &Line);
       Rest = Rest.substr(Line[0].end() - Rest.begin()))
    if (Regex((Line[1] + "(Local)?Semantics\\.td").str()).match(Root))
      return Regex("[[:space:]]tables([[:space:]]|$)").match(Line[2]);
  return Line.empty();
}

Expected<Search> isem::planSearch(const char *Argv0, StringRef RootFile) {
  Search S{RootFile.str(), getListOption("I"), getListOption("D")};
  std::string Defs = findShippedRecords(Argv0);
  if (std::string Shipped = Defs + "/" + S.RootFile;
      !Defs.empty() && !sys::fs::exists(RootFile) &&
      sys::fs::is_regular_file(Shipped))
    S.RootFile = Shipped;

  if (std::optional<std::string> Tree = findTree(S.RootFile, S.Dirs)) {
    // In a tree, the local file stands for the project's root file.
    if (std::string Target = getTargetOfRoot(S.RootFile, Defs).str();
        !Target.empty()) {
      S.RootFile = getLocalRoot(*Tree, Target);
      if (!sys::fs::exists(S.RootFile))
        return createStringError("the tree '" + *Tree +
                                 "' has no records for " + Target);
    }
    std::string Own = *Tree + DefsInTree.str();
    S.IsTreeTooOld =
        !StringRef(readText(Own + "/isem/Common.td")).contains("IntrinsicFate");
    // They come before the backend's folder, which has a <Target>.td too.
    S.Dirs.push_back(S.IsTreeTooOld ? Defs : Own);
    Defs.clear();
    if (findIncludeDir("llvm/IR/Intrinsics.td").empty())
      S.Dirs.push_back(*Tree + "/include");
    S.Macros.emplace_back("ISEM_IN_TREE");
    if (hasTables(*Tree, S.RootFile))
      S.Macros.emplace_back("ISEM_TREE_HAS_TABLES");
  }
  append_values(S.Dirs, sys::path::parent_path(S.RootFile).str(), Defs);
  erase(S.Dirs, "");
  return S;
}

void isem::completeSearchPath(const char *Argv0,
                              [[maybe_unused]] bool AddOwnLLVM) {
  Search S = ExitOnError("error: ")(planSearch(Argv0, getRootFile()));
  if (S.IsTreeTooOld)
    WithColor::warning()
        << "the tree's copy of isem is too old to read, so the installed "
           "records stand in for it; update the tree with isem-drop-in\n";
// The copy of the generator in an LLVM tree has no LLVM but that tree.
#ifdef ISEM_LLVM_INCLUDE_DIRS
  if (AddOwnLLVM)
    for (StringRef Dir : split(ISEM_LLVM_INCLUDE_DIRS, ':'))
      S.Dirs.push_back(Dir.str());
#endif
  getRootFile().setValue(S.RootFile);
  std::vector<std::string> &Dirs = getListOption("I");
  std::vector<std::string> &Macros = getListOption("D");
  Dirs = S.Dirs;
  Macros = S.Macros;
}
