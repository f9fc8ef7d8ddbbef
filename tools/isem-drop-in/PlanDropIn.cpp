//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Works out the changes that drop isem into a tree, or update it there.
///
//===----------------------------------------------------------------------===//

#include "Common/Subprocess.h"
#include "Plan.h"
#include "TableHooks.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::dropin;

static constexpr StringLiteral Targets[] = {"AMDGPU", "DirectX"};

/// The maintainer's file, which is the root of the target's records.
static std::string getRootPath(StringRef Target) {
  return formatv("lib/Target/{0}/{0}LocalSemantics.td", Target);
}

static std::string getCorrectionsPath(StringRef Target) {
  return formatv("include/llvm/IR/IntrinsicCorrections{}.td", Target);
}

namespace {

class Planner {
public:
  Planner(ChangeSet &Tree, StringRef Prefix, Footprint Old)
      : Tree(Tree), Prefix(Prefix), Old(std::move(Old)) {}
  Planner(const Planner &) = delete;
  ~Planner() {
    if (!Scratch.empty())
      std::ignore = sys::fs::remove_directories(Scratch);
  }

  Expected<Report> plan();

private:
  struct OpenFile : HookedFile {
    using HookedFile::HookedFile;

    /// The target whose records stand for its hand-written code.
    StringRef Target;
    std::string OnDisk;
    /// The lines of an earlier run.
    Insertions Earlier;
  };

  std::string getShippedPath(const Twine &Path) const {
    return (Prefix + "/share/isem/tree/" + Path).str();
  }
  Error readShippedFiles();
  void listSources();
  Expected<OpenFile &> open(StringRef Path, StringRef Target);
  Error placeHook(StringRef Path, StringRef Target,
                  function_ref<Error(HookedFile &)> Place);
  void close(const std::string &Path, OpenFile &File);
  bool neverHad(StringRef Path) const;
  Error connectTables();
  Error stopConstantFolds();
  Error startRoot(StringRef Target);
  std::string findRoot(StringRef Target) const;
  Expected<std::string> generate(StringRef Target,
                                 ArrayRef<const char *> Options) const;
  Error readRecords();
  Error compareWithRecords(StringRef Path, const OpenFile &File);
  Error planCopies();

  ChangeSet &Tree;
  StringRef Prefix;
  Footprint Old;
  Manifest New;
  /// Holds the .td files as they will be, for the generator to read.
  SmallString<128> Scratch;
  /// By their paths below llvm/.
  std::map<std::string, std::string> Shipped;
  MapVector<StringRef, std::unique_ptr<OpenFile>> Hooked;
  StringMap<Records> RecordsOfTarget;
  Report Told;
};

} // namespace

Error Planner::readShippedFiles() {
  std::string Dir = getShippedPath("");
  std::error_code EC;
  for (sys::fs::recursive_directory_iterator File(Dir, EC), End;
       !EC && File != End; File.increment(EC)) {
    StringRef Path = StringRef(File->path()).drop_front(Dir.size());
    // A build folder links to isem's sources, which have lists of their own.
    if (!is_contained({".cmake", ".cpp", ".h", ".td"},
                      sys::path::extension(Path)) &&
        Path != "utils/isem/CMakeLists.txt")
      continue;
    Expected<Contents> Text = readFile(File->path());
    if (!Text)
      return Text.takeError();
    if (const Contents &Found = *Text)
      Shipped[Path.str()] = *Found;
  }
  return EC ? createFileError(Dir, EC) : Error::success();
}

void Planner::listSources() {
  std::string Text = "# The files that isem-drop-in copied into this tree.\n";
  auto List = [&](const Twine &Name, const std::string &Base, StringRef Dir,
                  StringRef Extension) {
    Text += ("\nset(" + Name + "\n").str();
    for (StringRef Path : make_first_range(Shipped))
      if (Path.consume_front(Base) && Path.starts_with(Dir) &&
          Path.ends_with(Extension))
        Text += ("  " + Path + "\n").str();
    Text += "  )\n";
  };
  List("generator_sources", "utils/isem/", "tablegen/", ".cpp");
  List("records", "utils/isem/", "defs/", ".td");
  for (StringRef Target : Targets)
    List(Target + "_sources", formatv("lib/Target/{}/", Target), "isem/",
         ".cpp");
  Shipped["utils/isem/Files.cmake"] = Text;
}

/// Lines that were deleted with the code that they stop may come back with it,
/// as in a revert, and must then be known as isem's.
static void rememberDeleted(ArrayRef<Insertion> Earlier,
                            std::vector<Insertion> &Now) {
  StringSet<> Present;
  for (const Insertion &Lines : Now)
    Present.insert(Lines.Stops);
  for (auto [Index, Lines] : enumerate(Earlier))
    if (!Lines.Stops.empty() && !Present.contains(Lines.Stops))
      Now.insert(Now.begin() + std::min(Index, Now.size()), Lines);
}

Expected<Planner::OpenFile &> Planner::open(StringRef Path, StringRef Target) {
  if (auto *Known = Hooked.find(Path); Known != Hooked.end())
    return *Known->second;
  Contents Current;
  if (Error E = Tree.read(Path).moveInto(Current))
    return E;
  if (!Current)
    return createStringError(Tree.getFullPath(Path) +
                             ": cannot find this file");
  Expected<Unhooked> Original = Old.unhook(Tree, Path.str(), *Current);
  if (!Original)
    return Original.takeError();

  Hooked[Path] =
      std::make_unique<OpenFile>(Tree.getFullPath(Path), Original->Text);
  OpenFile &File = *Hooked[Path];
  File.Target = Target;
  File.OnDisk = std::move(*Current);
  File.Earlier = std::move(Original->Removed);
  File.WasHooked = !File.Earlier.empty();
  return File;
}

Error Planner::placeHook(StringRef Path, StringRef Target,
                         function_ref<Error(HookedFile &)> Place) {
  Expected<OpenFile &> File = open(Path, Target);
  return File ? Place(*File) : File.takeError();
}

/// Plans the change of a file that has all of its hooks.
void Planner::close(const std::string &Path, OpenFile &File) {
  append_range(Told.Warnings, File.Warnings);
  File.keepPlaces(File.Earlier);
  Manifest::Hooked &Entry = New.Hooks[Path];
  Entry.Inserted = File.getInsertions();
  if (File.WasHooked) {
    const Manifest::Hooked &Earlier = Old.Recorded.Hooks[Path];
    Entry.Superseded = Earlier.Superseded;
    rememberDeleted(Earlier.Inserted, Entry.Inserted);
  }
  Tree.change(Path, File.OnDisk, File.getResult());
}

/// Whether the tree lacks a file that no earlier run has seen.
bool Planner::neverHad(StringRef Path) const {
  return !sys::fs::exists(Tree.getFullPath(Path)) &&
         !Old.Recorded.Hooks.count(Path.str());
}

/// The rest of isem works without a table, so a missing place is a warning.
Error Planner::connectTables() {
  Faults Found;
  auto Warn = [&](const Twine &Cause, const TableHook &H) {
    Told.Warnings.push_back(
        (Cause + ", so " + H.Function + " does not use the table " + H.Table)
            .str());
  };
  StringSet<> Unusable;
  for (const TableHook &H : getTableHooks()) {
    if (neverHad(H.Path)) {
      Warn(Tree.getFullPath(H.Path) + ": cannot find this file", H);
      continue;
    }
    if (Unusable.contains(H.Path))
      continue;
    Expected<OpenFile &> File = open(H.Path, H.Target);
    if (Found.add(File.takeError())) {
      Unusable.insert(H.Path);
      continue;
    }
    Error Fault = H.checkTables(*File, RecordsOfTarget[H.Target]);
    if (!Fault)
      Fault = H.place(*File);
    // To go on would take out lines that work.
    if (H.isAmong(File->Earlier))
      Found.add(std::move(Fault));
    else if (Fault)
      Warn(toString(std::move(Fault)), H);
  }

  Contents Lists;
  if (Found.add(Tree.read(UniformityListsPath).moveInto(Lists)) || !Lists)
    return Found.take();
  append_range(Told.Warnings,
               compareUniformityLists(
                   {Tree.getFullPath(UniformityListsPath), std::move(*Lists)},
                   RecordsOfTarget["AMDGPU"]));
  return Found.take();
}

/// The rest of isem works without this, so a missing place is only a warning.
Error Planner::stopConstantFolds() {
  IntrinsicsByTarget Refused;
  for (StringRef Target : Targets)
    for (const auto *I :
         getMembers(RecordsOfTarget[Target], RecordsOfTarget[Target].Tables,
                    "wrongly_folded_by_llvm"))
      Refused[Target].insert(I->Enumerator);
  auto Warn = [&](const Twine &Cause) {
    Told.Warnings.push_back(
        (Cause + ", so LLVM's wrong constant folds may still run").str());
  };

  if (neverHad(ConstantFolderPath)) {
    if (!Refused.empty())
      Warn(Tree.getFullPath(ConstantFolderPath) + ": cannot find this file");
    return Error::success();
  }
  return placeHook(ConstantFolderPath, "", [&](HookedFile &File) -> Error {
    if (Refused.empty())
      return Error::success();
    Error Fault = hookConstantFolder(File, Refused);
    // To go on would take out lines that work.
    if (File.WasHooked)
      return Fault;
    if (Fault)
      Warn(toString(std::move(Fault)));
    return Error::success();
  });
}

Error Planner::startRoot(StringRef Target) {
  std::string Path = getRootPath(Target);
  std::string Start = std::move(Shipped[Path]);
  Shipped.erase(Path);
  Contents Current;
  if (Error E = Tree.read(Path).moveInto(Current))
    return E;
  if (!Current) {
    New.Started[Path] = hashText(Start);
    Tree.change(Path, std::nullopt, Start);
  } else if (Old.Recorded.Started.count(Path)) {
    New.Started[Path] = Old.Recorded.Started[Path];
  }
  return Error::success();
}

std::string Planner::findRoot(StringRef Target) const {
  std::string Root = Tree.getFullPath(getRootPath(Target));
  return sys::fs::exists(Root) ? Root : getShippedPath(getRootPath(Target));
}

/// Runs isem-tblgen on one target's records, as the tree's build will.
Expected<std::string> Planner::generate(StringRef Target,
                                        ArrayRef<const char *> Options) const {
  CommandLine Command = {(Prefix + "/bin/isem-tblgen").str(), "-DISEM_IN_TREE"};
  append_range(Command, Options);
  for (const std::string &Dir :
       {getShippedPath("utils/isem/defs"),
        Tree.getFullPath("lib/Target/" + Target), (Scratch + "/include").str(),
        getShippedPath("include"), Tree.getFullPath("include")})
    append_values(Command, "-I", Dir);
  append_values(Command, "--", findRoot(Target));
  return getOutput(Command, "the records do not fit this tree");
}

Error Planner::readRecords() {
  if (std::error_code EC =
          sys::fs::createUniqueDirectory("isem-drop-in", Scratch))
    return createFileError("a temporary folder", EC);
  auto Stage = [&](const Twine &Path, StringRef Text) {
    return writeFile((Scratch + "/" + Path).str(), Text);
  };

  // The corrections are differences from the tree's own definitions.
  for (StringRef Target : Targets)
    if (Error E = generate(Target, {"-gen-corrections", "-DISEM_UNCORRECTED"})
                      .moveInto(Shipped[getCorrectionsPath(Target)]))
      return E;

  if (Error E = Stage(IntrinsicsPath, Hooked[IntrinsicsPath]->getResult()))
    return E;
  for (StringRef Target : Targets)
    if (Error E = Stage(getCorrectionsPath(Target),
                        Shipped[getCorrectionsPath(Target)]))
      return E;
  for (StringRef Target : Targets) {
    Expected<std::string> JSON = generate(Target, {"-gen-json"});
    if (!JSON)
      return JSON.takeError();
    if (Error E = RecordsOfTarget[Target].read(*JSON, findRoot(Target)))
      return E;
  }
  return Error::success();
}

/// One line stands for all the cases of a table, since they may be dozens.
static std::string describeTable(const HandWritten &First,
                                 ArrayRef<HandWritten> Code, const Records &R) {
  SmallVector<StringRef> Dead, Live;
  for (const HandWritten &Case : Code)
    if (Case.Function == First.Function)
      (R.supersede(Case) ? Dead : Live).push_back(Case.Name);
  std::string Cases = ("the cases of " + First.Function).str();
  if (Live.empty())
    return Cases;
  return Cases + (Live.size() < Dead.size() ? " but for " + join(Live, ", ")
                                            : " for " + join(Dead, ", "));
}

Error Planner::compareWithRecords(StringRef Path, const OpenFile &File) {
  const Records &R = RecordsOfTarget[File.Target];
  std::vector<std::string> &Remembered = New.Hooks[Path.str()].Superseded;
  StringSet<> ListedTables;
  Faults Found;
  for (const HandWritten &Code : File.Code) {
    if (std::string Gap = R.findGap(Code); !Gap.empty())
      Found.add(formatv(
          "{}:{}: {}; say so in {}, after `include "
          "\"{}Semantics.td\"`",
          Tree.getFullPath(Path), File.getLine(Code.Place, File.WasHooked), Gap,
          Tree.getFullPath(getRootPath(File.Target)), File.Target));
    if (!R.supersede(Code))
      continue;
    if (!is_contained(Remembered, Code.describe()))
      Remembered.push_back(Code.describe());
    bool IsTable = Code.K == HandWritten::Kind::TableCase;
    // The entries are one list, which says itself that it is ignored.
    if (Code.K == HandWritten::Kind::Input ||
        (IsTable && !ListedTables.insert(Code.Function).second))
      continue;
    Told.Superseded.push_back(
        formatv("llvm/{}:{}: {}", Path,
                File.getLine(Code.Place, /*WithInsertions=*/true),
                IsTable ? describeTable(Code, File.Code, R) : Code.describe()));
  }
  return Found.take();
}

Error Planner::planCopies() {
  Faults Found;
  for (const auto &[Path, Text] : Shipped) {
    New.Copies[Path] = hashText(Text);
    Found.add(Old.replaceCopy(Tree, Path, Text));
  }
  for (const std::string &Path : make_first_range(Old.Recorded.Copies))
    if (!Shipped.count(Path))
      Found.add(Old.replaceCopy(Tree, Path, std::nullopt));
  return Found.take();
}

Expected<Report> Planner::plan() {
  if (Error E = readShippedFiles())
    return E;
  listSources();

  Faults Found;
  for (const Hook &H : getHooks())
    Found.add(placeHook(H.Path, H.Target, H.Place));
  for (StringRef Target : Targets)
    Found.add(startRoot(Target));
  if (Error E = Found.take())
    return E;
  if (Error E = readRecords())
    return E;

  Found.add(connectTables());
  Found.add(stopConstantFolds());
  for (auto &[Path, File] : Hooked) {
    close(Path.str(), *File);
    Found.add(compareWithRecords(Path, *File));
  }
  Found.add(planCopies());
  if (Error E = Found.take())
    return E;
  std::string Text = New.print();
  if (!Old.ManifestText || hashText(*Old.ManifestText) != hashText(Text))
    Tree.change(ManifestPath, Old.ManifestText, Text);
  return Told;
}

Expected<Report> isem::dropin::planDropIn(ChangeSet &Tree, const Footprint &Old,
                                          StringRef Prefix) {
  return Planner(Tree, Prefix, Old).plan();
}
