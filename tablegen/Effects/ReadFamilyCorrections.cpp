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

/// What \p I needs in order to be as cautious as \p F asks, if anything.
static std::optional<Fact> fitToMember(Fact F, const IntrinsicInfo &I) {
  // In a tree, the fact is the reason why the definition has the property.
  if (F.K != Kind::Memory)
    return I.IsCorrectedInTree ||
                   I.Inherited.has(F.About) == (F.K == Kind::Lacks)
               ? std::optional(F)
               : std::nullopt;

  MemoryEffects Own = I.Inherited.getMemory(), Least = F.Stated.getMemory();
  if ((Own | Least) == Least)
    return I.IsCorrectedInTree || Own != Least ? std::optional(F)
                                               : std::nullopt;
  if ((Own | Least) == Own)
    return std::nullopt;
  // LLVM's properties cannot state most unions.
  F.Stated = {};
  F.Spelling = "Memory<[]>";
  return F;
}

static void addUnlessStated(const Fact &F, IntrinsicInfo &I) {
  bool IsStated = false;
  for (Fact &Own : I.Facts)
    if (Own.isOnTopicOf(F))
      IsStated = Own.ReplacesFamilyCorrection = true;
  if (!IsStated)
    I.Facts.push_back(F);
}

void ModelBuilder::readFamilyCorrections() {
  // Backwards, so that a fork's record counts before the project's.
  std::vector<const Record *> Defs = getAll("FamilyCorrection");
  for (const Record *Def : reverse(Defs)) {
    RecordReader Reader(*Def);
    std::vector<Fact> Facts = readFactList(Reader);
    for (Fact &F : Facts) {
      F.IsByGlob = true;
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
          if (std::optional<Fact> Fitted = fitToMember(F, I))
            addUnlessStated(*Fitted, I);
  }
}
