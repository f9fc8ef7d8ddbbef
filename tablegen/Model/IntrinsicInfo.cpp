//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Queries on the description of one intrinsic.
///
//===----------------------------------------------------------------------===//

#include "Model/IntrinsicInfo.h"

using namespace llvm;
using namespace llvm::isem;

const Fact *IntrinsicInfo::find(Fact::Kind K, int Index) const {
  auto Found = find_if(
      Facts, [&](const Fact &F) { return F.K == K && F.Index == Index; });
  return Found == Facts.end() ? nullptr : &*Found;
}

StringRef Fact::getPropertyName() const {
  switch (K) {
  case Kind::Leaf:
  case Kind::CallsOut:
    return "IntrNoCallback";
  case Kind::IsConvergent:
  case Kind::NotConvergent:
    return "IntrConvergent";
  case Kind::CallsStayApart:
    return "IntrNoMerge";
  case Kind::Lacks:
    return Stated.List.front().Name;
  case Kind::NoFree:
  case Kind::MayFree:
    return Index == FunctionIndex ? "IntrNoFree" : "";
  default:
    return "";
  }
}

bool IntrinsicInfo::isCorrection(const Fact &F) const {
  if (StringRef Name = F.getPropertyName(); !Name.empty())
    return Inherited.has(Name) != Resolved.has(Name);
  if (F.K == Fact::Kind::Memory)
    return Inherited.getMemory() != Resolved.getMemory();
  return (F.K == Fact::Kind::NoFree && !Inherited.has("NoFree", F.Index)) ||
         (F.K == Fact::Kind::NoFreeObj && !Inherited.has("NoFreeObj", F.Index));
}

bool IntrinsicInfo::mayCallOutIn(const World &W) const {
  if (const Fact *Calls = find(Fact::Kind::CallsOut))
    return Calls->When.holdsIn(W);
  return !Resolved.has("IntrNoCallback");
}
