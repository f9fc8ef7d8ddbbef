//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Combines what several records say about one intrinsic.
///
//===----------------------------------------------------------------------===//

#include "Model/ResolveFacts.h"
#include "Host/HostLLVM.h"
#include "Model/IntrinsicInfo.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

/// One kind stands for all that answer the same question.
static Kind getTopic(Kind K) {
  switch (K) {
  case Kind::Reads:
  case Kind::NeedsNothing:
    return Kind::Needs;
  case Kind::CallsOut:
    return Kind::Leaf;
  case Kind::NotConvergent:
    return Kind::IsConvergent;
  case Kind::MayFree:
    return Kind::NoFree;
  case Kind::MayBeFreed:
    return Kind::NoFreeObj;
  case Kind::MayMerge:
    return Kind::MustNotMerge;
  default:
    return K;
  }
}

static bool haveSameTopic(const Fact &A, const Fact &B) {
  if (getTopic(A.K) != getTopic(B.K))
    return false;
  if (A.K == Kind::Lacks)
    return A.Spelling == B.Spelling;
  return A.K == Kind::NamesRegister || A.Index == B.Index;
}

static bool saySameThing(const Fact &A, const Fact &B) {
  if (A.K == Kind::Memory && B.K == Kind::Memory)
    return A.Stated.getMemory() == B.Stated.getMemory();
  return A.Spelling == B.Spelling;
}

/// Needs add up; every other topic takes one answer.
static bool addUp(const Fact &A, const Fact &B) {
  return (A.K == Kind::Needs && B.K != Kind::NeedsNothing) ||
         (B.K == Kind::Needs && A.K != Kind::NeedsNothing);
}

static void apply(const Fact &F, Properties &Resolved) {
  if (StringRef Name = F.getPropertyName(); !Name.empty()) {
    Resolved.set(Name, is_contained({Kind::Leaf, Kind::IsConvergent,
                                     Kind::CallsStayApart, Kind::NoFree},
                                    F.K));
  } else if (F.K == Kind::Memory) {
    erase_if(Resolved.List,
             [](const Property &P) { return P.isAboutMemory(); });
    append_range(Resolved.List, F.Stated.List);
  }
}

void isem::resolveFacts(IntrinsicInfo &I) {
  std::vector<Fact> Stated = std::exchange(I.Facts, {});
  for (const Fact &F : Stated) {
    if (!F.IsOverride && any_of(Stated, [&](const Fact &Other) {
          return Other.IsOverride && haveSameTopic(F, Other);
        }))
      continue;

    auto Clash = find_if(I.Facts, [&](const Fact &Earlier) {
      return haveSameTopic(F, Earlier) &&
             (saySameThing(F, Earlier) || !addUp(F, Earlier));
    });
    if (Clash == I.Facts.end()) {
      I.Facts.push_back(F);
    } else if (!saySameThing(F, *Clash)) {
      F.Where.error(F.Spelling + " conflicts with " + Clash->Spelling +
                    " for " + I.Name +
                    (F.IsOverride ? "" : "; use Override to replace it"));
      Clash->Where.note("the other record is here");
    }
  }

  I.Resolved = I.Inherited;
  for (const Fact &F : I.Facts)
    apply(F, I.Resolved);
  // Speculation would undo either of these corrections.
  if ((I.isConvergent() && !I.Inherited.has("IntrConvergent")) ||
      (I.Resolved.getMemory() | I.Inherited.getMemory()) !=
          I.Inherited.getMemory())
    I.Resolved.set("IntrSpeculatable", false);
}

void isem::checkDecisions(const IntrinsicInfo &I) {
  if (I.TargetPrefix.empty())
    return;
  // Without a decision the worst is assumed, so a newer LLVM can be used.
  auto Report = [&](const Twine &Message) {
    if (!I.IsNew && isHostNewerThanRecords())
      I.Where.warning(Message);
    else
      I.Where.error(Message);
  };
  if (!I.Resolved.has("IntrNoCallback") && !I.find(Kind::CallsOut))
    Report(I.Name + " lacks nocallback, and no record says whether it "
                    "is a Leaf or CallsOut");

  const TypeSpec *Result = I.Sig.at(0);
  if (Result && I.Sig.getFacts(*Result).Classes == TypeFacts::Pointer &&
      !I.find(Kind::NoFreeObj, 0) && !I.find(Kind::MayBeFreed, 0) &&
      !I.Inherited.has("NoFreeObj", 0))
    Report(I.Name + " returns a pointer, and no record says "
                    "NoFreeObj<RetIndex> or MayBeFreed<RetIndex>");
}
