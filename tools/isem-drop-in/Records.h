//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What one target's records say about a tree, as isem-tblgen reports it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_DROP_IN_RECORDS_H
#define ISEM_TOOLS_ISEM_DROP_IN_RECORDS_H

#include "Export/JSONReader.h"
#include "Hooks.h"

namespace llvm::isem::dropin {

/// The model of one target, and what it means for the tree's own code.
class Records : public StoredModel {
public:
  /// Fails if a correction has not reached its intrinsic.
  Error read(StringRef Text, const Twine &File);

  /// Whether \p Code no longer runs, and is worth telling the maintainer of.
  bool supersede(const HandWritten &Code) const;
  /// What \p Code knows and the records lack. Empty if there is nothing.
  std::string findGap(const HandWritten &Code) const;
  /// The entries that records give \p Enumerator in \p Table.
  SmallVector<const Fact *> getEntries(StringRef Enumerator,
                                       StringRef Table) const;

private:
  /// Empty unless an input has that enumerator.
  InputMask findInput(StringRef Enumerator) const;
  InputMask getUsedInputs() const;
  std::string findMissingNeeds(const HandWritten &Code) const;
};

} // namespace llvm::isem::dropin

#endif // ISEM_TOOLS_ISEM_DROP_IN_RECORDS_H
