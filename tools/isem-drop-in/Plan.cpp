//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Dropping in, updating and undoing differ only in the parts that they end
/// with.
///
//===----------------------------------------------------------------------===//

#include "Plan.h"
#include "Copies.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <set>

using namespace llvm;
using namespace llvm::isem::dropin;

static Error addAdvice(Error E, StringRef Advice) {
  return createStringError(toString(std::move(E)) + "; " + Advice);
}

Error Planner::readManifest() {
  if (Error E = Tree.read(ManifestPath).moveInto(ManifestText))
    return E;
  if (ManifestText)
    if (Error E = Manifest::parse(*ManifestText, Tree.getFullPath(ManifestPath))
                      .moveInto(Old))
      return E;
  if (!ManifestText && sys::fs::exists(Tree.getFullPath(FileListPath)))
    return createStringError(Tree.getFullPath(ManifestPath) +
                             ": this tree has isem, so restore this file");
  return Tree.read(BackupPath).moveInto(BackupText);
}

Error Planner::openFiles(const Selection &Parts) {
  Backup Deleted;
  if (BackupText && ManifestText)
    if (Error E = Backup::parse(*BackupText, Tree.getFullPath(BackupPath))
                      .moveInto(Deleted))
      return addAdvice(std::move(E), "restore this file, or delete it");

  SetVector<StringRef> Paths;
  for (const Hook &H : getHooks())
    if (Parts.has(H.Where) || Old.Hooks.count(H.Path))
      Paths.insert(H.Path);
  Paths.insert_range(make_first_range(Old.Hooks));
  Faults Found;
  for (StringRef Path : Paths) {
    Hooked.push_back(std::make_unique<HookedFile>(
        Path.str(), Old.Hooks[Path.str()], Deleted.Files[Path.str()]));
    Found.add(Hooked.back()->open(Tree));
  }
  return Found.take();
}

Error Planner::listPieces(raw_ostream &OS) {
  Selection All;
  All.add({}, {});
  if (Error E = openFiles(All))
    return E;
  for (const auto &File : Hooked) {
    const Survey &S = File->restore({});
    SetVector<const Piece *> Listed;
    for (const auto &[Name, P] : S.Pieces)
      if (!P.isHelper() && !P.SpeaksForItself)
        for (const std::string &Used : S.getClosure(Name))
          Listed.insert(S.find(Used));
    if (!Listed.empty())
      OS << "# " << File->Path << '\n';
    for (const Piece *P : Listed)
      OS << P->getHash() << ' ' << P->Name << '\n';
  }
  return Error::success();
}

/// The tree's build stops if it no longer fits these lists.
static void addCoverage(ArrayRef<std::unique_ptr<HookedFile>> Hooked,
                        const Coverage &Covered, Files &Copies) {
  for (const std::string &Target : Covered.Parts.getTargets()) {
    std::set<std::string> Facts;
    for (const auto &File : Hooked)
      Facts.merge(File->ReliesOn[Target]);
    std::string &Text = Copies["utils/isem/" + Target + "Coverage.txt"];
    Text =
        "# What the records stated (+) or did not (-) when isem-drop-in chose "
        "the code to delete.\n";
    for (const std::string &Fact : Facts)
      Text += (Covered.states(Target, Fact) ? "+" : "-") + Fact + "\n";
    Text += "# The code that deleted pieces shared with others (=).\n";
    std::set<std::string> Shared;
    for (const auto &File : Hooked)
      for (const DeletedPiece &Deleted : make_second_range(File->Entry.Deleted))
        if (Deleted.Reason.Target == Target)
          for (const std::string &Code : Deleted.Shared)
            Shared.insert("=" + File->Path + " " + Code + "\n");
    Text += join(Shared, "");
  }

  // A helper that a merge brings back would have no caller.
  std::set<std::string> Helpers;
  for (const auto &File : Hooked)
    for (const auto &[Name, Piece] : File->Entry.Deleted)
      if (Piece.isHelper() &&
          !StringRef(File->Result.value_or("")).contains(Name))
        Helpers.insert(File->Path + " " + Name + "\n");
  if (!Helpers.empty())
    Copies["utils/isem/DeletedHelpers.txt"] =
        "# The build stops if one of these is back in its file.\n" +
        join(Helpers, "");
}

void Planner::planOwnFiles(const Manifest &New) {
  Contents Text;
  if (New.Parts.has({}))
    Text = New.print();
  if (!Text || !ManifestText || hashText(*Text) != hashText(*ManifestText))
    Tree.change(ManifestPath, ManifestText, Text);
  // An unrelated edit of a file is no reason to change the tree.
  if (!Tree.size())
    return;
  Backup Deleted;
  for (const auto &File : Hooked)
    if (!File->Undo.Cuts.empty())
      Deleted.Files[File->Path] = File->Undo;
  Tree.change(BackupPath, BackupText,
              Deleted.Files.empty() ? Contents() : Deleted.print());
}

Expected<Report> Planner::plan(const std::string &Prefix, Knowledge K,
                               ArrayRef<std::string> Replace) {
  Manifest New;
  New.Parts = K.Covered.Parts;
  if (Error E = openFiles(New.Parts))
    return E;
  std::string Shipped = Prefix + "/share/isem/tree/";
  Expected<Files> Copies = readShippedFiles(Shipped, New.Parts);
  if (!Copies)
    return Copies.takeError();

  K.Hashes.insert(Old.Read.begin(), Old.Read.end());
  Replacements Replaced;
  Replaced.Hashes = Old.Read;
  for (const std::string &Name : Replace)
    Replaced[Name] = false;
  Report Told;

  // The records can only be read with the Intrinsics.td that the tree will
  // have.
  Contents Intrinsics;
  for (const auto &File : Hooked)
    if (File->Path == IntrinsicsPath) {
      if (Error E = File->plan(K, Replaced, Told))
        return E;
      Intrinsics = File->Result;
    }
  if (Error E =
          Records(Tree, Prefix, Shipped).read(Intrinsics, K.Covered, *Copies))
    return E;
  if (Error E = checkTables(K.Covered))
    return E;

  Faults Found;
  for (const auto &File : Hooked) {
    if (File->Path != IntrinsicsPath &&
        Found.add(File->plan(K, Replaced, Told)))
      continue;
    Tree.change(File->Path, File->OnDisk, File->Result);
    if (!File->Entry.Inserted.empty() || !File->Entry.Deleted.empty())
      New.Hooks[File->Path] = File->Entry;
  }
  addCoverage(Hooked, K.Covered, *Copies);
  Found.add(planCopies(Tree, Old, *Copies, New));
  if (Error E = Found.take())
    return E;
  for (const auto &[Name, WasFound] : Replaced)
    if (!WasFound)
      return createStringError("--replace: the chosen parts have no piece of "
                               "hand-written code that is named '" +
                               Name + "'");
  New.Read = Replaced.Hashes;
  planOwnFiles(New);
  return Told;
}
