//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lists what the records answer for, so that the drop-in and a tree's build
/// can tell which hand-written code they take the place of.
///
//===----------------------------------------------------------------------===//

#include "Model/Model.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;

static void emitEntries(const Model &M, const FactTable &T, raw_ostream &OS) {
  if (!T.Where.isOfFork())
    OS << "table " << T.Name << '\n';
  for (const IntrinsicInfo &I : M.Intrinsics) {
    if (all_of(T.getEntries(I), [](const Fact *F) { return F->IsAssumed; }))
      continue;
    OS << T.Name << ' ' << I.Enumerator << '\n';
    if (any_of(T.getEntries(I),
               [](const Fact *F) { return F->Where.isOfFork(); }))
      OS << "own " << T.Name << ' ' << I.Enumerator << '\n';
    if (!T.IsFlag)
      OS << T.Name << ' ' << I.Enumerator << ' '
         << T.Answers[T.getCautiousAnswer(I, M.Worlds)] << '\n';
  }
}

static void emitFacts(const Model &M, raw_ostream &OS) {
  std::set<std::string> Lines;
  auto Add = [&](StringRef What, const IntrinsicInfo &I) {
    Lines.insert((What + " " + I.Enumerator).str());
  };
  for (const ResultFact &R : M.Results) {
    if (!R.Never)
      Add("known_bits", *R.Callee);
    if (R.Never & fcSNan)
      Add("never_nan", *R.Callee);
    if (R.IsCanonical)
      Add("canonical", *R.Callee);
  }
  for (const Access &A : M.Accesses)
    if (!is_contained(A.Traits, Access::IsOrdered))
      Add("accesses", *A.Callee);
  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Fact &F : I.Facts) {
      if (F.Where.isOfFork() && F.K == Fact::Kind::Access)
        Add("own accesses", I);
      if (F.Where.isOfFork() && F.K == Fact::Kind::Result)
        for (StringRef What :
             {"own known_bits", "own never_nan", "own canonical"})
          Add(What, I);
    }
  for (StringRef Line : Lines)
    OS << Line << '\n';
}

void isem::emitCoverage(const Model &M, raw_ostream &OS) {
  OS << "target " << M.TargetName << '\n';
  for (const IntrinsicInfo &I : M.Intrinsics)
    OS << "intrinsic " << I.Enumerator << '\n';
  for (const ImplicitInput &Input : M.Needs.Inputs)
    OS << "input " << Input.Enumerator << ' ' << Input.Attribute << '\n'
       << "attribute " << Input.Attribute << '\n';
  for (const Fold &Rule : M.Folds.Rules)
    OS << "rule " << Rule.Name << '\n';
  for (const IntrinsicInfo *I : M.Folds.FullyFolded)
    OS << "replaces_backend_folds " << I->Enumerator << '\n';
  emitFacts(M, OS);
  for (const FactTable &T : M.Tables)
    if (!T.Query.empty())
      emitEntries(M, T, OS);
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (I.Inherited.getMemory() != I.Resolved.getMemory() ||
        I.Inherited.getFunctionAttributes() !=
            I.Resolved.getFunctionAttributes())
      OS << "uncorrected " << I.Where.str() << ": the records correct "
         << I.Name
         << ", but a `let` of IntrProperties or DisableDefaultAttributes "
            "overrides that; pass the properties to its class instead\n";
}
