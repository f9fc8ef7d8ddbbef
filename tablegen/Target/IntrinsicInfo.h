//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The complete description of one intrinsic.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TARGET_INTRINSICINFO_H
#define ISEM_TABLEGEN_TARGET_INTRINSICINFO_H

#include "Host/Intrinsics.h"
#include "Target/Fact.h"

namespace llvm::isem {

struct IntrinsicInfo : IntrinsicDef {
  /// Inherited, after the records' corrections.
  Properties Resolved;
  /// Those that nothing has replaced, in the order of their records.
  std::vector<Fact> Facts;
  /// The same for the entries of tables, which are not among Facts.
  std::vector<Fact> TableFacts;

  const Fact *find(Fact::Kind K, int Index = Fact::FunctionIndex) const {
    auto Found = find_if(
        Facts, [&](const Fact &F) { return F.K == K && F.Index == Index; });
    return Found == Facts.end() ? nullptr : &*Found;
  }
  /// Whether a record says anything of its inputs or effects.
  bool hasStatedBehavior() const {
    return !all_of(Facts, [](const Fact &F) { return F.isReadLater(); });
  }
  /// Asks a record for a decision, with the name between \p Before and \p
  /// After. It is an error unless the intrinsic is of an LLVM that is newer
  /// than the records, so that such an LLVM can be used.
  Finding ask(const Twine &Before, const Twine &After) const;
  /// Fills in Resolved.
  void applyCorrections();
  /// Whether \p F makes Resolved differ from Inherited, or adds an attribute.
  bool isCorrection(const Fact &F) const;
  /// Every input that it needs under some condition.
  InputMask getNeeds() const {
    InputMask Inputs = 0;
    for (const Fact &F : Facts)
      Inputs |= F.Inputs;
    return Inputs;
  }
  bool isConvergent() const { return Resolved.has(Property::Convergent); }
  bool mayCallOutIn(const World &W) const;
  bool mayEverCallOut() const {
    return find(Fact::Kind::CallsOut) || mayCallOutIn({});
  }
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TARGET_INTRINSICINFO_H
