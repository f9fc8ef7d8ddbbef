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

#include "Model/Model.h"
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
  StringRef Name = F.getPropertyName();
  return formatv("{} should {} {}", I.Name,
                 I.Resolved.has(Name) ? "have" : "not have", Name);
}

void isem::lint(const Model &M, raw_ostream &OS) {
  unsigned Fixes = 0;
  unsigned Redundant = 0;
  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Fact &F : I.Facts) {
      if (F.K != Kind::Memory && F.getPropertyName().empty())
        continue;
      if (I.isCorrection(F)) {
        ++Fixes;
        I.Where.warning(describeFix(I, F));
        F.Where.note(F.Spelling + (F.Reason.empty() ? "" : ": " + F.Reason));
      } else if (F.K != Kind::CallsOut) {
        // CallsOut is a decision, and needed even where LLVM agrees.
        ++Redundant;
        F.Where.warning(F.Spelling + " is redundant for " + I.Name);
        I.Where.note("its definition already says so");
      }
    }
  OS << formatv("{}: {} to fix in LLVM, {} redundant in the records\n",
                M.TargetName, Fixes, Redundant);
}
