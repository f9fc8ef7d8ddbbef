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

#include "Effects/Effects.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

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

namespace {
struct Tally {
  unsigned Fixes = 0, Redundant = 0;

  void add(bool IsFix) { ++(IsFix ? Fixes : Redundant); }
  std::string str() const {
    return formatv("{} to fix in LLVM, {} redundant in the records", Fixes,
                   Redundant);
  }
};
} // namespace

FindingList isem::lintEffects(const TargetInfo &M, bool ShowAll,
                              raw_ostream &Summary) {
  FindingList Theirs, Ours;
  Tally Total;
  std::map<StringRef, Tally> ByFile;
  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Fact &F : I.Facts) {
      bool IsFix = (F.K == Kind::Memory || F.About != Property::Other) &&
                   I.isCorrection(F);
      if (!IsFix && !isRedundant(M, I, F))
        continue;
      // Whoever writes a Target of their own has its file to mend too.
      bool IsOurs = !I.IsNew && !F.Where.isOfFork() &&
                    F.Where.getPath() != M.Where.getPath();
      Total.add(IsFix);
      if (IsOurs)
        ByFile[F.Where.getFile()].add(IsFix);
      FindingList &Found = IsOurs ? Ours : Theirs;
      if (IsFix)
        Found.warning(I.Where, describeFix(I, F))
            .note(F.Where,
                  F.Spelling + (F.Reason.empty() ? "" : ": " + F.Reason));
      else
        Found.warning(F.Where, F.Spelling + " is redundant for " + I.Name)
            .note(I.Where, "its definition already says so");
    }

  if (ShowAll)
    Theirs.append(Ours);
  else
    for (const auto &[File, InFile] : ByFile)
      Summary << File << ": " << InFile.str() << " (-lint-all lists them)\n";
  Summary << M.TargetName << ": " << Total.str() << '\n';
  return Theirs;
}
