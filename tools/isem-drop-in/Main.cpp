//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-drop-in: makes the backends of an LLVM source tree use the records.
///
//===----------------------------------------------------------------------===//

#include "Common/Subprocess.h"
#include "Plan.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::isem::dropin;

static cl::OptionCategory Category("Options");
static cl::opt<std::string> Project(cl::Positional, cl::Required,
                                    cl::desc("<llvm-project>"),
                                    cl::cat(Category));
static cl::list<std::string>
    Only("only", cl::CommaSeparated, cl::value_desc("parts"),
         cl::desc("Add only these, or with --undo take them out: attributor, "
                  "corrections, folds, operands, repair, results, tables"),
         cl::cat(Category));
static cl::list<std::string>
    Targets("target", cl::CommaSeparated, cl::value_desc("targets"),
            cl::desc("Do so only for AMDGPU or DirectX"), cl::cat(Category));
static cl::list<std::string>
    Replace("replace", cl::CommaSeparated, cl::value_desc("names"),
            cl::desc("Delete these pieces, which isem does not know"),
            cl::cat(Category));
static cl::list<std::string>
    Known("known", cl::value_desc("file"),
          cl::desc("Also know the pieces that this file lists"),
          cl::cat(Category));
static cl::opt<bool> Undo("undo", cl::desc("Take isem out of the tree again"),
                          cl::cat(Category));
static cl::opt<bool> DryRun("dry-run",
                            cl::desc("Print the diff, and change nothing"),
                            cl::cat(Category));
static cl::opt<bool>
    Check("check",
          cl::desc("Change nothing, and exit with 1 if a run would change "
                   "anything"),
          cl::cat(Category));
static cl::opt<bool>
    ListPieces("list-pieces",
               cl::desc("Print the tree's pieces for --known, and change "
                        "nothing"),
               cl::cat(Category));

static Expected<std::string> findLLVM() {
  std::string Dir = StringRef(Project).rtrim('/').str();
  for (const std::string &Candidate : {Dir + "/llvm", Dir})
    if (!Project.empty() && sys::fs::is_directory(Candidate + "/lib/Target"))
      return Candidate;
  return createStringError("'" + Project + "' is not a checkout of " +
                           "llvm-project: it has no llvm/lib/Target");
}

static Error checkNames(const cl::list<std::string> &Option,
                        ArrayRef<StringRef> Allowed) {
  for (const std::string &Name : Option)
    if (!is_contained(Allowed, Name))
      return createStringError("--" + Option.ArgStr + ": '" + Name +
                               "' is not one of " + join(Allowed, ", "));
  return Error::success();
}

static Error checkOptions() {
  SetVector<StringRef> AllTargets, Parts;
  for (const Scope &S : getScopes()) {
    AllTargets.insert(S.Target);
    if (Targets.empty() || is_contained(Targets, S.Target))
      Parts.insert(S.Part);
  }
  if (Error E = checkNames(Targets, AllTargets.getArrayRef()))
    return E;
  return checkNames(Only, Parts.getArrayRef());
}

static Selection chooseParts(const ChangeSet &Tree, Selection Parts) {
  if (Undo) {
    Parts.remove(Targets, Only);
    return Parts;
  }
  Parts.add(Targets, Only);
  // A fork may have deleted the backend that it does not build.
  for (const Scope &S : getScopes())
    if (Targets.empty() &&
        !sys::fs::exists(Tree.getFullPath("lib/Target/" + S.Target)))
      Parts.erase(S.Target);
  return Parts;
}

/// Each line of a list has a hash and a name, or is a comment.
static Error readKnownPieces(const std::string &Prefix, Knowledge &K) {
  std::vector<std::string> Lists = {Prefix + "/share/isem/KnownPieces.txt"};
  append_range(Lists, Known);
  for (const std::string &Path : Lists) {
    Expected<std::string> Text = isem::readText(Path);
    if (!Text)
      return Text.takeError();
    auto &Version = K.Versions.emplace_back();
    for (StringRef Line : split(*Text, '\n')) {
      auto [Hash, Name] = getToken(Line);
      if (Hash.empty() || Hash.starts_with("#"))
        continue;
      K.Hashes.insert(Hash.str());
      Version[Name.trim().str()] = Hash;
    }
  }
  return Error::success();
}

static void printReport(const ChangeSet &Tree, const Report &Told) {
  // A dry run's output is a patch and nothing else.
  outs().flush();
  raw_ostream &OS = DryRun ? errs() : outs();
  if (!Tree.size())
    OS << (Undo ? "There is nothing to undo.\n" : "The tree is up to date.\n");
  else
    OS << (DryRun || Check ? "Would change " : "Changed ") << Tree.size()
       << (Tree.size() == 1 ? " file.\n" : " files.\n");
  if (!Told.Unknown.empty())
    OS << "isem does not know this hand-written code, so it keeps running "
          "beside the\nrecords. Once they say all that a piece does, "
          "--replace=<name> deletes it.\n";
  for (StringRef Line : Told.Unknown)
    OS << "  " << Line << '\n';
  OS.flush();
  for (StringRef Line : Told.Warnings)
    WithColor::warning(errs(), "isem-drop-in") << Line << '\n';
}

/// Returns the exit code.
static Expected<int> run(const std::string &Prefix, bool &HasWritten) {
  if (Error E = checkOptions())
    return E;
  Expected<std::string> Root = findLLVM();
  if (!Root)
    return Root.takeError();
  ChangeSet Tree(*Root);
  bool OnlyLooks = DryRun || Check || ListPieces;
  if (Tree.wasInterrupted()) {
    if (OnlyLooks)
      return createStringError("the last run was interrupted; run isem-drop-in "
                               "as before, or with --undo");
    HasWritten = true;
    if (Error E = Tree.recover())
      return E;
  }

  Planner Plan(Tree);
  if (Error E = Plan.readManifest())
    return E;
  if (ListPieces) {
    if (Error E = Plan.listPieces(outs()))
      return E;
    return 0;
  }
  Knowledge K;
  K.Covered.Parts = chooseParts(Tree, Plan.getParts());
  if (!Undo && !K.Covered.Parts.has({}))
    return createStringError(*Root + ": there is no backend for these parts");
  if (Error E = readKnownPieces(Prefix, K))
    return E;
  Expected<Report> Told = Plan.plan(Prefix, std::move(K), Replace);
  if (!Told)
    return Told.takeError();

  if (DryRun)
    Tree.printDiff(outs());
  if (!OnlyLooks)
    if (Error E = Tree.commit()) {
      HasWritten |= Tree.wasInterrupted();
      return E;
    }
  printReport(Tree, *Told);
  return Check && Tree.size();
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::HideUnrelatedOptions(Category);
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << "isem-drop-in " ISEM_VERSION "\n"; });
  cl::ParseCommandLineOptions(Argc, Argv,
                              "Makes the AMDGPU and DirectX backends of an "
                              "LLVM source tree use isem\n");

  std::string Self = isem::findSelf(Argv[0]);
  bool HasWritten = false;
  Expected<int> ExitCode = run(
      sys::path::parent_path(sys::path::parent_path(Self)).str(), HasWritten);
  if (ExitCode)
    return *ExitCode;
  handleAllErrors(ExitCode.takeError(), [](const ErrorInfoBase &E) {
    WithColor::error(errs(), "isem-drop-in") << E.message() << '\n';
  });
  WithColor::note(errs(), "isem-drop-in")
      << (HasWritten ? "mend that, and run the command again\n"
                     : "nothing was changed\n");
  return 1;
}
