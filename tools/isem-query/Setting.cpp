//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Answers the tests that a processor or a code object version settles.
///
//===----------------------------------------------------------------------===//

#include "Setting.h"
#include "Runtime/Subtargets.h"
#include "Support/HostLLVM.h"
#include "Support/NameSearch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

constexpr unsigned MaxEdits = 2;

static Error checkFeatures(const MCSubtargetInfo &STI,
                           ArrayRef<std::string> Features) {
  std::vector<StringRef> Known;
  for (const SubtargetFeatureKV &Feature : STI.getAllProcessorFeatures())
    Known.emplace_back(getKey(Feature));
  for (StringRef Feature : Features) {
    if (!Feature.consume_front("+") && !Feature.consume_front("-"))
      return createStringError("the feature '" + Feature +
                               "' must start with + or -");
    if (!is_contained(Known, Feature))
      return createStringError("there is no feature '" + Feature + "'" +
                               suggest(findNearest(Feature, Known, MaxEdits)));
  }
  return Error::success();
}

static Expected<std::unique_ptr<MCSubtargetInfo>>
createSubtarget(const Model &M, StringRef Processor,
                ArrayRef<std::string> Features) {
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  std::vector<StringRef> Known;
  for (const std::string &Architecture : M.Architectures) {
    Triple TT(Architecture);
    std::string Unused;
    const Target *Backend = TargetRegistry::lookupTarget(TT, Unused);
    if (!Backend)
      continue;
    auto Create = [&](StringRef Name, StringRef FeatureString) {
      return std::unique_ptr<MCSubtargetInfo>(
          Backend->createMCSubtargetInfo(forRegistry(TT), Name, FeatureString));
    };
    // LLVM would only warn of a name that it does not know.
    std::unique_ptr<MCSubtargetInfo> Generic = Create("", "");
    if (Generic->isCPUStringValid(Processor)) {
      if (Error E = checkFeatures(*Generic, Features))
        return E;
      return Create(Processor, join(Features, ","));
    }
    for (const SubtargetSubTypeKV &Each :
         Generic->getAllProcessorDescriptions())
      Known.emplace_back(getKey(Each));
  }
  return createStringError(M.TargetName + " has no processor '" + Processor +
                           "' in LLVM " LLVM_VERSION_STRING +
                           suggest(findNearest(Processor, Known, MaxEdits)));
}

Expected<Setting> Setting::create(const Model &M, StringRef Processor,
                                  ArrayRef<std::string> Features,
                                  std::optional<unsigned> CodeObject) {
  Setting S;
  S.CodeObject = CodeObject;
  if (CodeObject && M.CodeObjectFlag.empty())
    return createStringError(M.TargetName + " has no code object versions");
  if (CodeObject && !is_contained(M.Worlds.CodeObjectVersions, *CodeObject)) {
    std::vector<unsigned> Versions = M.Worlds.CodeObjectVersions;
    sort(Versions);
    return createStringError(
        formatv("{} has the code object versions {}, and not {}", M.TargetName,
                iterator_range(Versions), *CodeObject));
  }
  if (!Processor.empty())
    if (Error E = createSubtarget(M, Processor, Features).moveInto(S.Subtarget))
      return E;
  return S;
}

Truth Setting::ask(const Atom &Test) const {
  if (Test.K == Atom::Kind::Subtarget && Subtarget)
    return toTruth(any_of(Test.Features, [&](StringRef Name) {
      return hasFeature(*Subtarget, Name);
    }));
  if (Test.K == Atom::Kind::CodeObjectAtLeast && CodeObject)
    return toTruth(*CodeObject >= Test.Number);
  return Truth::Unknown;
}

/// In a condition that is still open, a settled operand cannot matter.
static void dropSettled(Condition &Open,
                        function_ref<Truth(const Atom &)> Ask) {
  erase_if(Open.Operands, [&](const Condition &Operand) {
    return Operand.evaluate(Ask) != Truth::Unknown;
  });
  for (Condition &Operand : Open.Operands)
    dropSettled(Operand, Ask);
}

std::optional<Condition> Setting::narrow(const Condition &C) const {
  auto Ask = [&](const Atom &Test) { return ask(Test); };
  Truth Value = C.evaluate(Ask);
  if (Value == Truth::False)
    return std::nullopt;
  if (Value == Truth::True)
    return Condition();
  Condition Rest = C;
  dropSettled(Rest, Ask);
  return Rest;
}

IntrinsicInfo Setting::narrow(const IntrinsicInfo &I) const {
  IntrinsicInfo Here = I;
  auto KeepPossible = [&](std::vector<Fact> &Facts) {
    for (Fact &F : std::exchange(Facts, {})) {
      if (std::optional<Condition> Rest = narrow(F.When)) {
        F.When = *Rest;
        Facts.push_back(std::move(F));
      } else if (F.K == Fact::Kind::CallsOut) {
        Here.Resolved.set(Property::NoCallback, true);
      }
    }
  };
  KeepPossible(Here.Facts);
  KeepPossible(Here.TableFacts);
  return Here;
}

std::vector<HiddenArgument>
Setting::getHiddenArguments(const Model &M, const IntrinsicInfo &I) const {
  if (!M.Needs.findHiddenArgumentsRead(I))
    return {};
  std::vector<HiddenArgument> Found;
  for (HiddenArgument Argument : M.Needs.HiddenArguments) {
    erase_if(Argument.Versions, [&](unsigned Version) {
      return CodeObject && Version != *CodeObject;
    });
    if (!Argument.Versions.empty())
      Found.push_back(std::move(Argument));
  }
  return Found;
}

std::string Setting::describe() const {
  SmallVector<std::string> Parts;
  if (Subtarget)
    Parts.push_back(Subtarget->getCPU().str());
  if (Subtarget && !Subtarget->getFeatureString().empty())
    Parts.push_back(Subtarget->getFeatureString().str());
  if (CodeObject)
    Parts.push_back("code object " + utostr(*CodeObject));
  return join(Parts, ", ");
}
