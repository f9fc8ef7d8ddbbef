//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Chooses the files that some parts need, and plans to copy them.
///
//===----------------------------------------------------------------------===//

#include "Copies.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::isem::dropin;

namespace {
/// The files that match, and who needs them. Empty means anyone.
struct Need {
  StringLiteral Pattern, Target, Parts;
};
} // namespace

/// The first row that matches counts. Every tree needs the other files.
static constexpr Need Needs[] = {
    {"include/*", "", "corrections"},
    {"*/Backend/AMDGPU{Accesses,Lanes,Tables,VolatileCopy}.h", "AMDGPU",
     "tables"},
    {"*/Backend/AMDGPUResults.h", "AMDGPU", "results"},
    {"lib/Target/AMDGPU/isem/*", "AMDGPU", "attributor"},
    {"{lib/Target,test/CodeGen}/DirectX/isem/*", "DirectX", "repair"},
    {"{lib/Target,utils/isem/defs}/AMDGPU*", "AMDGPU", ""},
    {"{lib/Target,utils/isem/defs}/DirectX*", "DirectX", ""},

    {"*/{Export/*,Actions/Export.cpp,PrintSolver.cpp,Provable.cpp}", "",
     "none"},
    {"*/{Fold,Family,Term,Meaning,Operator,Results/Results}.h", "", ""},
    {"*/{Actions/Folds.cpp,Folds/"
     "*Emitter.cpp,PrintCxx.*,PrintRules.h,RuleSteps.h,Runtime/Fold*}",
     "", "folds"},
    {"*/{Actions/Results.cpp,ResultsEmitter.cpp,Bounds.h,Runtime/Result*}", "",
     "results"},
    {"*/{Folds/*,Results/*,Term/*,Arithmetic.h}", "", "folds results"},
    {"*/{Actions/Operands.cpp,OperandsEmitter.cpp}", "", "operands"},
    {"*/Runtime/Immediates.h", "", "operands tables"},
    {"*/{Actions/Accesses.cpp,AccessesEmitter.cpp,Runtime/Accesses.h}",
     "AMDGPU", "tables"},
    {"*/{Actions/Attributor.cpp,AttributorEmitter.cpp,PrintNeeds.*}", "",
     "attributor"},
    {"*/Runtime/InstructionTests.h", "", "attributor"},
    {"*/Runtime/{HostLLVM,Subtargets}.h", "",
     "attributor folds results tables"},
    {"*/{Actions/Corrections.cpp,CorrectionsEmitter.cpp}", "", "corrections"},
    {"*/{Actions/Repair.cpp,EffectsEmitter.cpp,NewIntrinsics*}", "", "repair"},
    {"*/{ResourceQueries.cpp,Runtime/Effects.h}", "", "repair"},
    {"*/{Actions/Tables.cpp,TablesEmitter.cpp}", "", "tables"}};

static bool isNeeded(StringRef Path, const Selection &Parts) {
  constexpr size_t MaxAlternatives = 16;
  // A build folder links to isem's sources, which have lists of their own.
  if (!is_contained({".cmake", ".cpp", ".h", ".ll", ".td"},
                    sys::path::extension(Path)) &&
      Path != "utils/isem/CMakeLists.txt")
    return false;
  for (const Need &N : Needs)
    if (cantFail(GlobPattern::create(N.Pattern, MaxAlternatives)).match(Path))
      return any_of(split(N.Parts, ' '), [&](StringRef Part) {
        return Parts.has({N.Target.str(), Part.str()});
      });
  return Parts.has({});
}

static std::string listFiles(const Files &Copies, const Selection &Parts) {
  std::string Text =
      "# The parts and the files that isem-drop-in put here.\n\n";
  Text += "set(targets " + join(Parts.getTargets(), " ") + ")\n";
  for (const std::string &Target : Parts.getTargets())
    Text += "set(" + Target + "_parts " + join(Parts.at(Target), " ") + ")\n";
  auto List = [&](const std::string &Name, const std::string &Base) {
    Text += "\nset(" + Name + "_sources\n";
    for (StringRef Path : make_first_range(Copies))
      if (Path.consume_front(Base) && Path.ends_with(".cpp"))
        Text += ("  " + Path + "\n").str();
    Text += "  )\n";
  };
  List("generator", "utils/isem/");
  for (const std::string &Target : Parts.getTargets())
    List(Target, "lib/Target/" + Target + "/");
  return Text;
}

Expected<Files> isem::dropin::readShippedFiles(const std::string &Shipped,
                                               const Selection &Parts) {
  Files Copies;
  std::error_code EC;
  for (sys::fs::recursive_directory_iterator File(Shipped, EC), End;
       !EC && File != End; File.increment(EC)) {
    std::string Path = File->path().substr(Shipped.size());
    if (!isNeeded(Path, Parts))
      continue;
    Expected<Contents> Text = readFile(File->path());
    if (!Text)
      return Text.takeError();
    if (const Contents &Found = *Text)
      Copies[Path] = *Found;
  }
  if (EC)
    return createFileError(Shipped, EC);
  if (Parts.has({}))
    Copies[FileListPath.str()] = listFiles(Copies, Parts);
  return Copies;
}

static Error planCopy(ChangeSet &Tree, const Manifest &Old,
                      const std::string &Path, Contents Wanted) {
  Contents Current;
  if (Error E = Tree.read(Path).moveInto(Current))
    return E;
  if (Current) {
    std::string Hash = hashText(*Current);
    if (Wanted && Hash == hashText(*Wanted))
      return Error::success();
    auto Entry = Old.Copies.find(Path);
    if (Entry == Old.Copies.end())
      return createStringError(Tree.getFullPath(Path) +
                               ": isem has a file of this name; move yours");
    if (Entry->second != Hash && !isCorrectionsPath(Path))
      return createStringError(
          Tree.getFullPath(Path) +
          ": a later edit is in the way; this file is isem's, so keep your "
          "change elsewhere, and then restore or delete the file");
  }
  Tree.change(Path, std::move(Current), std::move(Wanted));
  return Error::success();
}

/// The maintainer's file is written once, and goes only if it is as it was.
static Error planRoot(ChangeSet &Tree, const Manifest &Old,
                      const std::string &Path, const Contents &Start,
                      Manifest &New) {
  Contents Current;
  if (Error E = Tree.read(Path).moveInto(Current))
    return E;
  auto Started = Old.Started.find(Path);
  if (Start && !Current) {
    New.Started[Path] = hashText(*Start);
    Tree.change(Path, std::nullopt, Start);
  } else if (Started == Old.Started.end()) {
    return Error::success();
  } else if (Start) {
    New.Started.insert(*Started);
  } else if (Current && hashText(*Current) != Started->second) {
    return createStringError(
        Tree.getFullPath(Path) +
        ": a later edit is in the way; your records would no longer have any "
        "effect, so move this file out of the tree first");
  } else {
    Tree.change(Path, Current, std::nullopt);
  }
  return Error::success();
}

Error isem::dropin::planCopies(ChangeSet &Tree, const Manifest &Old,
                               Files Wanted, Manifest &New) {
  Faults Found;
  Selection All;
  All.add({}, {});
  for (const std::string &Target : All.getTargets()) {
    auto Start = Wanted.extract(getRootPath(Target));
    Found.add(planRoot(Tree, Old, getRootPath(Target),
                       Start ? Contents(Start.mapped()) : std::nullopt, New));
  }
  for (const auto &[Path, Text] : Wanted) {
    New.Copies[Path] = isCorrectionsPath(Path) ? "" : hashText(Text);
    Found.add(planCopy(Tree, Old, Path, Text));
  }
  for (const std::string &Path : make_first_range(Old.Copies))
    if (!Wanted.count(Path))
      Found.add(planCopy(Tree, Old, Path, std::nullopt));
  return Found.take();
}
