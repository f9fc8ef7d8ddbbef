//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives each member of a family the corrections that it lacks.
///
//===----------------------------------------------------------------------===//

#include "Model/ModelBuilder.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

/// Fits \p F, a Memory fact, to a member that may so far do \p Own. Returns
/// whether it adds anything.
static bool widen(Fact &F, MemoryEffects Own) {
  MemoryEffects Least = F.Stated.getMemory(), Both = Own | Least;
  // LLVM's properties cannot state most unions.
  if (Both != Least) {
    F.Stated = {};
    F.Spelling = "Memory<[]>";
  }
  return Both != Own;
}

/// Makes \p I at least as cautious as \p F asks.
static void correct(IntrinsicInfo &I, Fact F) {
  auto Earlier =
      find_if(I.Facts, [&](const Fact &Own) { return Own.isOnTopicOf(F); });
  bool IsFirst = Earlier == I.Facts.end();
  if (!IsFirst && Earlier->IsOfFamily) {
    if (F.K == Kind::Memory && widen(F, Earlier->Stated.getMemory()))
      *Earlier = std::move(F);
    return;
  }

  bool Adds = I.Inherited.has(F.About) == (F.K == Kind::Lacks);
  // In a tree, the fact is the reason why the definition is as it is.
  bool Explains = I.IsCorrectedInTree;
  if (F.K == Kind::Memory) {
    Explains &= F.Stated.getMemory() == I.Inherited.getMemory();
    Adds = widen(F, I.Inherited.getMemory());
  }
  if (!IsFirst)
    Earlier->ReplacesFamilyCorrection |= Adds;
  else if (Adds || Explains)
    I.Facts.push_back(std::move(F));
}

void ModelBuilder::readFamilyCorrections() {
  for (const Record *Def : getAll("FamilyCorrection")) {
    RecordReader Reader(*Def);
    std::vector<Fact> Facts = readFactList(Reader);
    for (Fact &F : Facts) {
      F.IsByGlob = F.IsOfFamily = true;
      if (!is_contained({Kind::IsConvergent, Kind::CallsStayApart, Kind::Lacks,
                         Kind::Memory},
                        F.K))
        Reader.error(F.Spelling + " cannot be said of a whole family; use "
                                  "SemanticsMatching");
    }
    std::vector<NameGlob> Globs = Reader.getGlobs("Globs");
    std::vector<NameGlob> Except = Reader.getGlobs("Except");
    if (!Reader.ok())
      continue;
    for (IntrinsicInfo &I : M.Intrinsics)
      if (matchesAny(Globs, I.Name) && !matchesAny(Except, I.Name))
        for (const Fact &F : Facts)
          correct(I, F);
  }
}
