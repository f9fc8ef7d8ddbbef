//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The records of one run: which are in force, and where each was written.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_SUPPORT_RECORDSET_H
#define ISEM_TABLEGEN_SUPPORT_RECORDSET_H

#include "Support/Layers.h"
#include "Support/RecordReader.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm::isem {

class RecordSet {
public:
  /// What is wrong with a record that is read goes to \p Found.
  RecordSet(const RecordKeeper &Keeper, FindingList &Found);

  /// Every record of a class, LLVM's too, in the order of their names.
  ArrayRef<const Record *> getEvery(StringRef Class) const;
  /// The records of a class of the schema that are in force, as written.
  std::vector<RecordReader> read(StringRef Class);
  /// The one that counts, for a class that says one thing about \p Target.
  std::optional<RecordReader> readOnly(StringRef Class, StringRef Target,
                                       bool IsNeed = false);

  /// Whether \p Def comes after LLVM's own files.
  bool isOwn(const Record &Def) const { return Def.getID() > FirstOwnID; }
  bool isInSchema(const Origin &Where) const;
  /// Whether it came with isem, as the root file of a third target does not.
  bool isShipped(const Origin &Where) const;
  /// The start of the root file.
  Origin getRoot() const;
  Origin locate(SMLoc Loc) const;
  /// The last location is the outermost `defm`, which is the line to show.
  Origin locate(const Record &Def) const { return locate(Def.getLoc().back()); }

  const RecordKeeper &Keeper;
  FindingList &Found;
  Layers Resolver;
  /// The intrinsics that LLVM no longer has, and the records that cannot do
  /// without one. They are not in force, and no list holds them.
  DenseSet<const Record *> Gone;

private:
  DenseMap<const Record *, std::vector<const Record *>> ByClass;
  DenseSet<const Record *> Withdrawn;
  uint64_t FirstOwnID = UINT64_MAX;
  /// A buffer of TableGen's source manager, or zero.
  unsigned Schema = 0;
  /// The start of each of its buffers.
  std::vector<Origin> Files;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_SUPPORT_RECORDSET_H
