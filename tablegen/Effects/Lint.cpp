//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares LLVM's properties with the records.
///
//===----------------------------------------------------------------------===//

#include "Driver/Actions.h"
#include "Model/Model.h"
#include "Model/Slips.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

namespace {

struct Finding {
  const IntrinsicInfo *I;
  const Fact *F;
  /// Otherwise the fact is redundant.
  bool IsFix;
};

} // namespace

static std::string describeFix(const IntrinsicInfo &I, const Fact &F) {
  if (F.K == Kind::Memory)
    return formatv("{} is memory({}) and should be memory({})", I.Name,
                   spellMemory(I.Inherited.getMemory()),
                   spellMemory(I.Resolved.getMemory()));
  if (F.K == Kind::Leaf)
    return I.Name + " is a leaf and should have IntrNoCallback";
  return formatv("{} should {} {}", I.Name,
                 I.Resolved.has(F.About) ? "have" : "not have",
                 getNames(F.About).InRecords);
}

static std::vector<Finding> compare(const Model &M) {
  std::vector<Finding> Findings;
  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Fact &F : I.Facts) {
      if (F.K != Kind::Memory && F.About == Property::Other)
        continue;
      bool IsFix = I.isCorrection(F);
      if (IsFix || isRedundant(M, I, F))
        Findings.push_back({&I, &F, IsFix});
    }
  return Findings;
}

static void warn(const Finding &Found) {
  auto [I, F, IsFix] = Found;
  if (IsFix) {
    I->Where.warning(describeFix(*I, *F));
    F->Where.note(F->Spelling + (F->Reason.empty() ? "" : ": " + F->Reason));
  } else {
    F->Where.warning(F->Spelling + " is redundant for " + I->Name);
    I->Where.note("its definition already says so");
  }
}

static std::string summarize(ArrayRef<Finding> Findings) {
  size_t Fixes = count_if(Findings, [](const Finding &F) { return F.IsFix; });
  return formatv("{} to fix in LLVM, {} redundant in the records", Fixes,
                 Findings.size() - Fixes);
}

static void report(const Model &M, bool ShowAll, raw_ostream &OS) {
  std::vector<Finding> Findings = compare(M);
  std::map<StringRef, std::vector<Finding>> OfProject;
  for (const Finding &Found : Findings) {
    if (!Found.I->IsNew && Found.F->Where.isIncludedBy(M.TargetRoot))
      OfProject[Found.F->Where.getFile()].push_back(Found);
    else
      warn(Found);
  }
  for (const auto &[File, InFile] : OfProject) {
    if (ShowAll)
      for_each(InFile, warn);
    else
      OS << File << ": " << summarize(InFile) << " (-lint-all lists them)\n";
  }
  OS << M.TargetName << ": " << summarize(Findings) << '\n';
}

/// Warns of the findings in a fork's records, and counts all in \p OS.
static void lintFork(const Model &M, raw_ostream &OS) {
  report(M, /*ShowAll=*/false, OS);
}

/// Goes on to warn of the findings in the project's records.
static void lintAll(const Model &M, raw_ostream &OS) {
  report(M, /*ShowAll=*/true, OS);
}

static const Action Lint("lint", lintFork,
                         "Compare LLVM's properties with a fork's records");
static const Action LintAll("lint-all", lintAll,
                            "The same, and with the project's records too");
