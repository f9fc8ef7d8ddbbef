//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the tables for a module, and the subtarget for a function.
///
//===----------------------------------------------------------------------===//

#include "Support/Targets.h"
#include "Support/HostLLVM.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;

const TargetTables *isem::getTables(const Module &M) {
  for (const TargetTables &Tables : getAllTables())
    if (is_contained(Tables.Inputs.Architectures,
                     M.getTargetTriple().getArch()))
      return &Tables;
  return nullptr;
}

const TargetTables *isem::getTablesWithInputs(const Module &M) {
  const TargetTables *Tables = getTables(M);
  if (!Tables || Tables->Inputs.InputAttributes.empty() ||
      Tables->Inputs.Architectures.front() != M.getTargetTriple().getArch())
    return nullptr;
  return Tables;
}

/// Every combination of \p Features, as a feature string.
static std::vector<std::string> combine(ArrayRef<StringRef> Features) {
  std::vector<std::string> Strings = {""};
  for (StringRef Feature : Features)
    for (size_t I : seq(Strings.size()))
      Strings.push_back((Strings[I] + (I ? ",+" : "+") + Feature).str());
  return Strings;
}

static std::string dropUnknown(StringRef FeatureString,
                               ArrayRef<SubtargetFeatureKV> All) {
  std::vector<std::string> Flags =
      SubtargetFeatures(FeatureString).getFeatures();
  erase_if(Flags, [&](StringRef Flag) {
    return none_of(All, [&](const SubtargetFeatureKV &F) {
      return SubtargetFeatures::StripFlag(Flag) == getKey(F);
    });
  });
  return join(Flags, ",");
}

static std::vector<std::unique_ptr<MCSubtargetInfo>>
findSubtargets(const Module &M, Attribute CPU, Attribute Features) {
  std::vector<std::unique_ptr<MCSubtargetInfo>> Found;
  const TargetTables *Tables = getTables(M);
  std::string Unused;
  const Triple &TT = M.getTargetTriple();
  const Target *Backend = TargetRegistry::lookupTarget(TT, Unused);
  if (!Backend || !Tables)
    return Found;
  auto Create = [&](StringRef Processor, StringRef FeatureString) {
    return std::unique_ptr<MCSubtargetInfo>(Backend->createMCSubtargetInfo(
        forRegistry(TT), Processor, FeatureString));
  };
  Found.push_back(Create(CPU.getValueAsString(), Features.getValueAsString()));
  if (CPU.isValid() && Features.isValid())
    return Found;

  // That has warned of the names that LLVM lacks, and once is enough.
  ArrayRef<SubtargetFeatureKV> All = Found.front()->getAllProcessorFeatures();
  std::vector<StringRef> Processors = {""};
  if (Found.front()->isCPUStringValid(CPU.getValueAsString()))
    Processors = {CPU.getValueAsString()};
  if (!CPU.isValid())
    for (const SubtargetSubTypeKV &P :
         Found.front()->getAllProcessorDescriptions())
      Processors.emplace_back(getKey(P));
  std::vector<std::string> Choices = combine(Tables->Inputs.OptionFeatures);
  if (Features.isValid())
    Choices = {dropUnknown(Features.getValueAsString(), All)};

  FeatureBitset Asked;
  for (const SubtargetFeatureKV &F : All)
    if (is_contained(Tables->Inputs.ConditionFeatures, getKey(F)))
      Asked.set(F.Value);
  std::set<FeatureBitset> Seen = {Found.front()->getFeatureBits() & Asked};
  for (StringRef Processor : Processors)
    for (StringRef Choice : Choices)
      if (auto STI = Create(Processor, Choice);
          Seen.insert(STI->getFeatureBits() & Asked).second)
        Found.push_back(std::move(STI));
  return Found;
}

SubtargetList SubtargetCache::get(const Function &F) {
  const Module &M = *F.getParent();
  Attribute CPU = F.getFnAttribute("target-cpu");
  Attribute Features = F.getFnAttribute("target-features");
  auto [Entry, IsNew] =
      Known.try_emplace(M.getTargetTriple().str() + "\n" + CPU.getAsString() +
                        "\n" + Features.getAsString());
  if (IsNew)
    for (std::unique_ptr<MCSubtargetInfo> &STI :
         findSubtargets(M, CPU, Features))
      Entry->second.push_back(Owned.emplace_back(std::move(STI)).get());
  return Entry->second;
}
