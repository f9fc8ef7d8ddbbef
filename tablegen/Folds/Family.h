//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A family of intrinsics, which one rule can fold.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FAMILY_H
#define ISEM_TABLEGEN_FOLDS_FAMILY_H

#include "Target/IntrinsicInfo.h"
#include "Term/Term.h"

namespace llvm::isem {

struct Family {
  struct Member {
    const IntrinsicInfo *Callee = nullptr;
    /// The places of the family's two operands.
    std::vector<unsigned> First, Second;
    /// May be null.
    const IntrinsicInfo *Sibling = nullptr;
  };

  /// What stands for the family in a term.
  IntrinsicInfo Call;
  std::vector<Member> Members;
  /// The first operand for which each member does what its sibling does.
  std::optional<ConstantSpec> Absent;
  /// Higher for a family that is written later.
  unsigned Position = 0;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FAMILY_H
