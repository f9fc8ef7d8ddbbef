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
