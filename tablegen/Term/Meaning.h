//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What an intrinsic computes.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_MEANING_H
#define ISEM_TABLEGEN_TERM_MEANING_H

#include "Term/Term.h"
#include "llvm/ADT/MapVector.h"

namespace llvm::isem {

/// The fixed types of a call: the result's, and then each operand's. The first
/// has no element if there is no result.
using Overload = std::vector<TypeFacts>;

/// The longest vector that a term can have.
constexpr unsigned MaxElements = 32;

struct Meaning : Definition {
  std::vector<Overload> Overloads;
  /// An operand that is poison makes the result poison, used or not.
  bool PropagatesPoison = true;
  /// The intrinsic treats each element of any other type as the term does.
  bool MovesAnyType = false;
  /// The call and the term, as a record would write them. Empty for the meaning
  /// that a Reads fact gives.
  std::string Spelling;
  std::string Source;
  /// What must hold of constants for a call of them to be folded.
  std::vector<Term> FoldsIf;
  /// The record, if it has CheckedAgainst and so folds calls of constants.
  const Record *Checked = nullptr;
  Origin Where;
};

struct Meanings {
  /// In the order written. No two cover one overload.
  MapVector<const IntrinsicInfo *, std::vector<Meaning>> ByIntrinsic;
  /// Empty if the target does not say how large a wave is.
  std::optional<Definition> WaveSize;

  ArrayRef<Meaning> of(const IntrinsicInfo &Callee) const;
  /// May be null.
  const Meaning *find(const IntrinsicInfo &Callee, const Overload &Types) const;
};

/// As in "float (float, i32)".
std::string spell(const Overload &Types);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_MEANING_H
