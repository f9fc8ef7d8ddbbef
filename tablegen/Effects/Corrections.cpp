//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the facts of an intrinsic make of the properties that LLVM gives it.
///
//===----------------------------------------------------------------------===//

#include "Host/HostLLVM.h"
#include "Model/IntrinsicInfo.h"
#include "Model/Slips.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

void IntrinsicInfo::applyCorrections() {
  Resolved = Inherited;
  for (const Fact &F : Facts) {
    if (F.About != Property::Other) {
      // A topic is named after the fact that gives the property.
      Resolved.set(F.About, F.K == F.Topic && F.K != Kind::Lacks);
    } else if (F.K == Kind::Memory) {
      erase_if(Resolved.List,
               [](const Property &P) { return P.isAboutMemory(); });
      append_range(Resolved.List, F.Stated.List);
    }
  }
  // Speculation would undo either of these corrections.
  if ((isConvergent() && !Inherited.has(Property::Convergent)) ||
      (Resolved.getMemory() | Inherited.getMemory()) != Inherited.getMemory())
    Resolved.set(Property::Speculatable, false);
}

bool IntrinsicInfo::isCorrection(const Fact &F) const {
  if (F.About != Property::Other)
    return Inherited.has(F.About) != Resolved.has(F.About);
  if (F.K == Kind::Memory)
    return Inherited.getMemory() != Resolved.getMemory();
  return (F.K == Kind::NoFree &&
          !Inherited.has(Property::NoFreeArgument, F.Index)) ||
         (F.K == Kind::NoFreeObj &&
          !Inherited.has(Property::NoFreeObj, F.Index));
}

bool isem::isRedundant(const Model &M, const IntrinsicInfo &I, const Fact &F) {
  // A decision is needed even where LLVM agrees, and so is the record that
  // makes it agree.
  return (F.K == Kind::Memory || F.About != Property::Other) &&
         !I.isCorrection(F) && F.K != Kind::CallsOut && !I.IsCorrectedInTree &&
         !F.ReplacesFamilyCorrection && !excusesFromFamily(M, I, F);
}

bool IntrinsicInfo::mayCallOutIn(const World &W) const {
  if (const Fact *Calls = find(Kind::CallsOut))
    return Calls->When.holdsIn(W);
  return !Resolved.has(Property::NoCallback);
}

void IntrinsicInfo::askForDecision(const Twine &Message) const {
  if (!IsNew && isHostNewerThanRecords())
    Where.warning(Message);
  else
    Where.error(Message);
}

void IntrinsicInfo::checkDecisions() const {
  if (TargetPrefix.empty())
    return;
  if (!Resolved.has(Property::NoCallback) && !find(Kind::CallsOut))
    askForDecision(Name + " lacks nocallback, and no record says whether it "
                          "is a Leaf or CallsOut");

  const TypeSpec *Result = Sig.at(0);
  if (Result && Sig.getFacts(*Result).Classes == TypeFacts::Pointer &&
      !find(Kind::NoFreeObj, 0) && !find(Kind::MayBeFreed, 0) &&
      !Inherited.has(Property::NoFreeObj, 0))
    askForDecision(Name + " returns a pointer, and no record says "
                          "NoFreeObj<RetIndex> or MayBeFreed<RetIndex>");
}
