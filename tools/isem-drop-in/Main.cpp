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
static cl::opt<bool> DryRun("dry-run",
                            cl::desc("Print the diff, and change nothing"),
                            cl::cat(Category));
static cl::opt<bool> Undo("undo", cl::desc("Take isem out of the tree again"),
                          cl::cat(Category));

static Expected<std::string> findLLVM() {
  std::string Dir = StringRef(Project).rtrim('/').str();
  for (const std::string &Candidate : {Dir + "/llvm", Dir})
    if (!Project.empty() && sys::fs::is_directory(Candidate + "/lib/Target"))
      return Candidate;
  return createStringError("'" + Project + "' is not a checkout of " +
                           "llvm-project: it has no llvm/lib/Target");
}

static Error run(StringRef Prefix) {
  Expected<std::string> Root = findLLVM();
  if (!Root)
    return Root.takeError();
  ChangeSet Tree(*Root);
  Expected<Footprint> Old = Footprint::read(Tree);
  if (!Old)
    return Old.takeError();
  Report Told;
  if (Error E = Undo ? planUndo(Tree, *Old)
                     : planDropIn(Tree, *Old, Prefix).moveInto(Told))
    return E;

  if (DryRun)
    Tree.printDiff(outs());
  else if (Error E = Tree.commit())
    return E;

  // A dry run's output is a patch and nothing else.
  outs().flush();
  raw_ostream &OS = DryRun ? errs() : outs();
  if (!Tree.size())
    OS << "The tree is up to date.\n";
  else
    OS << (DryRun ? "Would change " : "Changed ") << Tree.size()
       << (Tree.size() == 1 ? " file.\n" : " files.\n");
  if (!Told.Superseded.empty())
    OS << "With isem, this hand-written code does not run. Move any change of "
          "your own\nin it to the records, and then you can delete it, with "
          "the helpers that only it\ncalls:\n";
  for (StringRef Line : Told.Superseded)
    OS << "  " << Line << '\n';
  OS.flush();
  for (StringRef Line : Told.Warnings)
    WithColor::warning(errs(), "isem-drop-in") << Line << '\n';
  return Error::success();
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
  Error Failure = run(sys::path::parent_path(sys::path::parent_path(Self)));
  if (!Failure)
    return 0;
  handleAllErrors(std::move(Failure), [](const ErrorInfoBase &E) {
    WithColor::error(errs(), "isem-drop-in") << E.message() << '\n';
  });
  WithColor::note(errs(), "isem-drop-in") << "nothing was changed\n";
  return 1;
}
