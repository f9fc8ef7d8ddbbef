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

#include "Target/IntrinsicInfo.h"
#include "Host/HostLLVM.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

void Fact::applyTo(Properties &Own) const {
  if (About != Property::Other) {
    // A topic is named after the fact that gives the property.
    Own.set(About, K == Topic && K != Kind::Lacks);
  } else if (K == Kind::Memory) {
    erase_if(Own.List, [](const Property &P) { return P.isAboutMemory(); });
    append_range(Own.List, Stated.List);
  }
}

void IntrinsicInfo::applyCorrections() {
  Resolved = Inherited;
  for (const Fact &F : Facts)
    F.applyTo(Resolved);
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

bool IntrinsicInfo::mayCallOutIn(const World &W) const {
  if (const Fact *Calls = find(Kind::CallsOut))
    return Calls->When.holdsIn(W);
  return !Resolved.has(Property::NoCallback);
}

Finding IntrinsicInfo::ask(const Twine &Before, const Twine &After) const {
  return {IsNew || !isHostNewerThanRecords(),
          Where,
          (Before + Name + After).str(),
          {},
          Name,
          (Before + "it" + After).str()};
}
