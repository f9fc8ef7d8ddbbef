//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Works out the parts that a command asks for.
///
//===----------------------------------------------------------------------===//

#include "Parts.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem::dropin;

ArrayRef<Scope> isem::dropin::getScopes() {
  static const Scope Scopes[] = {
      {"AMDGPU", "attributor"},   {"AMDGPU", "corrections"},
      {"AMDGPU", "folds"},        {"AMDGPU", "operands"},
      {"AMDGPU", "results"},      {"AMDGPU", "tables"},
      {"DirectX", "corrections"}, {"DirectX", "folds"},
      {"DirectX", "operands"},    {"DirectX", "repair"},
      {"DirectX", "results"},     {"DirectX", "tables"}};
  return Scopes;
}

bool Selection::has(const Scope &S) const {
  return any_of(*this, [&](const value_type &Entry) {
    return (S.Target.empty() || S.Target == Entry.first) &&
           (S.Part.empty() ? !Entry.second.empty()
                           : Entry.second.count(S.Part) != 0);
  });
}

std::vector<std::string> Selection::getTargets() const {
  std::vector<std::string> Targets;
  for (const auto &[Target, Parts] : *this)
    if (!Parts.empty())
      Targets.push_back(Target);
  return Targets;
}

static bool allows(ArrayRef<std::string> List, StringRef Name) {
  return List.empty() || is_contained(List, Name);
}

void Selection::add(ArrayRef<std::string> Targets,
                    ArrayRef<std::string> Parts) {
  const Selection Old = *this;
  for (const Scope &S : getScopes()) {
    // A part of one target only needs no --target.
    bool IsOnlyOwner = is_contained(Parts, S.Part) &&
                       count_if(getScopes(), [&](const Scope &Other) {
                         return Other.Part == S.Part;
                       }) == 1;
    if (Targets.empty() ? !Old.empty() && !Old.count(S.Target) && !IsOnlyOwner
                        : !is_contained(Targets, S.Target))
      continue;
    std::set<std::string> &Chosen = (*this)[S.Target];
    bool Updates = Targets.empty() ? !Old.empty() : Old.has({S.Target, ""});
    if (Parts.empty() ? !Updates : is_contained(Parts, S.Part))
      Chosen.insert(S.Part);
  }
}

void Selection::remove(ArrayRef<std::string> Targets,
                       ArrayRef<std::string> Parts) {
  for (const Scope &S : getScopes()) {
    if (!count(S.Target) || !allows(Targets, S.Target))
      continue;
    if (Parts.empty())
      erase(S.Target);
    else if (is_contained(Parts, S.Part))
      at(S.Target).erase(S.Part);
  }
}

bool Coverage::states(const std::string &Target, StringRef Fact) const {
  auto Facts = FactsOfTarget.find(Target);
  return Facts != FactsOfTarget.end() && Facts->second.contains(Fact);
}

bool Coverage::grants(const Claim &C) const {
  return Parts.has(C) && all_of(split(C.Facts, ','), [&](StringRef Fact) {
           return Fact.empty() || states(C.Target, Fact);
         });
}
