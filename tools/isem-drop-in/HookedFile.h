//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One of the tree's own files, on its way from what an earlier run left to
/// what this one wants.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_HOOKEDFILE_H
#define ISEM_TOOLS_ISEM_DROP_IN_HOOKEDFILE_H

#include "ChangeSet.h"
#include "Hooks.h"
#include "Report.h"
#include "Unhook.h"

namespace llvm::isem::dropin {

/// The pieces that \p Hooks find in \p File, with their helpers.
Survey survey(const SourceFile &File, ArrayRef<const Hook *> Hooks,
              StringSet<> Hooked = {});
/// All that there are for a file below llvm/.
std::vector<const Hook *> getHooks(StringRef Path);

class HookedFile {
public:
  /// \p Copy is what the backup has of it.
  HookedFile(std::string Path, Manifest::Hooked Earlier, Original Copy)
      : Path(std::move(Path)), Earlier(std::move(Earlier)),
        Copy(std::move(Copy)) {}

  /// Reads it, and takes out what an earlier run inserted.
  Error open(const ChangeSet &Tree);
  /// Puts back what that run deleted, as far as it can.
  const Survey &restore(const Coverage &Covered);
  /// Does that, and then deletes and inserts for the parts that \p K covers.
  Error plan(Knowledge &K, Replacements &Replaced, Report &Told);

  const std::string Path;
  Contents OnDisk;

  // The results of plan().
  Contents Result;
  Manifest::Hooked Entry;
  Original Undo;
  /// The facts of each target that the plan would change with.
  std::map<std::string, std::set<std::string>> ReliesOn;

private:
  Expected<std::vector<const Hook *>> chooseHooks(const Coverage &Covered,
                                                  Report &Told) const;
  void acceptReplaced(const Survey &S, Knowledge &K, Replacements &Replaced);
  void prune(const Survey &S, Knowledge &K);
  Error settleMissing(SourceFile &Pruned, const Coverage &Covered,
                      Replacements &Replaced, Report &Told);
  void listSharedCode(const Survey &S);
  void keepPlaces(SourceFile &Pruned) const;
  void relyOn(const Claim &C);

  Manifest::Hooked Earlier;
  Original Copy;
  std::string FullPath;
  Unhooked Bare;
  /// With all of its hand-written code, and nothing of isem's.
  std::unique_ptr<SourceFile> Whole;
  std::unique_ptr<Survey> Found;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_HOOKEDFILE_H
