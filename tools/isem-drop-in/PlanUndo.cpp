//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Works out the changes that take isem out of a tree.
///
//===----------------------------------------------------------------------===//

#include "Plan.h"
#include "TableHooks.h"

using namespace llvm;
using namespace llvm::isem::dropin;

/// Without isem the tree needs its hand-written code again.
static Error checkNothingIsDeleted(const std::string &FullPath, StringRef Path,
                                   const std::string &Text,
                                   ArrayRef<std::string> Superseded) {
  HookedFile File(FullPath, Text);
  File.WasHooked = true;
  for (const Hook &H : getHooks())
    if (H.Path == Path && !Superseded.empty())
      if (Error E = H.Place(File))
        return E;
  // Code that is not found is reported below, if it was ever superseded.
  for (const TableHook &H : getTableHooks())
    if (H.Path == Path)
      consumeError(H.place(File));

  Faults Found;
  for (StringRef What : Superseded)
    if (none_of(File.Code,
                [&](const HandWritten &C) { return C.describe() == What; }))
      Found.add(File.error("a later edit is in the way; put back " + What +
                           ", which the tree needs without isem"));
  return Found.take();
}

static Error planUnhook(ChangeSet &Tree, const Footprint &Old,
                        const std::string &Path,
                        const Manifest::Hooked &Entry) {
  Contents Current;
  if (Error E = Tree.read(Path).moveInto(Current))
    return E;
  if (!Current)
    return createStringError(Tree.getFullPath(Path) +
                             ": a later edit is in the way; the file is gone");
  Expected<Unhooked> Original = Old.unhook(Tree, Path, *Current);
  if (!Original)
    return Original.takeError();
  Tree.change(Path, Current, Original->Text);
  return checkNothingIsDeleted(Tree.getFullPath(Path), Path, Original->Text,
                               Entry.Superseded);
}

static Error planRemoveStarted(ChangeSet &Tree, const std::string &Path,
                               StringRef Hash) {
  Contents Current;
  if (Error E = Tree.read(Path).moveInto(Current))
    return E;
  if (Current && hashText(*Current) != Hash)
    return createStringError(
        Tree.getFullPath(Path) +
        ": a later edit is in the way; your records would no longer have any "
        "effect, so move this file out of the tree first");
  Tree.change(Path, Current, std::nullopt);
  return Error::success();
}

Error isem::dropin::planUndo(ChangeSet &Tree, const Footprint &Old) {
  if (!Old.ManifestText)
    return createStringError(Tree.getFullPath(ManifestPath) +
                             " does not exist, so there is nothing to undo");

  Faults Found;
  for (const auto &[Path, Entry] : Old.Recorded.Hooks)
    Found.add(planUnhook(Tree, Old, Path, Entry));
  for (const std::string &Path : make_first_range(Old.Recorded.Copies))
    Found.add(Old.replaceCopy(Tree, Path, std::nullopt));
  for (const auto &[Path, Hash] : Old.Recorded.Started)
    Found.add(planRemoveStarted(Tree, Path, Hash));
  Tree.change(ManifestPath, Old.ManifestText, std::nullopt);
  return Found.take();
}
