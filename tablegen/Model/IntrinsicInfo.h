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

#ifndef ISEM_TABLEGEN_MODEL_INTRINSICINFO_H
#define ISEM_TABLEGEN_MODEL_INTRINSICINFO_H

#include "Host/Signature.h"
#include "Model/Fact.h"

namespace llvm::isem {

struct IntrinsicInfo {
  /// As in "llvm.foo.bar".
  std::string Name;
  /// As in "foo_bar".
  std::string Enumerator;
  /// Empty for a generic intrinsic.
  std::string TargetPrefix;
  /// Defined by the records rather than by LLVM.
  bool IsNew = false;
  /// LLVM's definition has been changed by the output of -gen-corrections.
  bool IsCorrectedInTree = false;
  Origin Where;
  Signature Sig;
  /// What LLVM's definition says.
  Properties Inherited;
  /// The properties that LLVM adds to the definition by default.
  std::vector<Property> DefaultProperties;
  /// Inherited, after the records' corrections.
  Properties Resolved;
  /// Those that no override replaced, in the order of their records.
  std::vector<Fact> Facts;
  /// The same for the entries of tables, which are not among Facts.
  std::vector<Fact> TableFacts;

  const Fact *find(Fact::Kind K, int Index = Fact::FunctionIndex) const {
    auto Found = find_if(
        Facts, [&](const Fact &F) { return F.K == K && F.Index == Index; });
    return Found == Facts.end() ? nullptr : &*Found;
  }
  /// An error, unless the intrinsic is of an LLVM that is newer than the
  /// records. That only warns, so that such an LLVM can be used.
  void askForDecision(const Twine &Message) const;
  /// Reports what a record must decide about a target intrinsic, and none does.
  void checkDecisions() const;
  /// Fills in Resolved.
  void applyCorrections();
  /// Whether \p F makes Resolved differ from Inherited, or adds an attribute.
  bool isCorrection(const Fact &F) const;
  bool isImmArg(unsigned Operand) const {
    return Inherited.has(Property::ImmArg, Operand + 1);
  }
  bool isConvergent() const { return Resolved.has(Property::Convergent); }
  bool mayCallOutIn(const World &W) const;
  bool mayEverCallOut() const {
    return find(Fact::Kind::CallsOut) || mayCallOutIn({});
  }
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_INTRINSICINFO_H
