//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts the code that an earlier run deleted back into a file, and keeps every
/// later edit.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_RESTORE_H
#define ISEM_TOOLS_ISEM_DROP_IN_RESTORE_H

#include "Manifest.h"
#include "Unhook.h"

namespace llvm::isem::dropin {

/// The hash of each piece in a text.
using PieceHashes = std::map<std::string, std::string>;

class Restorer {
public:
  /// \p List surveys a text.
  Restorer(const Unhooked &Now, const Original &Earlier,
           function_ref<PieceHashes(const std::string &)> List)
      : Now(Now), Earlier(Earlier), List(List), Present(List(Now.Text)) {}

  /// Takes out of \p Deleted the pieces that a merge has left out of a stretch
  /// of code which it brought back. Someone else has deleted those.
  void forgetRemoved(std::map<std::string, DeletedPiece> &Deleted) const;

  /// The text with those of the \p Deleted pieces that have a copy and a place.
  std::string restore(const std::map<std::string, DeletedPiece> &Deleted) const;

private:
  using Names = std::set<std::string>;

  std::string putBack(const Names &Wanted, bool OthersAreBack) const;
  std::optional<std::string> tryToRestore(const Names &Wanted) const;

  const Unhooked &Now;
  const Original &Earlier;
  function_ref<PieceHashes(const std::string &)> List;
  PieceHashes Present;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_RESTORE_H
